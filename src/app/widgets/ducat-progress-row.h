/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ducat.h"

#define DUCAT_TYPE_PROGRESS_ROW (ducat_progress_row_get_type ())

/* A progress bar and Stop, shown while an analysis has been busy for long enough to notice. It
 * emits "stop", and "resume" from the Continue button that it shows while stopped. */
G_DECLARE_FINAL_TYPE (DucatProgressRow, ducat_progress_row, DUCAT, PROGRESS_ROW, GtkBox)

/* Also ends the stopped state. */
void ducat_progress_row_set_analysis (DucatProgressRow *self, gpointer analysis);
void ducat_progress_row_set_stopped (DucatProgressRow *self, gboolean stopped);
