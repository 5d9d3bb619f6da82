/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile-kernel.h"
#include "pile-layout.h"
#include "pile-menu.h"

/* A machine computes a game's single piles in order, as rows of bits: for outcomes a row for each
 * state, set where it loses, and for nim values the rows that spell the value. Periods, stretches
 * and counts are built on rows alone, so they serve every twist.
 *
 * A recurrent machine has no extent: each pile past the largest move follows from the window before
 * it by one rule, and any thread may run it from any stored window. Any other machine fills its
 * extent in one call. */

typedef enum
{
  PILE_OUTCOMES,
  PILE_NIM_VALUES,
} PileValues;

/* Some words of every row. */
typedef struct
{
  uint64_t *words; /* of row 0 */
  size_t stride;   /* from one row to the next */
  uint64_t at;     /* the number of words between pile 0 and these */
  size_t count;
} PileRows;

typedef struct PileMachine PileMachine;
struct PileMachine
{
  const PileGame *game;
  uint64_t extent;
  size_t n_rows;
  size_t history;      /* the words before those being filled that it reads, in each row */
  size_t granule;      /* it fills a multiple of this many words */
  uint64_t affordable; /* after PILE_TOO_MANY_STATES, a smaller extent that should not fail so */

  /* The rows are zero on entry. */
  PileStatus (*fill) (PileMachine *machine, PileRows rows, Watch *watch);

  PileMenu menu;
  PileLayout layout;
  PileKernel *kernel;
  bool one_hot; /* row v is set where the nim value is v; otherwise the rows are binary digits */
  uint32_t *least[2]; /* for each side and pile, the least take that leaves a loss, or 0 */
};

/* How many moves a formula will make a table try cannot be told beforehand, so it is measured on
 * the first piles. */
typedef struct
{
  uint64_t tries;
  uint64_t tries_at_half; /* at the power of two before this pile */
} PileGauge;

bool pile_machine_can_recur (const PileGame *game, PileValues values);

/* The largest extent that is within the limits. */
uint64_t pile_machine_reach (const PileGame *game, PileValues values);

/* About how many moves that extent has in all. */
double pile_machine_work (const PileGame *game, PileValues values, uint64_t extent);

/* An extent of 0 asks for a recurrent machine. The game must outlive it. */
PileMachine *pile_machine_new (const PileGame *game, PileValues values, uint64_t extent);
PileMachine *pile_machine_ref (PileMachine *machine);
void pile_machine_unref (PileMachine *machine);

/* Call after each pile. Fails if, at the rate so far, the table would take minutes. */
PileStatus pile_machine_gauge (PileMachine *machine, PileGauge *gauge, uint64_t pile);

/* The nim value at a bit of the rows. */
uint32_t pile_machine_decode (const PileMachine *machine, const uint64_t *words, size_t stride,
                              int64_t bit);

/* For a machine with `least`, whose rows hold only a fresh start for each side. */
bool pile_capped_wins (PileMachine *machine, uint64_t pile, PileState state);

/* The kinds of machine, for pile_machine_new(). */
void pile_plain_set_up (PileMachine *machine, PileValues values);
void pile_mex_set_up (PileMachine *machine);
void pile_twisted_set_up (PileMachine *machine);
void pile_capped_set_up (PileMachine *machine);

/* The pile after the last that a fill must compute. */
static inline uint64_t
pile_machine_end (const PileMachine *machine, PileRows rows)
{
  return machine->extent != 0 ? machine->extent : 64 * (rows.at + rows.count);
}

/* Reports a table's progress, and tells whether to go on. */
static inline PileStatus
pile_machine_poll (PileMachine *machine, uint64_t pile, Watch *watch)
{
  if (machine->extent != 0)
    watch_report (watch, pile, machine->extent);

  return pile_menu_status (&machine->menu, watch);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PileMachine, pile_machine_unref)
