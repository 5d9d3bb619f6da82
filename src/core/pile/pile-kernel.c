/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pile-kernel.h"

#include <glib.h>
#include <string.h>

#include "pile-bits.h"

/* A pile wins if a move joins it to a losing pile: an OR of shifted copies. A move of m cannot join
 * two piles of a block of m, so large moves are applied to a whole block at a time, with vectors.
 * The shifted copies are those of the losing piles, one for each move, or else those of the moves,
 * one for each losing pile, whichever are fewer. Only moves below 64 act within a word. */

#define TILE PILE_KERNEL_TILE
#define BLOCK 512

/* Past this many moves below 64, or this many steps in all rounds, a table settles a word faster.
 */
#define MAX_ROUND_MOVES 6
#define MAX_ROUND_STEPS 56

/* Below this many moves, counting the losing piles would cost more than it can save. */
#define MANY_MOVES 64

typedef uint64_t Vector __attribute__ ((vector_size (32), aligned (8), may_alias));

typedef struct
{
  int32_t *moves; /* by remainder mod 64, so that a group shares one shift, and then ascending */
  size_t count;
  size_t span; /* the words that its largest move reaches back */
} Band;

struct PileKernel
{
  Band far;           /* at least a block */
  Band mid;           /* at least a tile */
  Band near;          /* at least two words */
  unsigned close[64]; /* the moves of at least a word, less 64 */
  unsigned n_close;
  unsigned small[63];
  unsigned n_small;
  uint64_t spread[256]; /* by the piles of a byte known to win: the wins that its losses cause */
  uint64_t *mask;       /* a bit for each move, followed by a block of zeros */
  size_t history;
  bool avx2;
};

static void
init_band (Band *band, const uint32_t *moves, size_t n_moves, uint64_t least, uint64_t end)
{
  size_t starts[65] = { 0 };

  for (size_t i = 0; i < n_moves && moves[i] < end; i++)
    if (moves[i] >= least)
      {
        starts[moves[i] % 64 + 1]++;
        band->count++;
        band->span = pile_bits_words (moves[i]);
      }
  for (unsigned r = 0; r < 64; r++)
    starts[r + 1] += starts[r];

  band->moves = g_new (int32_t, band->count);
  for (size_t i = 0; i < n_moves && moves[i] < end; i++)
    if (moves[i] >= least)
      band->moves[starts[moves[i] % 64]++] = moves[i];
}

PileKernel *
pile_kernel_new (const uint32_t *moves, size_t n_moves, bool avx2)
{
  PileKernel *kernel = g_new0 (PileKernel, 1);

  kernel->avx2 = avx2;
  kernel->history = pile_bits_words (n_moves > 0 ? moves[n_moves - 1] : 1) + 1;
  kernel->mask = g_new0 (uint64_t, kernel->history + BLOCK + 2);
  for (size_t i = 0; i < n_moves; i++)
    {
      pile_bits_set (kernel->mask, moves[i]);
      if (moves[i] < 64)
        kernel->small[kernel->n_small++] = moves[i];
      else if (moves[i] < 128)
        kernel->close[kernel->n_close++] = moves[i] - 64;
    }

  init_band (&kernel->near, moves, n_moves, 128, 64 * TILE);
  init_band (&kernel->mid, moves, n_moves, 64 * TILE, 64 * BLOCK);
  init_band (&kernel->far, moves, n_moves, 64 * BLOCK, UINT64_MAX);

  for (unsigned byte = 0; byte < 256; byte++)
    for (unsigned pile = 0; pile < 8; pile++)
      if (((byte | kernel->spread[byte]) >> pile & 1) == 0)
        kernel->spread[byte] |= kernel->mask[0] << pile;

  return kernel;
}

void
pile_kernel_free (PileKernel *kernel)
{
  g_free (kernel->far.moves);
  g_free (kernel->mid.moves);
  g_free (kernel->near.moves);
  g_free (kernel->mask);
  g_free (kernel);
}

size_t
pile_kernel_history (const PileKernel *kernel)
{
  return kernel->history;
}

