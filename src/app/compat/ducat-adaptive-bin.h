/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define DUCAT_TYPE_ADAPTIVE_BIN (ducat_adaptive_bin_get_type ())

/* Holds a window's content, lets it shrink to a phone's width, and tells how much room there is:
 * "collapsed" when a sidebar no longer fits, and "narrow" when a header bar's switcher does not. */
G_DECLARE_FINAL_TYPE (DucatAdaptiveBin, ducat_adaptive_bin, DUCAT, ADAPTIVE_BIN, GtkWidget)
