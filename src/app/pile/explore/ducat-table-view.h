/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat.h"
#include "widgets/ducat-canvas.h"

#define DUCAT_TYPE_TABLE_VIEW (ducat_table_view_get_type ())

/* A DucatPileTable on a canvas. In a grid it emits "start-here" with a cell's DucatPilePosition. */
G_DECLARE_FINAL_TYPE (DucatTableView, ducat_table_view, DUCAT, TABLE_VIEW, DucatCanvas)

/* It hides itself for NULL, or a table without rows. */
void ducat_table_view_set_table (DucatTableView *self, DucatPileTable *table);
/* Marks the grid's cell for @position, or the column of @shown's remainder. */
void ducat_table_view_mark (DucatTableView *self, DucatPilePosition *position, DucatNumber *shown);
