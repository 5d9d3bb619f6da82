/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "bag/ducat-secret-grid.h"

#define MAX_CELLS 1000
#define MAX_PITCH 26
#define PANEL_GAP 10
#define HEADING 20

enum
{
  PANELS,
  ROWS,
  COLUMNS,
  N_AXES
};

typedef enum
{
  CELL_NONE, /* the same fakes in another order */
  CELL_RULED_OUT,
  CELL_POSSIBLE,
  CELL_GLOWS,
  CELL_DARK,
} Cell;

struct _DucatSecretGrid
{
  DucatBagRules *rules;
  guint first_axis; /* those before it are unused */
  guint metals[N_AXES];
  guint sizes[N_AXES];
  guint8 cells[MAX_CELLS];

  guint columns; /* long rows wrap */
  guint lines;   /* of a panel */
  guint panels_across;
  double pitch;
  double width;
};

static gboolean
choose_axes (DucatSecretGrid *self)
{
  guint fakes = ducat_bag_rules_count_fakes (self->rules);
  guint64 n_cells = 1;
  guint axis;

  if (fakes == 0 || fakes > N_AXES)
    return FALSE;

  self->first_axis = N_AXES - fakes;
  for (axis = 0; axis < self->first_axis; axis++)
    self->sizes[axis] = 1;
  for (guint m = 0; m < ducat_bag_rules_get_n_metals (self->rules); m++)
    for (guint i = 0; i < ducat_bag_rules_get_fakes (self->rules, m); i++, axis++)
      {
        self->metals[axis] = m;
        self->sizes[axis] = ducat_bag_rules_get_coins (self->rules, m);
        n_cells *= self->sizes[axis];
      }

  return n_cells <= MAX_CELLS;
}

static Cell
judge_cell (DucatSecretGrid *self, DucatBagPosition *position, DucatCoins *test, guint index)
{
  g_autoptr (DucatCoins) secret = ducat_coins_new ();
  guint later = 0;

  for (guint axis = N_AXES; axis-- > self->first_axis; index /= self->sizes[axis])
    {
      g_autoptr (DucatCoins) before = NULL;
      guint number = index % self->sizes[axis] + 1;

      if (axis < COLUMNS && self->metals[axis] == self->metals[axis + 1] && number >= later)
        return CELL_NONE;
      before = secret;
      secret = ducat_coins_with_range (before, self->metals[axis], number, number, TRUE);
      later = number;
    }

  if (!ducat_bag_position_allows (position, secret))
    return CELL_RULED_OUT;
  if (test == NULL)
    return CELL_POSSIBLE;
  return ducat_coins_glow (test, self->rules, secret) ? CELL_GLOWS : CELL_DARK;
}

static double
get_heading (const DucatSecretGrid *self)
{
  return self->first_axis == PANELS ? HEADING : 0;
}

double
ducat_secret_grid_get_height (const DucatSecretGrid *self)
{
  double bands = ceil ((double) self->sizes[PANELS] / self->panels_across);

  return bands * (get_heading (self) + self->lines * self->pitch);
}

/* The largest cells with which the grid is about twice as wide as tall. */
static void
lay_out (DucatSecretGrid *self)
{
  guint wanted = MAX (self->sizes[COLUMNS], 1);

  for (self->pitch = MAX_PITCH;; self->pitch--)
    {
      guint room = MAX (self->width / self->pitch, 1);

      self->columns = MAX (wanted <= room ? wanted : room / 10 * 10, 1);
      self->lines = self->sizes[ROWS] * ((wanted + self->columns - 1) / self->columns);
      self->panels_across = CLAMP (
          (guint) ((self->width + PANEL_GAP) / (MAX (self->columns * self->pitch, 22) + PANEL_GAP)),
          1, self->sizes[PANELS]);
      if (self->pitch <= (self->first_axis == PANELS ? 5 : 8) ||
          ((self->columns == wanted || self->first_axis == COLUMNS) &&
           ducat_secret_grid_get_height (self) <= 0.52 * self->width))
        return;
    }
}

