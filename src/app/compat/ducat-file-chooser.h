/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Called only if the user picks a file. */
typedef void (*DucatFileChosen) (gpointer widget, GFile *file);

/* Each goes through the portal where there is one. @filters has the usual one first, or is NULL. */
void ducat_choose_file_to_open (gpointer widget, const char *title, GListModel *filters,
                                DucatFileChosen chosen);
void ducat_choose_file_to_save (gpointer widget, const char *title, const char *name,
                                GListModel *filters, DucatFileChosen chosen);
