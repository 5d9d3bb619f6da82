/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "pile/ducat-atlas-figure.h"

#define TOP_MARGIN 8
#define RIGHT_MARGIN 12
#define BOTTOM_MARGIN 40
#define LEFT_MARGIN 26
#define DIGIT_WIDTH 7.5

/* A frame that is nearly square is made so; the cells of other shapes stretch. */
#define SQUARE_UP_TO 1.35

DucatAtlasFigure *
ducat_atlas_figure_new (DucatAtlas *atlas, DucatAtlasMeasure measure)
{
  DucatAtlasFigure *self = g_new (DucatAtlasFigure, 1);
  DucatFamily *family = ducat_atlas_get_family (atlas);
  gsize size;
  guint last;

  *self = (DucatAtlasFigure){
    .family = ducat_family_ref (family),
    .measure = measure,
    .values = ducat_atlas_read (atlas, measure, &size),
    .is_plot = ducat_family_get_n_letters (family) == 1,
    .least = -1,
    .most = -1,
  };
  ducat_family_get_letter (family, 0, &self->first_column, &last);
  self->columns = last - self->first_column + 1;
  self->rows = size / self->columns;
  if (!self->is_plot)
    ducat_family_get_letter (family, 1, &self->first_row, NULL);

  for (const double *value = self->values; value < self->values + size; value++)
    {
      self->has_unproven |= *value == DUCAT_ATLAS_BLANK_UNPROVEN;
      self->has_gaps |= *value == DUCAT_ATLAS_BLANK_NO_GAME;
      self->most = MAX (self->most, MAX (*value, -1));
      if (*value >= 0 && (*value < self->least || self->least < 0))
        self->least = *value;
    }

  return self;
}

void
ducat_atlas_figure_free (DucatAtlasFigure *self)
{
  ducat_family_unref (self->family);
  g_free (self->values);
  g_free (self);
}

DucatBox
ducat_atlas_figure_get_frame (const DucatAtlasFigure *self, const DucatView *view)
{
  double largest_label = self->is_plot ? MAX (self->most, 100) : self->first_row + self->rows;
  double left = LEFT_MARGIN + round (DIGIT_WIDTH * ceil (log10 (largest_label + 1)));
  double width = floor (MAX (1, view->width - left - RIGHT_MARGIN));
  double height = floor (MAX (1, view->height - TOP_MARGIN - BOTTOM_MARGIN));
  double side = MIN (width, height);

  if (self->is_plot || self->rows != self->columns || MAX (width, height) > SQUARE_UP_TO * side)
    return (DucatBox){ left, TOP_MARGIN, width, height };

  return (DucatBox){ left + floor ((width - side) / 2), TOP_MARGIN + floor ((height - side) / 2),
                     side, side };
}

/* Widens a box of the figure by the space around the frame, which does not zoom. */
static DucatBox
add_margins (const DucatAtlasFigure *self, const DucatView *view, DucatBox box)
{
  DucatBox frame = ducat_atlas_figure_get_frame (self, view);

  return (DucatBox){ box.x - frame.x / view->zoom, box.y - frame.y / view->zoom,
                     box.width + (view->width - frame.width) / view->zoom,
                     box.height + (view->height - frame.height) / view->zoom };
}

DucatBox
ducat_atlas_figure_get_bounds (const DucatAtlasFigure *self, const DucatView *view)
{
  return add_margins (self, view, ducat_atlas_figure_get_frame (self, view));
}

static DucatBox
locate (const DucatAtlasFigure *self, const DucatView *view, gint64 place)
{
  DucatBox frame = ducat_atlas_figure_get_frame (self, view);
  gint64 column = place / self->rows;
  gint64 from_top = self->rows - 1 - place % self->rows;
  double width = frame.width / self->columns;
  double height = frame.height / self->rows;

  return (DucatBox){ frame.x + column * width, frame.y + from_top * height, width, height };
}

DucatBox
ducat_atlas_figure_get_surroundings (const DucatAtlasFigure *self, const DucatView *view,
                                     gint64 place)
{
  return add_margins (self, view, locate (self, view, place));
}

DucatBox
ducat_atlas_figure_get_cell (const DucatAtlasFigure *self, const DucatView *view, gint64 place)
{
  DucatBox box = locate (self, view, place);

  box.x = (box.x - view->x) * view->zoom;
  box.width *= view->zoom;
  if (!self->is_plot)
    {
      box.y = (box.y - view->y) * view->zoom;
      box.height *= view->zoom;
    }

  return box;
}

gint64
ducat_atlas_figure_pick (const DucatAtlasFigure *self, const DucatView *view, double x, double y)
{
  DucatBox origin = ducat_atlas_figure_get_cell (self, view, 0);
  gint64 column = floor ((x - origin.x) / origin.width);
  gint64 row = floor ((origin.y + origin.height - y) / origin.height);

  if (!ducat_box_contains (ducat_atlas_figure_get_frame (self, view), x, y))
    return DUCAT_ATLAS_NO_PLACE;

  return CLAMP (column, 0, self->columns - 1) * self->rows + CLAMP (row, 0, self->rows - 1);
}

char *
ducat_atlas_write_title (DucatAtlasMeasure measure, DucatNumber *pile)
{
  const char *const titles[] = { _ ("Period"), _ ("Lead-in"), _ ("Share of Losing Piles") };
  g_autofree char *coins = NULL;

  if (measure != DUCAT_ATLAS_MEASURE_WINNER)
    return g_strdup (titles[measure]);

  coins = ducat_number_format (pile);
  return g_strdup_printf (_ ("Who Wins From %s"), coins);
}

char *
ducat_atlas_figure_describe (const DucatAtlasFigure *self, gint64 place)
{
  g_autoptr (DucatAtlasGame) game = ducat_family_get_game (self->family, place);
  double value = self->values[place];
  g_autofree char *moves = NULL;
  g_autofree char *amount = NULL;

  if (game == NULL)
    return g_strdup (_ ("No game: a move is out of range"));

  moves = ducat_atlas_game_list_moves (game);
  if (value < 0)
    return g_strdup_printf (value == DUCAT_ATLAS_BLANK_PENDING ? _ ("{%s}: not looked at yet")
                                                               : _ ("{%s}: not proven yet"),
                            moves);

  amount = ducat_atlas_measure_format (self->measure, value);
  switch (self->measure)
    {
    case DUCAT_ATLAS_MEASURE_PERIOD:
      return g_strdup_printf (_ ("{%s}: period %s"), moves, amount);
    case DUCAT_ATLAS_MEASURE_LEAD_IN:
      return g_strdup_printf (_ ("{%s}: lead-in %s"), moves, amount);
    case DUCAT_ATLAS_MEASURE_SHARE_LOST:
      return g_strdup_printf (_ ("{%s}: %s of the piles lose"), moves, amount);
    default:
      return g_strdup_printf (value > 0 ? _ ("{%s}: the first player wins")
                                        : _ ("{%s}: the second player wins"),
                              moves);
    }
}
