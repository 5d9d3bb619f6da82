/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define DUCAT_TYPE_ZOOM_BUTTONS (ducat_zoom_buttons_get_type ())

/* Zoom Out and Zoom In for its "canvas", and Fit when "show-fit" is set. */
G_DECLARE_FINAL_TYPE (DucatZoomButtons, ducat_zoom_buttons, DUCAT, ZOOM_BUTTONS, GtkBox)
