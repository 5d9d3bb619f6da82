/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-cells.h"
#include "pile/ducat-pile-model.h"

/* Keeps one row of cells read for a canvas, in the background, as the canvas moves over it. */
typedef struct _DucatPileFeed DucatPileFeed;

/* @arrived is called with @owner, a widget of the Pile Game tab, when a read has ended. */
DucatPileFeed *ducat_pile_feed_new (gpointer owner, void (*arrived) (gpointer owner));
void ducat_pile_feed_free (DucatPileFeed *self);

/* What it has read is dropped if the source differs. @state gives the side, last take and turn. */
void ducat_pile_feed_set_source (DucatPileFeed *self, DucatPileAnalysis *analysis,
                                 DucatPilePosition *state, DucatPileLayer layer);
/* Asks for the cells from @first up to @end, counted from @base. */
void ducat_pile_feed_request (DucatPileFeed *self, DucatNumber *base, gint64 first, gint64 end);
/* Lets the next request repeat a read that was stopped. */
void ducat_pile_feed_resume (DucatPileFeed *self);

DucatCells ducat_pile_feed_get_cells (DucatPileFeed *self, DucatNumber *base);
