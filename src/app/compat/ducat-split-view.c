/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "compat/ducat-split-view.h"

#define SIDEBAR_WIDTH 300

#if ADW_CHECK_VERSION(1, 4, 0)

GtkWidget *
ducat_split_view_new (void)
{
  return g_object_new (ADW_TYPE_OVERLAY_SPLIT_VIEW, "min-sidebar-width", (double) SIDEBAR_WIDTH,
                       "max-sidebar-width", (double) SIDEBAR_WIDTH, "pin-sidebar", TRUE, NULL);
}

void
ducat_split_view_set_sidebar (GtkWidget *view, GtkWidget *sidebar)
{
  adw_overlay_split_view_set_sidebar (ADW_OVERLAY_SPLIT_VIEW (view), sidebar);
}

void
ducat_split_view_bind (GtkWidget *view, gpointer source)
{
  g_object_bind_property (source, "collapsed", view, "collapsed", G_BINDING_SYNC_CREATE);
  g_object_bind_property (source, "show-sidebar", view, "show-sidebar",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}

#else

GtkWidget *
ducat_split_view_new (void)
{
  return g_object_new (ADW_TYPE_FLAP, "separator", gtk_separator_new (GTK_ORIENTATION_VERTICAL),
                       "locked", TRUE, "fold-duration", 0, "swipe-to-open", FALSE, NULL);
}

void
ducat_split_view_set_sidebar (GtkWidget *view, GtkWidget *sidebar)
{
  gtk_widget_set_size_request (sidebar, SIDEBAR_WIDTH, -1);
  gtk_widget_set_hexpand (sidebar, FALSE);
  gtk_widget_add_css_class (sidebar, "flap-sidebar");
  adw_flap_set_flap (ADW_FLAP (view), sidebar);
}

static gboolean
to_fold_policy (GBinding *binding, const GValue *collapsed, GValue *policy, gpointer data)
{
  g_value_set_enum (policy, g_value_get_boolean (collapsed) ? ADW_FLAP_FOLD_POLICY_ALWAYS
                                                            : ADW_FLAP_FOLD_POLICY_NEVER);
  return TRUE;
}

void
ducat_split_view_bind (GtkWidget *view, gpointer source)
{
  g_object_bind_property_full (source, "collapsed", view, "fold-policy", G_BINDING_SYNC_CREATE,
                               to_fold_policy, NULL, NULL, NULL);
  g_object_bind_property (source, "show-sidebar", view, "reveal-flap",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}

#endif