DucatSecretGrid *
ducat_secret_grid_new (DucatBagRules *rules, DucatBagPosition *position, DucatCoins *test,
                       double width)
{
  g_autofree DucatSecretGrid *self = g_new0 (DucatSecretGrid, 1);

  self->rules = rules;
  self->width = width;
  if (!choose_axes (self))
    return NULL;

  g_object_ref (rules);
  for (guint i = 0; i < self->sizes[PANELS] * self->sizes[ROWS] * self->sizes[COLUMNS]; i++)
    self->cells[i] = judge_cell (self, position, test, i);
  lay_out (self);
  return g_steal_pointer (&self);
}

void
ducat_secret_grid_free (DucatSecretGrid *self)
{
  g_object_unref (self->rules);
  g_free (self);
}

char *
ducat_secret_grid_explain (const DucatSecretGrid *self)
{
  const char *rows = ducat_bag_rules_get_name (self->rules, self->metals[ROWS]);
  const char *columns = ducat_bag_rules_get_name (self->rules, self->metals[COLUMNS]);

  if (self->first_axis == COLUMNS)
    return g_strdup_printf (ngettext ("%s, %u to a line", "%s, %u to a line", self->columns),
                            columns, self->columns);
  if (self->metals[ROWS] == self->metals[COLUMNS])
    return g_strdup_printf (_ ("%s: one fake by row, another by column"), rows);
  return g_strdup_printf (_ ("Rows: %s. Columns: %s."), rows, columns);
}

static void
paint_cell (DucatPainter *painter, Cell cell, DucatBox box, const char *label)
{
  const DucatPalette *palette = &painter->palette;
  const DucatColor colors[][2] = {
    [CELL_RULED_OUT] = { palette->faint, palette->dim },
    [CELL_POSSIBLE] = { palette->accent, palette->on_accent },
    [CELL_GLOWS] = { palette->glows, palette->on_glows },
    [CELL_DARK] = { palette->dark, palette->on_dark },
  };

  if (cell == CELL_NONE)
    return;

  ducat_painter_fill_box (painter, box, cell == CELL_GLOWS ? box.width : box.width / 8,
                          colors[cell][0]);
  if (cell == CELL_GLOWS && !palette->is_dark)
    ducat_painter_stroke_box (painter, ducat_box_grow (box, -0.4), box.width, 0.8,
                              ducat_color_mix (palette->glows, palette->ink, 0.35));
  if (cell == CELL_DARK && palette->is_dark)
    ducat_painter_stroke_box (painter, ducat_box_grow (box, -0.5), box.width / 8, 1, palette->dim);
  if (label != NULL)
    ducat_painter_draw_text (painter, label, box.x + box.width / 2, box.y + box.height / 2, 10, 0,
                             colors[cell][1]);
}

static void
paint_panel (const DucatSecretGrid *self, DucatPainter *painter, guint panel, double x, double y)
{
  guint n_columns = self->sizes[COLUMNS];
  guint n_cells = self->sizes[ROWS] * n_columns;
  double size = self->pitch - (self->pitch > 10 ? 2 : 1);

  for (guint i = 0; i < n_cells; i++)
    {
      guint column = i % n_columns;
      guint line = i / n_columns * (self->lines / self->sizes[ROWS]) + column / self->columns;
      g_autofree char *label =
          self->first_axis == COLUMNS && size >= 17 ? g_strdup_printf ("%u", i + 1) : NULL;

      paint_cell (painter, self->cells[panel * n_cells + i],
                  (DucatBox){ x + column % self->columns * self->pitch, y + line * self->pitch,
                              size, size },
                  label);
    }
}

void
ducat_secret_grid_paint (const DucatSecretGrid *self, DucatPainter *painter)
{
  double width = MAX (self->columns * self->pitch, 22);

  for (guint panel = 0; panel < self->sizes[PANELS]; panel++)
    {
      guint band = panel / self->panels_across;
      double x = panel % self->panels_across * (width + PANEL_GAP);
      double y = band * (get_heading (self) + self->lines * self->pitch);

      if (self->first_axis == PANELS)
        {
          g_autofree char *number = g_strdup_printf ("%u", panel + 1);

          ducat_painter_draw_coin (painter, x + width / 2 - 1, y + HEADING / 2.0, 8,
                                   ducat_metal_get_color (self->rules, self->metals[PANELS]),
                                   number);
        }
      paint_panel (self, painter, panel, x, y + get_heading (self));
    }
}
