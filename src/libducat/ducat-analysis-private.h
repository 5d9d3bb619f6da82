/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat-analysis.h"
#include "watch.h"

/* One blocking call. While it lives, its watch follows the cancellable and feeds the analysis's
 * progress. */
typedef struct
{
  Watch watch;
  DucatAnalysis *analysis;
  GCancellable *cancellable;
  gulong cancelled_id;
} DucatJob;

DucatJob *ducat_job_begin (gpointer analysis, GCancellable *cancellable);
void ducat_job_end (DucatJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DucatJob, ducat_job_end)

/* Returns the result, or NULL with an error. It runs on a worker thread. */
typedef gpointer (*DucatWorkFunc) (gpointer analysis, gpointer data, GCancellable *cancellable,
                                   GError **error);

/* The asynchronous form of a blocking call. A cancelled call never delivers a result. */
void ducat_analysis_run_async (gpointer analysis, gpointer source_tag, DucatWorkFunc work,
                               gpointer data, GDestroyNotify free_data, GDestroyNotify free_result,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer user_data);
gpointer ducat_analysis_run_finish (gpointer analysis, gpointer source_tag, GAsyncResult *result,
                                    GError **error);
