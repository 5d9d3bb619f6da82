/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat.h"

/* What one row of the strip reads. */
typedef struct
{
  DucatPilePosition *state; /* its side, last take and turn; the pile is ignored */
  gboolean is_least_take;
  char *label;
} DucatRowSource;

/* The main row, then the other states that the rules tell apart, then that of @selection, which may
 * be NULL, if it is none of those. */
GArray *ducat_strip_list_rows (DucatPileRules *rules, DucatPilePosition *selection);
/* The row that shows @position, or −1. */
int ducat_strip_find_row (GArray *rows, DucatPileRules *rules, DucatPilePosition *position);
