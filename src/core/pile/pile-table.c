/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pile-table.h"

#include "pile-bits.h"

PileTable *
pile_table_new (PileMachine *machine, size_t first_row, size_t n_rows, uint64_t extent)
{
  PileTable *table = g_atomic_rc_box_new (PileTable);
  size_t history = machine->extent != 0 ? machine->history : 0;
  size_t stride = history + (pile_bits_words (extent) + machine->granule - 1) / machine->granule *
                                machine->granule;
  uint64_t *memory = g_new0 (uint64_t, n_rows * stride + 1);

  *table = (PileTable){
    pile_machine_ref (machine), memory, memory + history, stride, first_row, extent
  };
  return table;
}

PileStatus
pile_table_compute (PileMachine *machine, PileTable **table, Watch *watch)
{
  g_autoptr (PileTable) made = pile_table_new (machine, 0, machine->n_rows, machine->extent);

  PILE_TRY (machine->fill (
      machine, (PileRows){ made->words, made->stride, 0, made->stride - machine->history }, watch));
  *table = g_steal_pointer (&made);
  return PILE_OK;
}

PileTable *
pile_table_ref (PileTable *table)
{
  return g_atomic_rc_box_acquire (table);
}

static void
clear_table (gpointer data)
{
  PileTable *table = data;

  pile_machine_unref (table->machine);
  g_free (table->memory);
}

void
pile_table_unref (PileTable *table)
{
  g_atomic_rc_box_release_full (table, clear_table);
}

void
pile_view_clear (PileView *view)
{
  g_clear_pointer (&view->table, pile_table_unref);
}

static uint64_t
locate (const PileView *view, uint64_t offset)
{
  uint64_t bit = view->start + offset;

  if (bit < view->table->extent || view->cycle.period == 0)
    return bit;

  return view->cycle.lead_in + (bit - view->cycle.lead_in) % view->cycle.period;
}

static const uint64_t *
find_row (const PileTable *table, PileState state)
{
  return table->words +
         (pile_layout_row (&table->machine->layout, state) - table->first_row) * table->stride;
}

bool
pile_view_loses (const PileView *view, uint64_t offset, PileState state)
{
  if (view->table->machine->least[0] != NULL)
    return !pile_capped_wins (view->table->machine, locate (view, offset), state);

  return pile_bits_get (find_row (view->table, state), locate (view, offset));
}

uint32_t
pile_view_nim_value (const PileView *view, uint64_t offset)
{
  return pile_machine_decode (view->table->machine, view->table->words, view->table->stride,
                              locate (view, offset));
}

void
pile_view_copy_losses (const PileView *view, PileState state, uint64_t *bits)
{
  const PileTable *table = view->table;
  const uint64_t *row;

  if (table->machine->least[0] == NULL)
    row = find_row (table, state);
  else if (state.last == 0)
    row = table->words + (state.side & table->machine->game->sides_differ) * table->stride;
  else
    {
      for (uint64_t offset = 0; offset < view->length; offset++)
        if (pile_view_loses (view, offset, state))
          pile_bits_set (bits, offset);
      return;
    }

  for (uint64_t offset = 0; offset < view->length;)
    {
      uint64_t bit = locate (view, offset);
      uint64_t count = MIN (view->length - offset, table->extent - bit);

      pile_bits_merge (bits, offset, row, bit, count);
      offset += count;
    }
}

uint64_t
pile_cycle_reduce (PileCycle cycle, mpz_srcptr pile)
{
  if (cycle.period == 0 || mpz_cmp_ui (pile, cycle.lead_in) < 0)
    return mpz_get_ui (pile);

  return cycle.lead_in +
         (mpz_fdiv_ui (pile, cycle.period) + cycle.period - cycle.lead_in % cycle.period) %
             cycle.period;
}
