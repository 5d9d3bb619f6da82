/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile-machine.h"

/* All that a recurrent machine needs to go on from one place. */
typedef struct
{
  uint64_t at;     /* in words */
  uint64_t losses; /* the set bits of row 0 before it */
  uint64_t words[];
} PileWindow;

/* Runs a recurrent machine forwards in constant memory, one chunk of rows at a time. */
typedef struct
{
  PileMachine *machine;
  uint64_t *memory;
  PileRows chunk;  /* preceded in each row by the machine's history */
  uint64_t losses; /* before the chunk */
  size_t capacity;
} PileTape;

size_t pile_window_size (const PileMachine *machine);

/* Starts after `window`, or at pile 0 if that is NULL. */
void pile_tape_init (PileTape *tape, PileMachine *machine, const PileWindow *window);
void pile_tape_clear (PileTape *tape);

/* Computes the next chunk, of about `words` words if the tape holds that many. After a failure the
 * chunk is empty, and the tape can go on. */
PileStatus pile_tape_advance (PileTape *tape, uint64_t words, Watch *watch);

/* The window at the end of the chunk. Free it with g_free(). */
PileWindow *pile_tape_save (const PileTape *tape);

/* These two move forwards: no pile may lie before the chunk. */
PileStatus pile_tape_copy (PileTape *tape, uint64_t from, uint64_t count, size_t first_row,
                           size_t n_rows, uint64_t *words, size_t stride, Watch *watch);
PileStatus pile_tape_count_losses (PileTape *tape, uint64_t end, uint64_t *losses, Watch *watch);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PileTape, pile_tape_clear)
