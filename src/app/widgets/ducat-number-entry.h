/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ducat.h"

#define DUCAT_TYPE_NUMBER_ENTRY (ducat_number_entry_get_type ())

/* A whole number of any size, typed or stepped with − and +; a spin button holds only a double.
 *
 * Properties: "name-text" for screen readers, "minimum", "maximum" (0 for none), "show-steps",
 * "width-chars", and "problem": why the text is no such number, or NULL.
 * It emits "edited" when the user makes a valid value, and "activated" for Enter on one. */
G_DECLARE_FINAL_TYPE (DucatNumberEntry, ducat_number_entry, DUCAT, NUMBER_ENTRY, GtkBox)

/* The last valid value. */
DucatNumber *ducat_number_entry_get_value (DucatNumberEntry *self);
/* Keeps the user's spelling when it means @value already. */
void ducat_number_entry_set_value (DucatNumberEntry *self, DucatNumber *value);
gint64 ducat_number_entry_get_int (DucatNumberEntry *self);
void ducat_number_entry_set_int (DucatNumberEntry *self, guint64 value);
const char *ducat_number_entry_get_problem (DucatNumberEntry *self);
