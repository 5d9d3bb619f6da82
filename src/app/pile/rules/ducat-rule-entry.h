/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ducat.h"

/* Underlines the part of an entry's text that @error is about and shows the message in @label, or
 * clears both when @error is NULL. */
void ducat_rule_entry_mark_error (GtkEntry *entry, GtkLabel *label, const GError *error,
                                  DucatSpan where);
/* The same, and it dims or restores the tab's answers. */
void ducat_rule_entry_show_error (GtkEntry *entry, GtkLabel *label, const GError *error,
                                  DucatSpan where);
/* Sets the text unless it is that already, which would move the cursor. */
void ducat_rule_entry_set_text (GtkEntry *entry, const char *text);