/* ORs into a tile the copies of `source` shifted up by each of the distances, which leave the same
 * remainder mod 64. */
PILE_INLINE void
merge_group (uint64_t *tile, const uint64_t *source, const int32_t *distances, size_t count)
{
  const unsigned shift = distances[0] & 63;
  Vector sum[TILE / 4] = { 0 };
  uint64_t before = 0;
  uint64_t words[TILE + 1];

  for (size_t i = 0; i < count; i++)
    {
      const uint64_t *from = source - (distances[i] >> 6);

      before |= from[-1];
#pragma GCC unroll 8
      for (int v = 0; v < TILE / 4; v++)
        sum[v] |= ((const Vector *) from)[v];
    }

  words[0] = before;
#pragma GCC unroll 8
  for (int v = 0; v < TILE / 4; v++)
    ((Vector *) (words + 1))[v] = sum[v];
#pragma GCC unroll 8
  for (int v = 0; v < TILE / 4; v++)
    ((Vector *) tile)[v] |= sum[v] << shift | ((Vector *) words)[v] >> 1 >> (63 - shift);
}

PILE_INLINE bool
merge_by_moves (const Band *band, uint64_t *words, uint64_t at, size_t count, Watch *watch)
{
  /* The moves of a group lie close, so they read the same cache lines for tile after tile. */
  const size_t most = 64;

  for (size_t first = 0, end = 0; first < band->count; first = end)
    {
      while (end < band->count && end < first + most &&
             (band->moves[end] - band->moves[first]) % 64 == 0 &&
             (uint64_t) band->moves[end] < 64 * (at + count))
        end++;
      if (end == first)
        end++;
      else
        for (size_t i = 0; i < count; i += TILE)
          merge_group (words + i, words + i, band->moves + first, end - first);

      if (watch_is_stopped (watch))
        return false;
    }

  return true;
}

/* ORs in the moves from each losing pile of the `span` words before. */
PILE_INLINE void
merge_by_losses (const uint64_t *mask, uint64_t *words, size_t span, size_t count, Watch *watch)
{
  for (size_t back = 1; back <= span && !watch_is_stopped (watch); back++)
    for (uint64_t losses = *(words - back); losses != 0; losses &= losses - 1)
      {
        size_t distance = 64 * back - __builtin_ctzll (losses);
        const uint64_t *from = mask + distance / 64;
        unsigned shift = distance % 64;

        if (count == 1)
          words[0] |= pile_bits_load (mask, distance);
        else
          for (size_t i = 0; i < count; i += 4)
            *(Vector *) (words + i) |= *(const Vector *) (from + i) >> shift |
                                       *(const Vector *) (from + i + 1) << 1 << (63 - shift);
      }
}

PILE_INLINE bool
has_fewer_losses (const Band *band, const uint64_t *words, size_t span)
{
  /* A copy of the moves costs about three times a copy of the losses, which shares its shift. */
  size_t cost = 0;

  if (band->count < MANY_MOVES)
    return false;

  for (size_t back = 1; back <= span && cost < band->count; back++)
    if (*(words - back) != 0)
      cost += 3 * __builtin_popcountll (*(words - back));

  return cost < band->count;
}

PILE_INLINE bool
merge_band (const PileKernel *kernel, const Band *band, uint64_t *words, uint64_t at, size_t count,
            Watch *watch)
{
  size_t span = MIN (band->span, at);

  if (!has_fewer_losses (band, words, span))
    return merge_by_moves (band, words, at, count, watch);

  merge_by_losses (kernel->mask, words, span, count, watch);
  return !watch_is_stopped (watch);
}

/* Each round settles as many more piles as the least move. */
PILE_INLINE uint64_t
settle_in_rounds (uint64_t wins, const unsigned *small, const unsigned n_small, unsigned rounds)
{
  uint64_t open = ~wins;
  uint64_t losses = open;

  for (unsigned round = 0; round < rounds; round++)
    {
      uint64_t next = open;

#pragma GCC unroll 6
      for (unsigned i = 0; i < n_small; i++)
        {
          /* Keeps the compiler from turning one and-not into an or and a not, which is slower. */
          __asm__("" : "+r"(next));
          next &= ~(losses << small[i]);
        }
      losses = next;
    }

  return losses;
}

