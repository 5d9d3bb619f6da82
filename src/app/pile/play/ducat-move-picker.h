/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ducat.h"

#define DUCAT_TYPE_MOVE_PICKER (ducat_move_picker_get_type ())

/* A button for each legal move, or a number entry where there are many. It emits "play" with a
 * DucatPileMove, which may not be allowed if it was typed. */
G_DECLARE_FINAL_TYPE (DucatMovePicker, ducat_move_picker, DUCAT, MOVE_PICKER, GtkBox)

/* Offers the moves of @answer, which is for the match's current position. */
void ducat_move_picker_offer (DucatMovePicker *self, DucatPileMatch *match,
                              DucatPileAnswer *answer);
/* Keeps its shape, and remembers the focus, while it is not a person's turn. */
void ducat_move_picker_wait (DucatMovePicker *self);
