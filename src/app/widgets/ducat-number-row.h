/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "widgets/ducat-number-entry.h"

#define DUCAT_TYPE_NUMBER_ROW (ducat_number_row_get_type ())

/* A list row with a "title", a number entry, and the entry's problem beneath. */
G_DECLARE_FINAL_TYPE (DucatNumberRow, ducat_number_row, DUCAT, NUMBER_ROW, AdwPreferencesRow)

DucatNumberEntry *ducat_number_row_get_entry (DucatNumberRow *self);
void ducat_number_row_add_suffix (DucatNumberRow *self, GtkWidget *widget);
