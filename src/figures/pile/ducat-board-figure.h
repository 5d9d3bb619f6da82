/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat-painter.h"
#include "ducat.h"

/* One position of a match as coins on a table, or as number tracks when counting up. A large pile
 * is stacks and a number, with its top coins loose. */
typedef struct _DucatBoard DucatBoard;

/* A move that the board can show: a take of 0 is none. */
typedef struct
{
  guint pile;
  int take;
} DucatBoardMove;

DucatBoard *ducat_board_new (DucatPileMatch *match, guint n_moves);
void ducat_board_free (DucatBoard *self);

double ducat_board_get_min_height (DucatBoard *self);
/* The most that a click can take from a pile. */
int ducat_board_get_reach (DucatBoard *self, guint pile);
gboolean ducat_board_allows (DucatBoard *self, DucatBoardMove move);
/* The coin or total to click for a move. */
DucatBox ducat_board_get_box (DucatBoard *self, const DucatView *view, DucatBoardMove move);
/* The move that a click would make, allowed or not. */
DucatBoardMove ducat_board_find_move (DucatBoard *self, const DucatView *view, double x, double y);

/* With the allowed moves marked if @is_live, and the coins of @picked lifted. */
void ducat_board_paint (DucatBoard *self, DucatPainter *painter, const DucatView *view,
                        gboolean is_live, DucatBoardMove picked);
/* @move being made, from 0 to 1; its coins leave towards the player who took them. */
void ducat_board_paint_move (DucatBoard *self, DucatPainter *painter, const DucatView *view,
                             DucatBoardMove move, double progress);
