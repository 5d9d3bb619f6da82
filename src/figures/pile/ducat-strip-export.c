/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "pile/ducat-fold-figure.h"
#include "pile/ducat-pile-exports-private.h"
#include "pile/ducat-strip-figure.h"
#include "pile/ducat-strip-rows.h"

#define WIDTH DUCAT_SHEET_UPRIGHT
#define LINE_CELLS 20
/* A longer strip is a texture on so many lines. */
#define MAX_LETTERED_CELLS 2000
#define TEXTURE_LINES 10
/* Of the room for the bracket, this much can go without cutting into the numbers. */
#define BRACKET_HEIGHT 24

#define LARGEST_FOLD_CELL 44
#define FOLD_BAND_HEIGHT 300
#define MAX_FOLD_HEIGHT 30000
#define MAX_FOLD_WIDTH 10000
#define USUAL_FOLD_WIDTH 10
#define WIDEST_USUAL_FOLD 110

static void
add_legend (DucatSheet *sheet, const DucatExportRange *range)
{
  ducat_sheet_add_text (
      sheet,
      range->target != NULL
          ? _ ("At a round L total the player to move loses; at a square W total that player wins.")
          : _ ("From a round L pile the player to move loses; from a square W pile that player wins."),
      DUCAT_SHEET_BODY);
}

static DucatSheet *
begin_sheet (const DucatExportRange *range, double width)
{
  g_autofree char *rules = ducat_pile_rules_summarize (range->rules);
  DucatSheet *sheet = ducat_sheet_new (width);

  ducat_sheet_add_text (sheet, rules, DUCAT_SHEET_TITLE);
  add_legend (sheet, range);
  return sheet;
}

/* The strip in lines, with the period's bracket on the first. */
static void
add_lines (DucatSheet *sheet, const DucatExportRange *range, DucatStrip *strip)
{
  gint64 per_line = range->length <= MAX_LETTERED_CELLS
                        ? LINE_CELLS
                        : (range->length + TEXTURE_LINES - 1) / TEXTURE_LINES;
  double top = DUCAT_STRIP_ARCS_HEIGHT - (strip->n_rows > 1 ? DUCAT_STRIP_LABEL_HEIGHT : 4);

  for (gint64 first = 0; first < range->length; first += per_line, strip->period = 0)
    {
      DucatView view = { first, 0, (double) WIDTH / per_line, WIDTH,
                         ducat_strip_get_height (strip) };
      double spare = DUCAT_STRIP_OVERVIEW_HEIGHT +
                     (strip->period == 0 && strip->n_rows == 1 ? BRACKET_HEIGHT : 0);
      DucatPainter *painter = ducat_sheet_add_figure (sheet, WIDTH, view.height - top - spare);

      cairo_translate (painter->cr, 0, -top);
      ducat_strip_paint (strip, painter, &view);
    }
}

static gboolean
add_strip (DucatSheet *sheet, const DucatExportRange *range, gboolean blank, GError **error)
{
  g_autoptr (GArray) sources = ducat_strip_list_rows (range->rules, NULL);
  g_autoptr (GPtrArray) stretches =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ducat_pile_stretch_unref);
  g_autoptr (DucatPilePeriod) period = NULL;
  g_autofree DucatStrip *strip = g_new0 (DucatStrip, 1);

  strip->base = range->from;
  strip->extent.end = range->length;
  strip->told.end = blank ? 0 : range->length;
  strip->selected_row = strip->chosen_arc = -1;

  for (guint i = 0; i < MIN (sources->len, DUCAT_STRIP_MAX_ROWS); i++)
    {
      DucatRowSource *source = &g_array_index (sources, DucatRowSource, i);
      DucatPileStretch *stretch = ducat_export_range_read (
          range, source->state,
          source->is_least_take ? DUCAT_PILE_LAYER_LEAST_TAKE : DUCAT_PILE_LAYER_OUTCOME, error);

      if (stretch == NULL)
        return FALSE;
      g_ptr_array_add (stretches, stretch);
      strip->rows[strip->n_rows++] =
          (DucatStripRow){ sources->len > 1 ? source->label : NULL,
                           ducat_cells_locate (stretch, range->target, range->from) };
    }

  if (!blank)
    period = ducat_pile_analysis_probe_period (range->subject->analysis, DUCAT_PILE_LAYER_OUTCOME,
                                               range->cancellable, NULL);
  ducat_strip_set_period (strip, period, range->target);
  add_lines (sheet, range, strip);
  return TRUE;
}

