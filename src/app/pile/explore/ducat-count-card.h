/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-pile-view.h"

#define DUCAT_TYPE_COUNT_CARD (ducat_count_card_get_type ())

/* Counts, lists and copies the losing piles in a range, and finds the next one and the k-th. */
G_DECLARE_FINAL_TYPE (DucatCountCard, ducat_count_card, DUCAT, COUNT_CARD, DucatPileView)
