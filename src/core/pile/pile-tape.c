/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pile-tape.h"

#include <string.h>

#include "pile-bits.h"

/* A chunk's rows together stay in the first-level cache, where the window allows. */
#define CHUNK_WORDS 2048

static size_t
round_to_granule (const PileMachine *machine, size_t words)
{
  return (words + machine->granule - 1) / machine->granule * machine->granule;
}

size_t
pile_window_size (const PileMachine *machine)
{
  return sizeof (PileWindow) + machine->n_rows * machine->history * sizeof (uint64_t);
}

void
pile_tape_init (PileTape *tape, PileMachine *machine, const PileWindow *window)
{
  size_t history = machine->history;
  size_t capacity = round_to_granule (machine, MAX (CHUNK_WORDS / machine->n_rows, history));
  uint64_t *memory = g_new0 (uint64_t, machine->n_rows * (history + capacity) + 1);

  *tape = (PileTape){ machine, memory, { memory + history, history + capacity }, 0, capacity };
  if (window == NULL)
    return;

  tape->chunk.at = window->at;
  tape->losses = window->losses;
  for (size_t row = 0; row < machine->n_rows; row++)
    memcpy (memory + row * tape->chunk.stride, window->words + row * history,
            history * sizeof (uint64_t));
}

void
pile_tape_clear (PileTape *tape)
{
  g_clear_pointer (&tape->memory, g_free);
}

PileStatus
pile_tape_advance (PileTape *tape, uint64_t words, Watch *watch)
{
  PileMachine *machine = tape->machine;
  PileRows *chunk = &tape->chunk;
  size_t count = round_to_granule (machine, CLAMP (words, 1, tape->capacity));
  PileStatus status;

  tape->losses += pile_bits_count (chunk->words, 64 * chunk->count);
  for (size_t row = 0; row < machine->n_rows; row++)
    {
      uint64_t *start = tape->memory + row * chunk->stride;

      memmove (start, start + chunk->count, machine->history * sizeof (uint64_t));
      memset (start + machine->history, 0, count * sizeof (uint64_t));
    }

  chunk->at += chunk->count;
  chunk->count = count;
  status = machine->fill (machine, *chunk, watch);
  if (status != PILE_OK)
    chunk->count = 0;

  return status;
}

PileWindow *
pile_tape_save (const PileTape *tape)
{
  const PileMachine *machine = tape->machine;
  const PileRows *chunk = &tape->chunk;
  PileWindow *window = g_malloc (pile_window_size (machine));

  window->at = chunk->at + chunk->count;
  window->losses = tape->losses + pile_bits_count (chunk->words, 64 * chunk->count);
  for (size_t row = 0; row < machine->n_rows; row++)
    memcpy (window->words + row * machine->history,
            tape->memory + row * chunk->stride + chunk->count,
            machine->history * sizeof (uint64_t));

  return window;
}

static uint64_t
chunk_end (const PileTape *tape)
{
  return 64 * (tape->chunk.at + tape->chunk.count);
}

PileStatus
pile_tape_copy (PileTape *tape, uint64_t from, uint64_t count, size_t first_row, size_t n_rows,
                uint64_t *words, size_t stride, Watch *watch)
{
  const PileRows *chunk = &tape->chunk;

  for (uint64_t pile = from; pile < from + count;)
    {
      uint64_t end = MIN (from + count, chunk_end (tape));

      if (end <= pile)
        {
          PILE_TRY (
              pile_tape_advance (tape, pile_bits_words (from + count - chunk_end (tape)), watch));
          continue;
        }

      for (size_t row = 0; row < n_rows; row++)
        pile_bits_merge (words + row * stride, pile - from,
                         chunk->words + (first_row + row) * chunk->stride, pile - 64 * chunk->at,
                         end - pile);
      pile = end;
    }

  return PILE_OK;
}

PileStatus
pile_tape_count_losses (PileTape *tape, uint64_t end, uint64_t *losses, Watch *watch)
{
  while (chunk_end (tape) < end)
    PILE_TRY (pile_tape_advance (tape, pile_bits_words (end - chunk_end (tape)), watch));

  *losses = tape->losses + pile_bits_count (tape->chunk.words, end - 64 * tape->chunk.at);
  return PILE_OK;
}
