/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-pile-view.h"

#define DUCAT_TYPE_STRIP_CARD (ducat_strip_card_get_type ())

/* The strip with its layers, legend, Go To, Step by Step and Pin. */
G_DECLARE_FINAL_TYPE (DucatStripCard, ducat_strip_card, DUCAT, STRIP_CARD, DucatPileView)
