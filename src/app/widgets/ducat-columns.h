/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define DUCAT_TYPE_COLUMNS (ducat_columns_get_type ())

/* Sets its children side by side, or one above the other when it is narrower than "break-width" (in
 * units of text) or than they need. Side by side, those with hexpand share the spare width. */
G_DECLARE_FINAL_TYPE (DucatColumns, ducat_columns, DUCAT, COLUMNS, GtkWidget)
