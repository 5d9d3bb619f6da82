/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "export/ducat-sheet.h"

/* Takes @sheet. */
GtkPrintOperation *ducat_print_operation_new (DucatSheet *sheet, const char *title);
