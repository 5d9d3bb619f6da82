/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-pile-view.h"

#define DUCAT_TYPE_PILE_PLAY (ducat_pile_play_get_type ())

/* A match against Ducat or a second person, with hints and a review. */
G_DECLARE_FINAL_TYPE (DucatPilePlay, ducat_pile_play, DUCAT, PILE_PLAY, DucatPileView)
