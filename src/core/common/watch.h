/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* How another thread follows and stops a search. Every function takes NULL for "unwatched".
 * A search looks at its watch at least every few milliseconds. */
typedef struct
{
  atomic_bool stop;
  _Atomic uint64_t done;
  _Atomic uint64_t total; /* 0 when the search cannot know it */
} Watch;

static inline bool
watch_is_stopped (Watch *watch)
{
  return watch != NULL && atomic_load_explicit (&watch->stop, memory_order_relaxed);
}

static inline void
watch_report (Watch *watch, uint64_t done, uint64_t total)
{
  if (watch == NULL)
    return;

  atomic_store_explicit (&watch->done, done, memory_order_relaxed);
  atomic_store_explicit (&watch->total, total, memory_order_relaxed);
}
