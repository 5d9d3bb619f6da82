/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui.h"

/* Goes through every screen, at any size and in any language, and calls @inspect on each. */
void tour_run (void (*inspect) (const char *screen));
