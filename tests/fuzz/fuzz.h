/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A parser under test. It may refuse its input, but must name a cause, and what it accepts must
 * hold together. */
typedef struct
{
  const char *name;
  void (*run) (const char *text, gsize length); /* the text also ends with a zero */
} FuzzTarget;

/* Ends with an empty entry. */
extern const FuzzTarget fuzz_targets[];
