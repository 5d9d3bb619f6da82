/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ducat-analysis-private.h"

/**
 * DucatAnalysis:
 *
 * The work on one immutable set of rules.
 *
 * Each long call has a blocking form, which any thread may use, and an asynchronous one. Start an
 * analysis's asynchronous calls from one main context: its signals are emitted there.
 */

#define PROGRESS_INTERVAL_MS 80

typedef struct
{
  GMutex lock;
  GQueue jobs; /* oldest first, under the lock */

  guint n_tasks;
  GSource *ticker;
} DucatAnalysisPrivate;

typedef struct
{
  DucatWorkFunc work;
  gpointer data;
  GDestroyNotify free_data;
  GDestroyNotify free_result;
  GAsyncReadyCallback callback;
  gpointer user_data;
} Call;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (DucatAnalysis, ducat_analysis, G_TYPE_OBJECT)

enum
{
  PROP_BUSY = 1,
  PROP_STEPS,
  PROP_FRACTION,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint progress_signal;

static void
cancelled_cb (GCancellable *cancellable, DucatJob *job)
{
  atomic_store (&job->watch.stop, true);
}

DucatJob *
ducat_job_begin (gpointer analysis, GCancellable *cancellable)
{
  DucatAnalysisPrivate *priv = ducat_analysis_get_instance_private (analysis);
  DucatJob *job = g_new0 (DucatJob, 1);

  job->analysis = analysis;
  job->cancellable = cancellable;
  if (cancellable != NULL)
    job->cancelled_id = g_cancellable_connect (cancellable, G_CALLBACK (cancelled_cb), job, NULL);

  g_mutex_lock (&priv->lock);
  g_queue_push_tail (&priv->jobs, job);
  g_mutex_unlock (&priv->lock);
  return job;
}

void
ducat_job_end (DucatJob *job)
{
  DucatAnalysisPrivate *priv = ducat_analysis_get_instance_private (job->analysis);

  g_mutex_lock (&priv->lock);
  g_queue_remove (&priv->jobs, job);
  g_mutex_unlock (&priv->lock);

  g_cancellable_disconnect (job->cancellable, job->cancelled_id);
  g_free (job);
}

static gboolean
tick_cb (gpointer data)
{
  g_object_notify_by_pspec (data, props[PROP_STEPS]);
  g_object_notify_by_pspec (data, props[PROP_FRACTION]);
  g_signal_emit (data, progress_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
free_call (gpointer data)
{
  Call *call = data;

  if (call->free_data != NULL)
    call->free_data (call->data);
  g_free (call);
}

static void
run_call (GTask *task, gpointer analysis, gpointer data, GCancellable *cancellable)
{
  Call *call = data;
  GError *error = NULL;
  gpointer result;

  if (g_task_return_error_if_cancelled (task))
    return;

  result = call->work (analysis, call->data, cancellable, &error);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, call->free_result);
}

static void
call_done_cb (GObject *object, GAsyncResult *result, gpointer data)
{
  DucatAnalysisPrivate *priv = ducat_analysis_get_instance_private (DUCAT_ANALYSIS (object));
  Call *call = data;

  /* The caller goes first, so that a call which it chains to this one keeps the analysis busy. */
  if (call->callback != NULL)
    call->callback (object, result, call->user_data);

  if (--priv->n_tasks == 0)
    {
      g_source_destroy (priv->ticker);
      g_clear_pointer (&priv->ticker, g_source_unref);
      g_object_notify_by_pspec (object, props[PROP_BUSY]);
    }
}

void
ducat_analysis_run_async (gpointer analysis, gpointer source_tag, DucatWorkFunc work, gpointer data,
                          GDestroyNotify free_data, GDestroyNotify free_result,
                          GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  DucatAnalysisPrivate *priv = ducat_analysis_get_instance_private (analysis);
  Call *call = g_new (Call, 1);
  g_autoptr (GTask) task = g_task_new (analysis, cancellable, call_done_cb, call);

  *call = (Call){ work, data, free_data, free_result, callback, user_data };
  (g_task_set_source_tag) (task, source_tag);
  g_task_set_task_data (task, call, free_call);
  g_task_run_in_thread (task, run_call);

  if (priv->n_tasks++ == 0)
    {
      priv->ticker = g_timeout_source_new (PROGRESS_INTERVAL_MS);
      g_source_set_callback (priv->ticker, tick_cb, analysis, NULL);
      g_source_attach (priv->ticker, g_task_get_context (task));
      g_object_notify_by_pspec (analysis, props[PROP_BUSY]);
    }
}

gpointer
ducat_analysis_run_finish (gpointer analysis, gpointer source_tag, GAsyncResult *result,
                           GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, analysis), NULL);
  g_return_val_if_fail (g_async_result_is_tagged (result, source_tag), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

/**
 * ducat_analysis_get_busy:
 * @self: an analysis
 *
 * Reads [property@Ducat.Analysis:busy].
 *
 * Returns: whether an asynchronous call is running
 */
gboolean
ducat_analysis_get_busy (DucatAnalysis *self)
{
  DucatAnalysisPrivate *priv = ducat_analysis_get_instance_private (self);

  g_return_val_if_fail (DUCAT_IS_ANALYSIS (self), FALSE);

  return priv->n_tasks > 0;
}

/* The oldest call speaks for the analysis, unless it has yet to report. */
static void
read_progress (DucatAnalysis *self, guint64 *done, guint64 *total)
{
  DucatAnalysisPrivate *priv = ducat_analysis_get_instance_private (self);

  *done = *total = 0;
  g_mutex_lock (&priv->lock);
  for (GList *link = priv->jobs.head; link != NULL && *done == 0; link = link->next)
    {
      DucatJob *job = link->data;

      *done = job->watch.done;
      *total = job->watch.total;
    }
  g_mutex_unlock (&priv->lock);
}

/**
 * ducat_analysis_get_steps:
 * @self: an analysis
 *
 * Reads [property@Ducat.Analysis:steps], from any thread.
 *
 * Returns: the steps made so far
 */
guint64
ducat_analysis_get_steps (DucatAnalysis *self)
{
  guint64 done, total;

  g_return_val_if_fail (DUCAT_IS_ANALYSIS (self), 0);

  read_progress (self, &done, &total);
  return done;
}

/**
 * ducat_analysis_get_fraction:
 * @self: an analysis
 *
 * Reads [property@Ducat.Analysis:fraction], from any thread.
 *
 * Returns: the share that is done, or −1
 */
double
ducat_analysis_get_fraction (DucatAnalysis *self)
{
  guint64 done, total;

  g_return_val_if_fail (DUCAT_IS_ANALYSIS (self), -1);

  read_progress (self, &done, &total);
  return total > 0 ? MIN (1, (double) done / total) : -1;
}

static void
ducat_analysis_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  DucatAnalysis *self = DUCAT_ANALYSIS (object);

  switch (id)
    {
    case PROP_BUSY:
      g_value_set_boolean (value, ducat_analysis_get_busy (self));
      break;
    case PROP_STEPS:
      g_value_set_uint64 (value, ducat_analysis_get_steps (self));
      break;
    case PROP_FRACTION:
      g_value_set_double (value, ducat_analysis_get_fraction (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ducat_analysis_finalize (GObject *object)
{
  DucatAnalysisPrivate *priv = ducat_analysis_get_instance_private (DUCAT_ANALYSIS (object));

  g_mutex_clear (&priv->lock);

  G_OBJECT_CLASS (ducat_analysis_parent_class)->finalize (object);
}

static void
ducat_analysis_class_init (DucatAnalysisClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ducat_analysis_get_property;
  object_class->finalize = ducat_analysis_finalize;

  /**
   * DucatAnalysis:busy:
   *
   * Whether an asynchronous call is running.
   */
  props[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);

  /**
   * DucatAnalysis:steps:
   *
   * How far the oldest running call has come: piles, states or games. It is 0 when none runs.
   */
  props[PROP_STEPS] = g_param_spec_uint64 ("steps", NULL, NULL, 0, G_MAXUINT64, 0, flags);

  /**
   * DucatAnalysis:fraction:
   *
   * The share of that call that is done, or −1 when its length is unknown.
   */
  props[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, -1, 1, -1, flags);

  g_object_class_install_properties (object_class, N_PROPS, props);

  /**
   * DucatAnalysis::progress:
   *
   * Emitted about twelve times a second while the analysis is busy.
   */
  progress_signal = g_signal_new ("progress", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_FIRST,
                                  G_STRUCT_OFFSET (DucatAnalysisClass, progress), NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void
ducat_analysis_init (DucatAnalysis *self)
{
  DucatAnalysisPrivate *priv = ducat_analysis_get_instance_private (self);

  g_mutex_init (&priv->lock);
}
