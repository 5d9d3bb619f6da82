/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GLib builds its locks on futexes, which ThreadSanitizer cannot see. Preloaded in that build
 * alone, this tells it where each lock is taken and given up. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <glib.h>

void __tsan_acquire (void *address);
void __tsan_release (void *address);

#define WRAPPED(function) ((__typeof__ (function) *) dlsym (RTLD_NEXT, #function))

void (g_mutex_lock) (GMutex *mutex)
{
  WRAPPED (g_mutex_lock) (mutex);
  __tsan_acquire (mutex);
}

void (g_mutex_unlock) (GMutex *mutex)
{
  __tsan_release (mutex);
  WRAPPED (g_mutex_unlock) (mutex);
}

void
g_cond_wait (GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  WRAPPED (g_cond_wait) (cond, mutex);
  __tsan_acquire (mutex);
}

gboolean
g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time)
{
  gboolean was_signalled;

  __tsan_release (mutex);
  was_signalled = WRAPPED (g_cond_wait_until) (cond, mutex, end_time);
  __tsan_acquire (mutex);
  return was_signalled;
}
