/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench.h"
#include "ui.h"

#define N_RUNS 15

typedef struct
{
  double seconds;
  double answer_seconds;
  double megabytes;
  double idle_milliseconds;
} Costs;

static Costs
launch (const char *program, gboolean stay)
{
  const char *argv[] = { program, stay ? "--stay" : NULL, NULL };
  g_autofree char *output = NULL;
  gint64 start = g_get_monotonic_time ();
  Costs costs;
  char *rest;
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                               &output, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);

  costs.seconds = 1e-6 * (g_ascii_strtod (output, &rest) - start);
  costs.answer_seconds = 1e-6 * (g_ascii_strtod (rest, &rest) - start);
  costs.megabytes = g_ascii_strtod (rest, &rest);
  costs.idle_milliseconds = g_ascii_strtod (rest, NULL);
  g_assert_cmpfloat (costs.seconds, >, 0);
  return costs;
}

/* The arguments are the two builds of first-frame.c: the empty window, then Ducat's. */
int
main (int argc, char **argv)
{
  double seconds[2];
  Costs resting[2];
  GArray *samples[2];
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (double));

  g_assert_cmpint (argc, ==, 3);
  ui_start_display ();
  g_setenv ("GTK_A11Y", "none", TRUE);
  g_unsetenv ("G_DEBUG");
  g_unsetenv ("MALLOC_PERTURB_");

  for (int i = 0; i < 2; i++)
    {
      resting[i] = launch (argv[1 + i], TRUE);
      samples[i] = g_array_new (FALSE, FALSE, sizeof (double));
    }
  for (int run = 0; run < 2 * N_RUNS; run++)
    {
      Costs costs = launch (argv[1 + run % 2], FALSE);

      g_array_append_val (samples[run % 2], costs.seconds);
      if (run % 2 == 1)
        g_array_append_val (answers, costs.answer_seconds);
    }
  for (int i = 0; i < 2; i++)
    {
      seconds[i] = bench_percentile (samples[i], 0.5);
      g_array_unref (samples[i]);
    }

  bench_report_cost ("First frame of an empty libadwaita window", 1000 * seconds[0], "ms", 0);
  bench_report_cost ("First frame of Ducat", 1000 * seconds[1], "ms", 0);
  bench_report_cost ("First frame, against the empty window", seconds[1] / seconds[0], "times",
                     1.3);
  bench_report_cost ("First frame with the answer in it", 1000 * bench_percentile (answers, 0.5),
                     "ms", 0);
  bench_report_cost ("Memory of the empty window", resting[0].megabytes, "MB", 0);
  bench_report_cost ("Memory beyond the empty window's",
                     resting[1].megabytes - resting[0].megabytes, "MB", 30);
  bench_report_cost ("Processor time in an idle second", resting[1].idle_milliseconds, "ms", 0.1);
  return 0;
}
