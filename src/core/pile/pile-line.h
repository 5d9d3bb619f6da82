/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile-table.h"

/* Everything about a game's single piles, for outcomes or for nim values: by a scan where the
 * machine recurs, and otherwise by a table that grows on demand. Safe for several threads. */
typedef struct PileLine PileLine;

typedef struct
{
  PileCycle cycle;            /* the least, of the fresh start's row */
  const uint64_t *remainders; /* of the moves, if those prove it; the line owns them */
  uint64_t extent;            /* the number of piles computed */
} PilePeriod;

PileLine *pile_line_new (const PileGame *game, PileValues values);
void pile_line_free (PileLine *line);

/* Up to `length` piles from `from` on: fewer where the reach ends. With `every_state` the view also
 * holds all that a move leads to, and otherwise perhaps just `state`. */
PileStatus pile_line_view (PileLine *line, mpz_srcptr from, uint64_t length, PileState state,
                           bool every_state, PileView *view, Watch *watch);

/* Never waits for work. */
PilePeriod pile_line_peek_period (PileLine *line);

/* Gives up after a fixed amount of work, of a millisecond or two. */
PileStatus pile_line_probe_period (PileLine *line, Watch *watch);

/* For a finite set, gives up past `extent` piles. */
PileStatus pile_line_seek_period (PileLine *line, uint64_t extent, Watch *watch);

/* Ends with a proof, or without one where there is none to be had. */
PileStatus pile_line_find_period (PileLine *line, Watch *watch);

/* The losing piles below `end`, from a fresh start. */
PileStatus pile_line_count_losses (PileLine *line, mpz_srcptr end, mpz_ptr losses, Watch *watch);

/* The losing pile that has `rank` others below it, or -1 if it is proven that there is none. */
PileStatus pile_line_find_loss (PileLine *line, mpz_srcptr rank, mpz_ptr pile, Watch *watch);

/* The first pile that no table holds. */
uint64_t pile_line_reach (PileLine *line);
