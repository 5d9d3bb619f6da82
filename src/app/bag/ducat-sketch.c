/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bag/ducat-sketch.h"

struct _DucatSketch
{
  DucatCanvas parent_instance;

  DucatSketchFunc func;
  gpointer owner;
};

G_DEFINE_FINAL_TYPE (DucatSketch, ducat_sketch, DUCAT_TYPE_CANVAS)

void
ducat_sketch_set_func (DucatSketch *self, DucatSketchFunc func, gpointer owner)
{
  self->func = func;
  self->owner = owner;
}

static void
ducat_sketch_paint (DucatCanvas *canvas, DucatPainter *painter, const DucatView *view)
{
  DucatSketch *self = DUCAT_SKETCH (canvas);

  self->func (self->owner, painter, view);
}

static void
ducat_sketch_class_init (DucatSketchClass *klass)
{
  DUCAT_CANVAS_CLASS (klass)->paint = ducat_sketch_paint;
}

static void
ducat_sketch_init (DucatSketch *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}
