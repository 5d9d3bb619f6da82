/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pile/ducat-pile-view.h"
#include "pile/ducat-pile-page.h"

typedef struct
{
  DucatPileModel *model;
  DucatPileChanges pending;
  gboolean is_updating;
  gboolean has_progress;
} DucatPileViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (DucatPileView, ducat_pile_view, GTK_TYPE_BOX)

static void
changed_cb (DucatPileView *self, DucatPileChanges changes)
{
  DucatPileViewPrivate *priv = ducat_pile_view_get_instance_private (self);

  priv->pending |= changes;
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || priv->is_updating ||
      ducat_pile_model_get_match (priv->model) == NULL)
    return;

  priv->is_updating = TRUE;
  while ((changes = priv->pending) != 0)
    {
      priv->pending = 0;
      DUCAT_PILE_VIEW_GET_CLASS (self)->update (self, priv->model, changes);
    }
  priv->is_updating = FALSE;
}

gboolean
ducat_pile_view_is_updating (gpointer self)
{
  DucatPileViewPrivate *priv = ducat_pile_view_get_instance_private (self);

  return priv->is_updating || priv->model == NULL;
}

void
ducat_pile_view_show_progress (gpointer self, DucatProgressRow *progress, DucatPileChanges changes)
{
  DucatPileViewPrivate *priv = ducat_pile_view_get_instance_private (self);

  if (!priv->has_progress)
    {
      g_signal_connect_object (progress, "stop", G_CALLBACK (ducat_pile_model_stop), priv->model,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (progress, "resume", G_CALLBACK (ducat_pile_model_resume),
                               priv->model, G_CONNECT_SWAPPED);
      priv->has_progress = TRUE;
    }
  if (changes & (DUCAT_CHANGED_GAME | DUCAT_CHANGED_RESUMED))
    ducat_progress_row_set_analysis (progress, ducat_pile_model_get_analysis (priv->model));
  ducat_progress_row_set_stopped (progress, ducat_pile_model_is_stopped (priv->model));
}

static void
ducat_pile_view_map (GtkWidget *widget)
{
  DucatPileView *self = DUCAT_PILE_VIEW (widget);
  DucatPileViewPrivate *priv = ducat_pile_view_get_instance_private (self);

  GTK_WIDGET_CLASS (ducat_pile_view_parent_class)->map (widget);

  if (priv->model == NULL)
    {
      priv->model = ducat_pile_model_of (self);
      priv->pending = DUCAT_CHANGED_ALL;
      g_signal_connect_object (priv->model, "changed", G_CALLBACK (changed_cb), self,
                               G_CONNECT_SWAPPED);
    }
  /* A stop elsewhere may have cut its work short. */
  changed_cb (self, ducat_pile_model_is_stopped (priv->model) ? DUCAT_CHANGED_MATCH : 0);
}

static void
ducat_pile_view_class_init (DucatPileViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = ducat_pile_view_map;
}

static void
ducat_pile_view_init (DucatPileView *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}
