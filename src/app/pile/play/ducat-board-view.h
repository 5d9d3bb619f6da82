/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-board-figure.h"
#include "widgets/ducat-canvas.h"

#define DUCAT_TYPE_BOARD_VIEW (ducat_board_view_get_type ())

/* The coins on the table. It emits "play" with the DucatPileMove that was clicked, allowed or not.
 */
G_DECLARE_FINAL_TYPE (DucatBoardView, ducat_board_view, DUCAT, BOARD_VIEW, DucatCanvas)

/* Animates the last move if it is the one new move. */
void ducat_board_view_set_match (DucatBoardView *self, DucatPileMatch *match);
/* Lifts the coins of a move, as a hint. */
void ducat_board_view_pick (DucatBoardView *self, DucatPileMove *move);
/* Where to click to take @take from @pile. */
DucatBox ducat_board_view_get_box (DucatBoardView *self, guint pile, int take);
