/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat-painter.h"
#include "ducat.h"

#define DUCAT_ATLAS_NO_PLACE (-1)

/* One measure of an atlas at one moment: a heat map for two letters, and a plot for one. The first
 * letter runs across and the second upwards. At zoom 1 it fills the view; zoomed in, the cells
 * slide under axes that stay put. */
typedef struct
{
  DucatFamily *family;
  DucatAtlasMeasure measure;
  double *values; /* by place */
  gboolean is_plot;
  guint columns, rows;
  guint first_column, first_row; /* the letters' values there */
  double least, most;            /* of the measures; negative if there is none */
  gboolean has_unproven, has_gaps;
} DucatAtlasFigure;

/* The atlas's family has letters. */
DucatAtlasFigure *ducat_atlas_figure_new (DucatAtlas *atlas, DucatAtlasMeasure measure);
void ducat_atlas_figure_free (DucatAtlasFigure *self);

/* These two are in the figure's units. The second has room for the axes around the cell. */
DucatBox ducat_atlas_figure_get_bounds (const DucatAtlasFigure *self, const DucatView *view);
DucatBox ducat_atlas_figure_get_surroundings (const DucatAtlasFigure *self, const DucatView *view,
                                              gint64 place);

/* These are in the view's pixels. */
DucatBox ducat_atlas_figure_get_frame (const DucatAtlasFigure *self, const DucatView *view);
DucatBox ducat_atlas_figure_get_cell (const DucatAtlasFigure *self, const DucatView *view,
                                      gint64 place);
gint64 ducat_atlas_figure_pick (const DucatAtlasFigure *self, const DucatView *view, double x,
                                double y);

/* The heading of a map. Only winners need a @pile. */
char *ducat_atlas_write_title (DucatAtlasMeasure measure, DucatNumber *pile);
/* The game at a place with its measure, as a line for people. */
char *ducat_atlas_figure_describe (const DucatAtlasFigure *self, gint64 place);

void ducat_atlas_figure_paint (const DucatAtlasFigure *self, DucatPainter *painter,
                               const DucatView *view);
/* Rings a place, and with @has_readout also describes it. */
void ducat_atlas_figure_paint_mark (const DucatAtlasFigure *self, DucatPainter *painter,
                                    const DucatView *view, gint64 place, gboolean has_readout);

double ducat_atlas_figure_measure_legend (const DucatAtlasFigure *self);
void ducat_atlas_figure_paint_legend (const DucatAtlasFigure *self, DucatPainter *painter,
                                      double width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DucatAtlasFigure, ducat_atlas_figure_free)
