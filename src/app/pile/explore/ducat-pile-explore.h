/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-pile-view.h"

#define DUCAT_TYPE_PILE_EXPLORE (ducat_pile_explore_get_type ())

/* The verdict, above the cards that show why it is true. */
G_DECLARE_FINAL_TYPE (DucatPileExplore, ducat_pile_explore, DUCAT, PILE_EXPLORE, DucatPileView)
