/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bag-baseline.h"

#include <string.h>
#include <time.h>

#define MAX_WORDS 64
#define MAX_COINS 64
#define IMPOSSIBLE 1000000

typedef struct
{
  uint64_t words[MAX_WORDS];
} Set;

struct _Baseline
{
  BagRules rules;
  unsigned words;
  unsigned n_coins;
  Set with[MAX_COINS]; /* the secrets in which a coin is fake */
  Set possible;
  GHashTable *memo;
  clock_t deadline;
  unsigned steps;
  bool late;
};

Baseline *
baseline_new (const BagRules *rules)
{
  g_autoptr (GArray) secret = bag_secret_new_first (rules);
  Baseline *self = g_new0 (Baseline, 1);
  unsigned first[BAG_MAX_METALS];
  unsigned index = 0;

  self->rules = *rules;
  self->words = (bag_rules_count_possibilities (rules) + 63) / 64;
  self->memo =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  for (unsigned m = 0; m < rules->n_metals; self->n_coins += rules->coins[m++])
    first[m] = self->n_coins;
  g_assert (self->words <= MAX_WORDS && self->n_coins <= MAX_COINS);

  do
    {
      for (unsigned i = 0; i < secret->len; i++)
        {
          guint coin = g_array_index (secret, guint, i);

          self->with[first[BAG_COIN_METAL (coin)] + BAG_COIN_NUMBER (coin) - 1].words[index / 64] |=
              UINT64_C (1) << index % 64;
        }
      self->possible.words[index / 64] |= UINT64_C (1) << index % 64;
      index++;
    }
  while (bag_secret_advance (rules, secret));

  return self;
}

void
baseline_free (Baseline *self)
{
  g_hash_table_unref (self->memo);
  g_free (self);
}

void
baseline_learn (Baseline *self, const GArray *test, bool glows)
{
  g_autoptr (GArray) secret = bag_secret_new_first (&self->rules);
  unsigned index = 0;

  do
    {
      if (bag_test_glows (&self->rules, test, secret) != glows)
        self->possible.words[index / 64] &= ~(UINT64_C (1) << index % 64);
      index++;
    }
  while (bag_secret_advance (&self->rules, secret));
}

static unsigned
subtract (const Baseline *self, const Set *a, const Set *b, Set *rest)
{
  unsigned count = 0;

  for (unsigned w = 0; w < self->words; w++)
    {
      /* NOLINTNEXTLINE(*UndefinedBinaryOperatorResult): every set has that many words filled in */
      rest->words[w] = a->words[w] & ~b->words[w];
      count += __builtin_popcountll (rest->words[w]);
    }
  return count;
}

unsigned
baseline_count (const Baseline *self)
{
  Set copy;

  return subtract (self, &self->possible, &(Set){ 0 }, &copy);
}

static bool is_enough (Baseline *self, const Set *set, unsigned size, unsigned tests);

/* Leaves out every subset of the coins from @coin on. Leaving more out never makes more glow. */
static bool
try_tests (Baseline *self, const Set *set, unsigned size, unsigned tests, const Set *held,
           unsigned n_held, unsigned coin)
{
  uint64_t room = bag_capacity (tests - 1);
  Set next;

  if (++self->steps % 4096 == 0)
    self->late = clock () > self->deadline;

  if (n_held < size && n_held <= room && is_enough (self, held, n_held, tests - 1) &&
      is_enough (self, &next, subtract (self, set, held, &next), tests - 1))
    return true;

  for (; coin < self->n_coins && !self->late; coin++)
    {
      unsigned n_next = subtract (self, held, &self->with[coin], &next);

      if (n_next > 0 && n_next < n_held && size - n_next <= room &&
          try_tests (self, set, size, tests, &next, n_next, coin + 1))
        return true;
    }

  return false;
}

static bool
is_enough (Baseline *self, const Set *set, unsigned size, unsigned tests)
{
  g_autoptr (GBytes) key = NULL;
  gpointer known;
  bool enough;

  if (size <= 1 || size > bag_capacity (tests))
    return size <= 1;

  /* The memo keeps the last number of tests asked about, doubled, plus the answer. */
  key = g_bytes_new (set, self->words * sizeof (uint64_t));
  if (g_hash_table_lookup_extended (self->memo, key, NULL, &known))
    {
      unsigned asked = GPOINTER_TO_UINT (known) / 2;

      enough = GPOINTER_TO_UINT (known) % 2;
      if (enough ? asked <= tests : asked >= tests)
        return enough;
    }

  enough = try_tests (self, set, size, tests, set, size, 0);
  g_hash_table_insert (self->memo, g_steal_pointer (&key), GUINT_TO_POINTER (2 * tests + enough));
  return enough;
}

int
baseline_solve (Baseline *self, double seconds)
{
  unsigned tests = 0;

  self->deadline = clock () + (clock_t) (seconds * CLOCKS_PER_SEC);
  while (!is_enough (self, &self->possible, baseline_count (self), tests) && !self->late)
    tests++;
  return self->late ? -1 : (int) tests;
}

static unsigned
find_total (Baseline *self, GHashTable **memos, uint64_t set, unsigned tests)
{
  unsigned size = __builtin_popcountll (set);
  unsigned best = IMPOSSIBLE;
  gpointer known;

  if (size <= 1 || size > bag_capacity (tests))
    return size <= 1 ? 0 : IMPOSSIBLE;
  if (g_hash_table_lookup_extended (memos[tests], &set, NULL, &known))
    return GPOINTER_TO_UINT (known);

  for (uint64_t out = 1; out < UINT64_C (1) << self->n_coins; out++)
    {
      uint64_t missed = 0;

      for (unsigned coin = 0; coin < self->n_coins; coin++)
        missed |= out >> coin & 1 ? set & self->with[coin].words[0] : 0;
      if (missed != 0 && missed != set)
        {
          unsigned total = size + find_total (self, memos, missed, tests - 1);

          if (total < best)
            total += find_total (self, memos, set & ~missed, tests - 1);
          best = MIN (best, total);
        }
    }

  g_hash_table_insert (memos[tests], g_memdup2 (&set, sizeof set), GUINT_TO_POINTER (best));
  return best;
}

unsigned
baseline_find_total (Baseline *self, unsigned tests)
{
  g_autoptr (GPtrArray) memos =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);

  g_assert (self->words == 1);
  for (unsigned t = 0; t <= tests; t++)
    g_ptr_array_add (memos, g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL));
  return find_total (self, (GHashTable **) memos->pdata, self->possible.words[0], tests);
}
