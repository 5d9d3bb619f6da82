/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GLib builds its locks on futexes, which ThreadSanitizer cannot see. Preloaded in that build
 * alone, this tells it where each lock is taken and given up. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <gio/gio.h>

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

/* A task changes threads under locks that GLib takes internally, out of these wrappers' reach. */

void
g_task_run_in_thread (GTask *task, GTaskThreadFunc task_func)
{
  __tsan_release (task);
  WRAPPED (g_task_run_in_thread) (task, task_func);
}

gboolean
g_task_return_error_if_cancelled (GTask *task)
{
  __tsan_acquire (task);
  return WRAPPED (g_task_return_error_if_cancelled) (task);
}

void
g_task_return_pointer (GTask *task, gpointer result, GDestroyNotify result_destroy)
{
  __tsan_release (task);
  WRAPPED (g_task_return_pointer) (task, result, result_destroy);
}

gpointer
g_task_propagate_pointer (GTask *task, GError **error)
{
  __tsan_acquire (task);
  return WRAPPED (g_task_propagate_pointer) (task, error);
}
