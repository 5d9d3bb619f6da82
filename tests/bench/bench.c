/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>
#include <string.h>
#include <time.h>

#include "bench.h"

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return now.tv_sec + now.tv_nsec * 1e-9;
}

double
bench_cpu_seconds (void)
{
  return read_clock (CLOCK_THREAD_CPUTIME_ID);
}

double
bench_wall_seconds (void)
{
  return read_clock (CLOCK_MONOTONIC);
}

double
bench_peak_megabytes (void)
{
  /* getrusage() would count the program that started this one. */
  g_autofree char *status = NULL;
  const char *line = g_file_get_contents ("/proc/self/status", &status, NULL, NULL)
                         ? strstr (status, "VmHWM:")
                         : NULL;

  g_assert (line != NULL);
  return g_ascii_strtod (line + strlen ("VmHWM:"), NULL) / 1024;
}

static int
compare_samples (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
bench_percentile (GArray *samples, double share)
{
  g_assert (samples->len > 0);

  g_array_sort (samples, compare_samples);
  return g_array_index (samples, double, (guint) ceil (share * samples->len) - 1);
}

static void
end_row (double target, const char *unit, gboolean met)
{
  if (target > 0)
    g_print ("  (target %g%s: %s)", target, unit, met ? "met" : "MISSED");
  g_print ("\n");
}

void
bench_report_ratio (const char *job, double baseline_seconds, double seconds, double target)
{
  double ratio = baseline_seconds / seconds;

  g_print ("%-60s %9.1fx  %.4g s against %.4g s", job, ratio, seconds, baseline_seconds);
  end_row (target, "x", ratio >= target);
}

void
bench_report_cost (const char *job, double cost, const char *unit, double target)
{
  g_autofree char *spaced_unit = g_strconcat (" ", unit, NULL);

  g_print ("%-60s %9.3g %s", job, cost, unit);
  end_row (target, spaced_unit, cost <= target);
}