static DucatSheet *
draw_strip (const DucatExport *export, gboolean for_paper, GCancellable *cancellable,
            GError **error)
{
  g_autoptr (DucatSheet) sheet = NULL;
  DucatExportRange range;

  if (!ducat_export_range_init (&range, export, DUCAT_EXPORT_MAX_PILES, cancellable, error))
    return NULL;

  sheet = begin_sheet (&range, WIDTH);
  return add_strip (sheet, &range, FALSE, error) ? g_steal_pointer (&sheet) : NULL;
}

DucatExport *
ducat_export_strip (DucatPileSubject *subject)
{
  static const DucatExportKind kind = { N_ ("Strip"), "strip", DUCAT_FORMAT_PICTURES, draw_strip };

  return ducat_pile_export_new_range (&kind, subject, 3 * LINE_CELLS);
}

/* The first cell is a multiple of the width, so that each column is one remainder. */
static DucatSheet *
draw_fold (const DucatExport *export, gboolean for_paper, GCancellable *cancellable, GError **error)
{
  gint64 width = ducat_export_get_int (export, DUCAT_FIELD_FOLD_WIDTH);
  double zoom = CLAMP (floor ((double) WIDTH / width), 1, LARGEST_FOLD_CELL);
  gint64 band = floor (FOLD_BAND_HEIGHT / zoom);
  g_autoptr (DucatPileStretch) stretch = NULL;
  g_autoptr (DucatNumber) base = NULL;
  DucatExportRange range;
  DucatSheet *sheet;
  DucatFold fold;
  gint64 before, n_rows;

  if (!ducat_export_range_init (
          &range, export, MIN (DUCAT_EXPORT_MAX_PILES, (gint64) (MAX_FOLD_HEIGHT / zoom) * width),
          cancellable, error) ||
      (stretch = ducat_export_range_read (&range, NULL, DUCAT_PILE_LAYER_OUTCOME, error)) == NULL)
    return NULL;

  before = ducat_number_remainder (range.from, width);
  base = ducat_number_add_int (range.from, -before);
  fold = (DucatFold){ base, ducat_cells_locate (stretch, range.target, base), width,
                      before + range.length, -1 };
  n_rows = (fold.n_cells + width - 1) / width;

  sheet = begin_sheet (&range, MAX (WIDTH, width * zoom));
  for (gint64 row = 0; row < n_rows; row += band)
    {
      DucatView view = { 0, row, zoom, width * zoom, MIN (band, n_rows - row) * zoom };

      ducat_fold_paint (&fold, ducat_sheet_add_figure (sheet, view.width, view.height), &view);
      if (row > 0)
        ducat_sheet_close_gap (sheet);
    }

  return sheet;
}

DucatExport *
ducat_export_fold (DucatPileSubject *subject)
{
  static const DucatExportKind kind = { N_ ("Folded Strip"), "folded", DUCAT_FORMAT_PICTURES,
                                        draw_fold };
  g_autoptr (DucatPilePeriod) period =
      ducat_pile_analysis_peek_period (subject->analysis, DUCAT_PILE_LAYER_OUTCOME);
  guint64 length = ducat_pile_period_get_length (period);
  guint width = length > 1 && length <= WIDEST_USUAL_FOLD ? length : USUAL_FOLD_WIDTH;
  DucatExport *self = ducat_pile_export_new_range (&kind, subject, 8 * width);

  ducat_export_add_field (self, _ ("Width"), ducat_number_new (width), 1, MAX_FOLD_WIDTH);
  return self;
}

