/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui.h"

/* Runs a program to its end while the window stays alive. */
void ui_run (const char *const *argv);
