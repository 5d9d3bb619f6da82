/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define DUCAT_TYPE_COVER (ducat_cover_get_type ())

/* Shows its "content", or, while answers are hidden, a button with "label" that reveals it. */
G_DECLARE_FINAL_TYPE (DucatCover, ducat_cover, DUCAT, COVER, GtkBox)

/* Conceals the content of every cover in @widget, or ends that. */
void ducat_covers_set_hiding (GtkWidget *widget, gboolean is_hiding);

void ducat_cover_reveal (DucatCover *self);
/* Conceals it again if answers are hidden. */
void ducat_cover_reset (DucatCover *self);