static void
add_question (DucatSheet *sheet, const char *question)
{
  const int n_lines = 2, pitch = 34;
  DucatPainter *painter;

  ducat_sheet_add_text (sheet, question, DUCAT_SHEET_HEADING);
  painter = ducat_sheet_add_figure (sheet, WIDTH, n_lines * pitch + 10);
  for (int line = 1; line <= n_lines; line++)
    ducat_painter_fill_box (painter, (DucatBox){ 0, line * pitch - 6, WIDTH, 1 }, 0,
                            painter->palette.line);
}

static gboolean
add_answers (DucatSheet *sheet, const DucatExportRange *range, GError **error)
{
  const DucatPileSubject *subject = range->subject;
  g_autoptr (DucatVerdict) verdict = NULL;

  ducat_sheet_break_page (sheet);
  ducat_sheet_add_text (sheet, _ ("Answers"), DUCAT_SHEET_TITLE);
  add_legend (sheet, range);
  if (!add_strip (sheet, range, FALSE, error))
    return FALSE;

  if (subject->start != NULL)
    verdict =
        ducat_pile_analysis_explain (subject->analysis, subject->start, range->cancellable, error);
  else
    {
      g_autoptr (DucatPilePeriod) period =
          ducat_pile_analysis_peek_period (subject->analysis, DUCAT_PILE_LAYER_OUTCOME);

      verdict = ducat_pile_period_explain (period, range->rules, DUCAT_PILE_LAYER_OUTCOME);
    }
  if (verdict == NULL)
    return FALSE;

  ducat_sheet_add_text (sheet, verdict->headline, DUCAT_SHEET_HEADING);
  ducat_sheet_add_text (sheet, verdict->detail, DUCAT_SHEET_BODY);
  ducat_sheet_add_text (sheet, verdict->note, DUCAT_SHEET_BODY);
  return TRUE;
}

static DucatSheet *
draw_worksheet (const DucatExport *export, gboolean for_paper, GCancellable *cancellable,
                GError **error)
{
  const DucatPileSubject *subject = export->data;
  g_autofree char *puzzle = ducat_pile_subject_summarize (subject);
  g_autoptr (DucatSheet) sheet = ducat_sheet_new (WIDTH);
  DucatExportRange range;

  if (!ducat_export_range_init (&range, export, MAX_LETTERED_CELLS - 1, cancellable, error))
    return NULL;

  ducat_sheet_add_text (sheet, _ ("Who Wins the Pile Game?"), DUCAT_SHEET_TITLE);
  ducat_sheet_add_text (
      sheet,
      subject->statement != NULL ? subject->statement
      : range.target != NULL
          ? _ ("Two players take turns. Each adds one of the numbers in braces to the total.")
          : _ ("Two players take turns. Each takes one of the numbers in braces from a pile of coins."),
      DUCAT_SHEET_BODY);
  ducat_sheet_add_text (sheet, puzzle, DUCAT_SHEET_HEADING);
  ducat_sheet_add_text (
      sheet,
      _ ("Write W in a box if the player to move can win from there, and L if not. Start where the game ends: a box is W if some move leads to an L."),
      DUCAT_SHEET_BODY);
  if (!add_strip (sheet, &range, TRUE, error))
    return NULL;

  add_question (sheet, _ ("What pattern do you see?"));
  if (subject->start != NULL)
    add_question (sheet, _ ("Would you go first or second, and how would you play?"));
  return add_answers (sheet, &range, error) ? g_steal_pointer (&sheet) : NULL;
}

DucatExport *
ducat_export_worksheet (DucatPileSubject *subject)
{
  static const DucatExportKind kind = { N_ ("Worksheet"), "worksheet", DUCAT_FORMAT_PDF,
                                        draw_worksheet };

  return ducat_pile_export_new_range (&kind, subject, 2 * LINE_CELLS);
}
