/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GLib orders threads with futexes and with atomics of its own, which ThreadSanitizer cannot see.
 * Preloaded in that build alone, this tells it of each ordering that GLib promises and Ducat uses.
 */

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

/* An initialisation comes before every later look at its flag, which is an inline atomic load. */

gboolean (g_once_init_enter) (volatile void *location)
{
  gboolean is_first = WRAPPED (g_once_init_enter) (location);

  __tsan_acquire ((void *) location);
  return is_first;
}

void (g_once_init_leave) (volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  WRAPPED (g_once_init_leave) (location, result);
}

typedef struct
{
  GOnce *once;
  GThreadFunc func;
  gpointer arg;
} OnceCall;

static gpointer
call_once (gpointer data)
{
  const OnceCall *call = data;
  gpointer result = call->func (call->arg);

  __tsan_release ((void *) &call->once->status);
  return result;
}

gpointer
g_once_impl (GOnce *once, GThreadFunc func, gpointer arg)
{
  gpointer result = WRAPPED (g_once_impl) (once, call_once, &(OnceCall){ once, func, arg });

  __tsan_acquire ((void *) &once->status);
  return result;
}

/* Every use of a shared value comes before its end, on whichever thread lets go of it last. */

static _Thread_local GDestroyNotify clear_box;

static void
end_box (gpointer box)
{
  __tsan_acquire (box);
  if (clear_box != NULL)
    clear_box (box);
}

void
g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear)
{
  clear_box = clear;
  __tsan_release (box);
  WRAPPED (g_atomic_rc_box_release_full) (box, end_box);
}

void
g_object_unref (gpointer object)
{
  guint *count = &((GObject *) object)->ref_count;
  guint seen = __atomic_load_n (count, __ATOMIC_RELAXED);

  /* Counts down as GLib does without toggle references, to learn which thread is the last. */
  __tsan_release (object);
  while (seen > 1)
    if (__atomic_compare_exchange_n (count, &seen, seen - 1, FALSE, __ATOMIC_ACQ_REL,
                                     __ATOMIC_RELAXED))
      return;

  __tsan_acquire (object);
  WRAPPED (g_object_unref) (object);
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

void
g_task_return_error (GTask *task, GError *error)
{
  __tsan_release (task);
  WRAPPED (g_task_return_error) (task, error);
}

gpointer
g_task_propagate_pointer (GTask *task, GError **error)
{
  __tsan_acquire (task);
  return WRAPPED (g_task_propagate_pointer) (task, error);
}
