/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The calling thread's processor time, which other programs disturb less than the clock. */
double bench_cpu_seconds (void);
double bench_wall_seconds (void);
double bench_peak_megabytes (void);

/* The value that @share of the samples, which are doubles, do not exceed. Sorts them. */
double bench_percentile (GArray *samples, double share);

/* Each prints one row. A @target of 0 reports the figure without judging it. */
void bench_report_ratio (const char *job, double baseline_seconds, double seconds, double target);
void bench_report_cost (const char *job, double cost, const char *unit, double target);
