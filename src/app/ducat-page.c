/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "compat/ducat-split-view.h"
#include "ducat-page.h"
#include "ducat-util.h"

typedef struct
{
  AdwToastOverlay *toasts;
  AdwToast *toast;
  GtkWidget *split_view;

  DucatHistory *history;
  GObject *state;
  GArray *examples;
  gboolean hide_answers;
} DucatPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (DucatPage, ducat_page, ADW_TYPE_BIN)

enum
{
  PROP_STATE = 1,
  PROP_HIDE_ANSWERS,
  PROP_SIDEBAR,
  PROP_CONTENT,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint conceal_signal;

DucatPage *
ducat_page_of (gpointer widget)
{
  return DUCAT_PAGE (gtk_widget_get_ancestor (widget, DUCAT_TYPE_PAGE));
}

static void
set_state (DucatPage *self, GObject *state)
{
  DucatPagePrivate *priv = ducat_page_get_instance_private (self);
  DucatPageClass *klass = DUCAT_PAGE_GET_CLASS (self);
  g_autoptr (GObject) before = priv->state;

  priv->state = g_object_ref (state);
  if (priv->hide_answers && before != NULL && !klass->is_same_puzzle (before, state))
    g_signal_emit (self, conceal_signal, 0);
  klass->state_changed (self, before);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STATE]);
}

/* A toast's Undo must never undo a later step. */
static void
dismiss_toast (DucatPage *self)
{
  DucatPagePrivate *priv = ducat_page_get_instance_private (self);

  if (priv->toast != NULL)
    adw_toast_dismiss (priv->toast);
}

static void
toast_dismissed_cb (DucatPage *self, AdwToast *toast)
{
  DucatPagePrivate *priv = ducat_page_get_instance_private (self);

  if (priv->toast == toast)
    g_clear_object (&priv->toast);
}

static AdwToast *
show_toast (DucatPage *self, const char *message)
{
  DucatPagePrivate *priv = ducat_page_get_instance_private (self);
  g_autofree char *markup = g_markup_escape_text (message, -1);

  dismiss_toast (self);
  g_clear_object (&priv->toast);
  priv->toast = adw_toast_new (markup);
  g_signal_connect_object (priv->toast, "dismissed", G_CALLBACK (toast_dismissed_cb), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (priv->toasts, g_object_ref (priv->toast));
  return priv->toast;
}

void
ducat_page_attach (DucatPage *self, GtkWindow *window, DucatHistory *history)
{
  DucatPagePrivate *priv = ducat_page_get_instance_private (self);

  priv->history = g_object_ref (history);
  g_signal_connect_object (history, "changed", G_CALLBACK (dismiss_toast), self, G_CONNECT_SWAPPED);
  ducat_split_view_bind (priv->split_view, window);
  g_object_bind_property (window, "hide-answers", self, "hide-answers", G_BINDING_SYNC_CREATE);

  DUCAT_PAGE_GET_CLASS (self)->add_examples (self);
  set_state (self, g_array_index (priv->examples, DucatExample, 0).state);
}

gpointer
ducat_page_get_state (DucatPage *self)
{
  DucatPagePrivate *priv = ducat_page_get_instance_private (self);

  return priv->state;
}

void
ducat_page_edit (DucatPage *self, gpointer state, const char *merge_key)
{
  DucatPagePrivate *priv = ducat_page_get_instance_private (self);

  ducat_history_edit (priv->history, self, state, merge_key);
}

void
ducat_page_replace (DucatPage *self, gpointer state, const char *message)
{
  ducat_page_edit (self, state, NULL);
  g_object_set (show_toast (self, message), "button-label",
                _("_Undo"), "action-name", "win.undo", NULL);
}

void
ducat_page_amend (DucatPage *self, gpointer state)
{
  DucatPagePrivate *priv = ducat_page_get_instance_private (self);

  ducat_history_amend (priv->history, self, state);
}

void
ducat_page_toast (DucatPage *self, const char *message)
{
  show_toast (self, message);
}

void
ducat_page_add_example (DucatPage *self, const char *title, const char *statement, gpointer state)
{
  DucatExample example = { title, statement, state };

  g_array_append_val (ducat_page_get_examples (self), example);
}

GArray *
ducat_page_get_examples (DucatPage *self)
{
  DucatPagePrivate *priv = ducat_page_get_instance_private (self);

  return priv->examples;
}

const char *
ducat_page_get_statement (DucatPage *self)
{
  DucatPagePrivate *priv = ducat_page_get_instance_private (self);

  for (guint i = 0; i < priv->examples->len; i++)
    {
      DucatExample *example = &g_array_index (priv->examples, DucatExample, i);

      if (DUCAT_PAGE_GET_CLASS (self)->is_same_puzzle (priv->state, example->state))
        return example->statement;
    }
  return NULL;
}

gboolean
ducat_page_get_hide_answers (DucatPage *self)
{
  DucatPagePrivate *priv = ducat_page_get_instance_private (self);

  return priv->hide_answers;
}

static void
ducat_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_STATE)
    g_value_set_object (value, ducat_page_get_state (DUCAT_PAGE (object)));
  else
    g_value_set_boolean (value, ducat_page_get_hide_answers (DUCAT_PAGE (object)));
}

static void
ducat_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DucatPage *self = DUCAT_PAGE (object);
  DucatPagePrivate *priv = ducat_page_get_instance_private (self);

  switch (id)
    {
    case PROP_STATE:
      set_state (self, g_value_get_object (value));
      break;
    case PROP_HIDE_ANSWERS:
      priv->hide_answers = g_value_get_boolean (value);
      g_signal_emit (self, conceal_signal, 0);
      g_object_notify_by_pspec (object, pspec);
      break;
    case PROP_SIDEBAR:
      ducat_split_view_set_sidebar (priv->split_view, g_value_get_object (value));
      break;
    default:
      g_object_set_property (G_OBJECT (priv->split_view), "content", value);
    }
}

static void
clear_example (gpointer data)
{
  g_object_unref (((DucatExample *) data)->state);
}

static void
ducat_page_finalize (GObject *object)
{
  DucatPagePrivate *priv = ducat_page_get_instance_private (DUCAT_PAGE (object));

  g_clear_object (&priv->toast);
  g_clear_object (&priv->history);
  g_clear_object (&priv->state);
  g_array_unref (priv->examples);

  G_OBJECT_CLASS (ducat_page_parent_class)->finalize (object);
}

static void
ducat_page_class_init (DucatPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ducat_page_get_property;
  object_class->set_property = ducat_page_set_property;
  object_class->finalize = ducat_page_finalize;

  props[PROP_STATE] =
      g_param_spec_object ("state", NULL, NULL, G_TYPE_OBJECT, DUCAT_PARAM_READWRITE);
  props[PROP_HIDE_ANSWERS] =
      g_param_spec_boolean ("hide-answers", NULL, NULL, FALSE, DUCAT_PARAM_READWRITE);
  props[PROP_SIDEBAR] =
      g_param_spec_object ("sidebar", NULL, NULL, GTK_TYPE_WIDGET, DUCAT_PARAM_WRITABLE);
  props[PROP_CONTENT] =
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, DUCAT_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);

  conceal_signal = g_signal_new ("conceal", DUCAT_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ducat_page_init (DucatPage *self)
{
  DucatPagePrivate *priv = ducat_page_get_instance_private (self);

  priv->examples = g_array_new (FALSE, FALSE, sizeof (DucatExample));
  g_array_set_clear_func (priv->examples, clear_example);

  priv->split_view = ducat_split_view_new ();
  priv->toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", priv->split_view, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (priv->toasts));
}
