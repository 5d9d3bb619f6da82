/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ducat.h"

#define DUCAT_TYPE_FAMILY_EDITOR (ducat_family_editor_get_type ())

/* A family as text or from presets, with a range for each letter. It emits "edited" for each of
 * the user's changes. */
G_DECLARE_FINAL_TYPE (DucatFamilyEditor, ducat_family_editor, DUCAT, FAMILY_EDITOR, GtkBox)

/* The first preset, for a document without a map. */
DucatFamily *ducat_family_new_default (void);

void ducat_family_editor_set_family (DucatFamilyEditor *self, DucatFamily *family);
/* Returns NULL, and shows why, while what the user wrote is no family. */
DucatFamily *ducat_family_editor_read (DucatFamilyEditor *self);
void ducat_family_editor_show_problem (DucatFamilyEditor *self, const char *problem);
