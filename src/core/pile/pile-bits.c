/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pile-bits.h"

#include <glib.h>

bool
pile_cpu_has_avx2 (void)
{
#if defined(__x86_64__)
  return __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi") &&
         __builtin_cpu_supports ("bmi2") && __builtin_cpu_supports ("popcnt");
#else
  return false;
#endif
}

/* `count` is from 1 to 64. */
static uint64_t
low_bits (unsigned count)
{
  return UINT64_MAX >> ((64 - count) & 63);
}

void
pile_bits_fill (uint64_t *bits, uint64_t from, uint64_t to)
{
  while (from < to)
    {
      unsigned count = MIN (64 - from % 64, to - from);

      bits[from / 64] |= low_bits (count) << from % 64;
      from += count;
    }
}

void
pile_bits_merge (uint64_t *target, uint64_t to, const uint64_t *source, uint64_t from,
                 uint64_t count)
{
  for (uint64_t end = to + count; to < end;)
    {
      unsigned piece = MIN (64 - MAX (to % 64, from % 64), end - to);

      target[to / 64] |= (source[from / 64] >> from % 64 & low_bits (piece)) << to % 64;
      to += piece;
      from += piece;
    }
}

PILE_INLINE uint64_t
count_bits (const uint64_t *bits, uint64_t end)
{
  uint64_t count = 0;

#pragma GCC unroll 4
  for (size_t i = 0; i < end / 64; i++)
    count += __builtin_popcountll (bits[i]);
  if (end % 64 != 0)
    count += __builtin_popcountll (bits[end / 64] & low_bits (end % 64));

  return count;
}

PILE_AVX2 static uint64_t
count_bits_avx2 (const uint64_t *bits, uint64_t end)
{
  return count_bits (bits, end);
}

uint64_t
pile_bits_count (const uint64_t *bits, uint64_t end)
{
  return pile_cpu_has_avx2 () ? count_bits_avx2 (bits, end) : count_bits (bits, end);
}

uint64_t
pile_bits_next (const uint64_t *bits, uint64_t from, uint64_t end)
{
  for (; from < end; from = (from | 63) + 1)
    {
      uint64_t word = bits[from / 64] >> from % 64;

      if (word != 0)
        return MIN (from + __builtin_ctzll (word), end);
    }

  return end;
}

int64_t
pile_bits_previous (const uint64_t *bits, int64_t from, int64_t lowest)
{
  for (; from >= lowest; from = (from & ~INT64_C (63)) - 1)
    {
      uint64_t word = bits[from >> 6] << (63 - (from & 63));

      if (word != 0)
        return MAX (from - __builtin_clzll (word), lowest - 1);
    }

  return lowest - 1;
}
