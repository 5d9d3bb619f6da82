/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-pile-view.h"

#define DUCAT_TYPE_PILE_TWISTS (ducat_pile_twists_get_type ())

/* A row for each rule beyond the plain game. */
G_DECLARE_FINAL_TYPE (DucatPileTwists, ducat_pile_twists, DUCAT, PILE_TWISTS, DucatPileView)