PILE_INLINE uint64_t
settle_by_table (uint64_t wins, const uint64_t *spread)
{
#pragma GCC unroll 8
  for (unsigned shift = 0; shift < 64; shift += 8)
    wins |= spread[wins >> shift & 0xff] << shift;

  return ~wins;
}

/* `n_rounded` is a constant: the number of small moves, or -1 for the table. */
PILE_INLINE void
settle_tile (const PileKernel *kernel, uint64_t *words, uint64_t at, const int n_rounded)
{
  const Band near = kernel->near;
  const bool by_losses = has_fewer_losses (&near, words, MIN (near.span, at));
  const unsigned n_small = n_rounded >= 0 ? (unsigned) n_rounded : kernel->n_small;
  const unsigned rounds = n_rounded > 0 ? 63 / kernel->small[0] : 0;
  const unsigned n_close = kernel->n_close;
  uint64_t previous = words[-1];
  uint64_t earlier = words[-2] >> 1;

  for (uint64_t *word = words; word < words + TILE; word++)
    {
      uint64_t wins;

      if (by_losses)
        merge_by_losses (kernel->mask, word, near.span, 1, NULL);
      wins = *word;
      for (size_t i = 0; i < near.count && !by_losses; i++)
        {
          const uint64_t *from = word - (near.moves[i] >> 6);
          unsigned shift = near.moves[i] & 63;

          wins |= from[0] << shift | from[-1] >> 1 >> (63 - shift);
        }
      for (unsigned i = 0; i < n_close; i++)
        wins |= previous << kernel->close[i] | earlier >> (63 - kernel->close[i]);
#pragma GCC unroll 6
      for (unsigned i = 0; i < n_small; i++)
        wins |= previous >> (64 - kernel->small[i]);

      earlier = previous >> 1;

      previous = n_rounded >= 0 ? settle_in_rounds (wins, kernel->small, n_small, rounds)
                                : settle_by_table (wins, kernel->spread);
      *word = previous;
    }
}

PILE_INLINE void
settle_any_tile (const PileKernel *kernel, uint64_t *words, uint64_t at)
{
  if (kernel->n_small == 0)
    settle_tile (kernel, words, at, 0);
  else if (kernel->n_small > MAX_ROUND_MOVES ||
           63 / kernel->small[0] * (kernel->n_small + 1) > MAX_ROUND_STEPS)
    settle_tile (kernel, words, at, -1);
  else if (kernel->n_small == 1)
    settle_tile (kernel, words, at, 1);
  else if (kernel->n_small == 2)
    settle_tile (kernel, words, at, 2);
  else if (kernel->n_small == 3)
    settle_tile (kernel, words, at, 3);
  else if (kernel->n_small == 4)
    settle_tile (kernel, words, at, 4);
  else if (kernel->n_small == 5)
    settle_tile (kernel, words, at, 5);
  else
    settle_tile (kernel, words, at, 6);
}

PILE_INLINE bool
settle (const PileKernel *kernel, uint64_t *words, uint64_t at, size_t count, Watch *watch)
{
  for (size_t i = 0; i < count; i += TILE)
    {
      if (i % BLOCK == 0 &&
          (watch_is_stopped (watch) ||
           !merge_band (kernel, &kernel->far, words + i, at + i, MIN (BLOCK, count - i), watch)))
        return false;

      merge_band (kernel, &kernel->mid, words + i, at + i, TILE, NULL);
      settle_any_tile (kernel, words + i, at + i);
    }

  return true;
}

PILE_AVX2 static bool
settle_avx2 (const PileKernel *kernel, uint64_t *words, uint64_t at, size_t count, Watch *watch)
{
  return settle (kernel, words, at, count, watch);
}

bool
pile_kernel_settle (const PileKernel *kernel, uint64_t *words, uint64_t at, size_t count,
                    Watch *watch)
{
  return kernel->avx2 ? settle_avx2 (kernel, words, at, count, watch)
                      : settle (kernel, words, at, count, watch);
}
