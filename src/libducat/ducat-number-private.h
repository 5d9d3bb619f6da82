/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gmp.h>

#include "ducat-number.h"

G_STATIC_ASSERT (sizeof (long) == sizeof (gint64)); /* GMP's calls take longs */

struct _DucatNumber
{
  mpz_t value;
};

DucatNumber *ducat_number_new_from_mpz (mpz_srcptr value);

/* The count that picks a plural form: gettext's rules look at the last digits alone. */
gulong ducat_number_get_plural (DucatNumber *self);
