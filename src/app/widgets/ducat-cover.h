/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define DUCAT_TYPE_COVER (ducat_cover_get_type ())

/* Shows its "content", or, while the page hides answers, a button with "label" that reveals it. */
G_DECLARE_FINAL_TYPE (DucatCover, ducat_cover, DUCAT, COVER, GtkBox)

void ducat_cover_reveal (DucatCover *self);
/* Conceals it again if the page hides answers. */
void ducat_cover_reset (DucatCover *self);
