/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <gmp.h>
#include <stdint.h>

G_STATIC_ASSERT (sizeof (unsigned long) == sizeof (uint64_t));

/* A GMP integer for g_auto(): g_auto (PileNumber) n = pile_number (0); */
typedef __mpz_struct PileNumber;

static inline PileNumber
pile_number (uint64_t value)
{
  PileNumber number;

  mpz_init_set_ui (&number, value);
  return number;
}

static inline PileNumber
pile_number_copy (mpz_srcptr value)
{
  PileNumber number;

  mpz_init_set (&number, value);
  return number;
}

/* A number that is not negative, or `most` if that is less. */
static inline uint64_t
pile_number_clamp (mpz_srcptr number, uint64_t most)
{
  return mpz_cmp_ui (number, most) < 0 ? mpz_get_ui (number) : most;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PileNumber, mpz_clear)
