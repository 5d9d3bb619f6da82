/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-pile-view.h"

#define DUCAT_TYPE_FOLD_CARD (ducat_fold_card_get_type ())

/* The folded strip with its width, which is the period until the user picks another. */
G_DECLARE_FINAL_TYPE (DucatFoldCard, ducat_fold_card, DUCAT, FOLD_CARD, DucatPileView)
