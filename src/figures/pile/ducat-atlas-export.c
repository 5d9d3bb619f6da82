/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "pile/ducat-atlas-figure.h"
#include "pile/ducat-pile-exports.h"

#define MAP_HEIGHT 680
#define PLOT_HEIGHT 400
#define LEGEND_WIDTH 300

typedef struct
{
  DucatAtlasFigure *figure;
  char *title;
  char *caption;
} Subject;

static void
clear_subject (gpointer data)
{
  Subject *self = data;

  ducat_atlas_figure_free (self->figure);
  g_free (self->title);
  g_free (self->caption);
}

static DucatSheet *
draw (const DucatExport *export, gboolean for_paper, GCancellable *cancellable, GError **error)
{
  const Subject *self = export->data;
  DucatView view = { 0, 0, 1, DUCAT_SHEET_UPRIGHT,
                     self->figure->is_plot ? PLOT_HEIGHT : MAP_HEIGHT };
  DucatSheet *sheet = ducat_sheet_new (view.width);

  ducat_sheet_add_text (sheet, self->title, DUCAT_SHEET_TITLE);
  ducat_atlas_figure_paint (self->figure, ducat_sheet_add_figure (sheet, view.width, view.height),
                            &view);
  ducat_sheet_add_text (sheet, self->caption, DUCAT_SHEET_HEADING);
  ducat_atlas_figure_paint_legend (
      self->figure,
      ducat_sheet_add_figure (sheet, LEGEND_WIDTH,
                              ducat_atlas_figure_measure_legend (self->figure)),
      LEGEND_WIDTH);
  return sheet;
}

/* The measure of a game that is not proven is left empty. */
static gboolean
write_csv (const DucatExport *export, DucatFormat format, GString *csv, GCancellable *cancellable,
           GError **error)
{
  static const char *const columns[] = { "period", "preperiod", "share_losing", "first_wins" };
  const DucatAtlasFigure *figure = ((const Subject *) export->data)->figure;

  g_string_append_printf (csv, "moves,%s\n", columns[figure->measure]);
  for (guint64 place = 0; place < (guint64) figure->columns * figure->rows &&
                          !g_cancellable_is_cancelled (cancellable);
       place++)
    {
      g_autoptr (DucatAtlasGame) game = figure->values[place] != DUCAT_ATLAS_BLANK_NO_GAME
                                            ? ducat_family_get_game (figure->family, place)
                                            : NULL;
      char value[G_ASCII_DTOSTR_BUF_SIZE] = "";

      if (game == NULL)
        continue;

      for (guint i = 0; i < game->n_moves; i++)
        g_string_append_printf (csv, "%s%u", i > 0 ? " " : "", game->moves[i]);
      if (figure->values[place] >= 0)
        g_ascii_formatd (value, sizeof value, "%.15g", figure->values[place]);
      g_string_append_printf (csv, ",%s\n", value);
    }

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

DucatExport *
ducat_export_atlas (DucatAtlas *atlas, DucatAtlasMeasure measure, DucatLastMove last_move,
                    DucatNumber *pile)
{
  static const DucatExportKind kind = { N_ ("Atlas"), "atlas",
                                        DUCAT_FORMAT_PICTURES | DUCAT_FORMAT_CSV, draw, write_csv };
  Subject *subject = g_atomic_rc_box_new (Subject);
  DucatExport *self = ducat_export_new (&kind, subject, clear_subject);

  subject->figure = ducat_atlas_figure_new (atlas, measure);
  subject->title =
      g_strdup_printf (last_move == DUCAT_LAST_MOVE_WINS ? _ ("{%s} · last move wins")
                                                         : _ ("{%s} · last move loses"),
                       ducat_family_get_text (ducat_atlas_get_family (atlas)));
  subject->caption = ducat_atlas_write_title (measure, pile);
  g_atomic_rc_box_release (subject);
  return self;
}
