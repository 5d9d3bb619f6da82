/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/ducat-export.h"

/* A finished sheet as SVG, PDF or PNG, within the sizes that cairo can make. */
GBytes *ducat_picture_render (const DucatSheet *sheet, DucatFormat format, gboolean letter,
                              GCancellable *cancellable, GError **error);
