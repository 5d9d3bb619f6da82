/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile-machine.h"

/* value(n + period) = value(n) for every n from lead_in on. A period of 0 means none is known. */
typedef struct
{
  uint64_t lead_in;
  uint64_t period;
} PileCycle;

/* An immutable piece of a machine's rows. */
typedef struct
{
  PileMachine *machine;
  uint64_t *memory;
  uint64_t *words;
  size_t stride;
  size_t first_row;
  uint64_t extent;
} PileTable;

/* Consecutive piles, by offset from the first. It wraps round the cycle where the table ends. */
typedef struct
{
  PileTable *table;
  uint64_t start;
  uint64_t length;
  PileCycle cycle;
} PileView;

/* Zeroed, for the caller to fill. */
PileTable *pile_table_new (PileMachine *machine, size_t first_row, size_t n_rows, uint64_t extent);

/* The piles from 0 to below the extent of a new machine. */
PileStatus pile_table_compute (PileMachine *machine, PileTable **table, Watch *watch);

PileTable *pile_table_ref (PileTable *table);
void pile_table_unref (PileTable *table);

void pile_view_clear (PileView *view);
bool pile_view_loses (const PileView *view, uint64_t offset, PileState state);
uint32_t pile_view_nim_value (const PileView *view, uint64_t offset);

/* ORs in a bit for each pile that loses in that state. */
void pile_view_copy_losses (const PileView *view, PileState state, uint64_t *bits);

/* The least pile with the same values. */
uint64_t pile_cycle_reduce (PileCycle cycle, mpz_srcptr pile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PileTable, pile_table_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PileView, pile_view_clear)
