/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench.h"
#include "ducat.h"
#include "textbook.h"

#define MAX_MOVE 200

/* Threads are timed by the clock, which other programs disturb: take the best of many runs. */
#define RUNS 15

static double
time_textbook (double *mean_period)
{
  double start = bench_cpu_seconds ();
  Textbook book = { 0 };
  guint64 n_games = 0;
  guint64 sum = 0;

  for (uint32_t a = 1; a <= MAX_MOVE; a++)
    for (uint32_t b = a + 1; b <= MAX_MOVE; b++)
      for (uint32_t c = b + 1; c <= MAX_MOVE; c++, n_games++)
        sum += textbook_find_period (&book, (uint32_t[]){ a, b, c }, 3).period;

  textbook_clear (&book);
  *mean_period = (double) sum / (double) n_games;
  return bench_cpu_seconds () - start;
}

static double
time_sweep (guint n_threads, double mean_period)
{
  g_autoptr (DucatFamily) family = ducat_family_new_all_sets (3, MAX_MOVE, NULL);
  g_autoptr (DucatSweep) sweep = ducat_sweep_new (family, DUCAT_LAST_MOVE_WINS);
  double start = bench_wall_seconds ();

  ducat_sweep_set_n_threads (sweep, n_threads);
  ducat_sweep_run (sweep, NULL, NULL, NULL, NULL);
  g_assert_cmpfloat (ducat_sweep_get_mean_period (sweep), ==, mean_period);
  return bench_wall_seconds () - start;
}

int
main (void)
{
  double mean_period;
  double baseline = time_textbook (&mean_period);
  double best[] = { G_MAXDOUBLE, G_MAXDOUBLE };

  for (guint run = 0; run < 2 * RUNS; run++)
    {
      double seconds = time_sweep (1 + run % 2, mean_period);

      best[run % 2] = MIN (best[run % 2], seconds);
    }

  bench_report_ratio ("All three-move sets up to 200, on one core", baseline, best[0], 0);
  bench_report_ratio ("All three-move sets up to 200, on two cores", baseline, best[1], 20);
  bench_report_ratio ("Two cores against one", best[0], best[1], 1.8);
  bench_report_cost ("Peak memory of those sweeps", bench_peak_megabytes (), "MB", 0);
  return 0;
}
