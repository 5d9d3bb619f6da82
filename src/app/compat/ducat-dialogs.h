/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A row of the shortcuts dialog, or a section's heading when it has no keys. */
typedef struct
{
  const char *title;
  const char *keys; /* accelerators, with spaces between them */
} DucatShortcut;

/* Shows @content over @parent, below a header bar with @heading in it. Esc closes it. */
void ducat_dialogs_show (GtkWindow *parent, const char *title, GtkWidget *heading,
                         GtkWidget *content);
void ducat_dialogs_show_shortcuts (GtkWindow *parent, const DucatShortcut *shortcuts,
                                   gsize n_shortcuts);
