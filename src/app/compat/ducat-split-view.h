/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A sidebar beside the content, or over it when collapsed. It has a "content" property. */
GtkWidget *ducat_split_view_new (void);
void ducat_split_view_set_sidebar (GtkWidget *view, GtkWidget *sidebar);

/* Has the view follow @source's "collapsed", and share its "show-sidebar". */
void ducat_split_view_bind (GtkWidget *view, gpointer source);
