/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "widgets/ducat-canvas.h"

#define DUCAT_TYPE_SKETCH (ducat_sketch_get_type ())

/* A canvas that is only looked at, and is painted by a function of its owner's. */
G_DECLARE_FINAL_TYPE (DucatSketch, ducat_sketch, DUCAT, SKETCH, DucatCanvas)

typedef void (*DucatSketchFunc) (gpointer owner, DucatPainter *painter, const DucatView *view);

void ducat_sketch_set_func (DucatSketch *self, DucatSketchFunc func, gpointer owner);
