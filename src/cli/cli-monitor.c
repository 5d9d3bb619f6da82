/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <signal.h>
#include <unistd.h>

#include "cli.h"

/* The command works on the main thread; this one watches the clock, Ctrl+C and the progress. */

#define POLL_US (20 * G_TIME_SPAN_MILLISECOND)
#define REPORT_US (250 * G_TIME_SPAN_MILLISECOND)

typedef struct CliMonitor
{
  GThread *thread;
  GAsyncQueue *done;
  DucatAnalysis *analysis;
} CliMonitor;

static int interrupted;

static void
interrupt_cb (int number)
{
  g_atomic_int_set (&interrupted, TRUE);
}

static void
report (DucatAnalysis *analysis)
{
  g_autofree char *steps = ducat_format_count (ducat_analysis_get_steps (analysis));
  double fraction = ducat_analysis_get_fraction (analysis);

  g_printerr ("\r\033[K");
  if (fraction >= 0)
    g_printerr (_ ("Working: %.0f%% done. Ctrl+C stops."), 100 * fraction);
  else
    g_printerr (_ ("Working: step %s. Ctrl+C stops."), steps);
}

static gpointer
run_monitor (gpointer data)
{
  Cli *cli = data;
  gint64 start = g_get_monotonic_time ();
  gint64 reported = start;

  while (g_async_queue_timeout_pop (cli->monitor->done, POLL_US) == NULL)
    {
      gint64 now = g_get_monotonic_time ();

      if (g_atomic_int_get (&interrupted) ||
          (cli->time_limit > 0 && now - start >= cli->time_limit * G_USEC_PER_SEC))
        g_cancellable_cancel (cli->cancellable);

      if (now - reported >= REPORT_US && isatty (STDERR_FILENO))
        {
          report (cli->monitor->analysis);
          reported = now;
        }
    }

  if (reported != start)
    g_printerr ("\r\033[K");
  return NULL;
}

void
cli_follow (Cli *cli, gpointer analysis)
{
  /* A second Ctrl+C ends the program the usual way. */
  struct sigaction action = { .sa_handler = interrupt_cb, .sa_flags = SA_RESETHAND | SA_RESTART };

  cli_unfollow (cli);
  sigaction (SIGINT, &action, NULL);

  cli->monitor = g_new0 (CliMonitor, 1);
  cli->monitor->analysis = g_object_ref (analysis);
  cli->monitor->done = g_async_queue_new ();
  cli->monitor->thread = g_thread_new ("monitor", run_monitor, cli);
}

void
cli_unfollow (Cli *cli)
{
  if (cli->monitor == NULL)
    return;

  g_async_queue_push (cli->monitor->done, cli);
  g_thread_join (cli->monitor->thread);
  g_async_queue_unref (cli->monitor->done);
  g_object_unref (cli->monitor->analysis);
  g_clear_pointer (&cli->monitor, g_free);
}
