/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ducat.h"

#define DUCAT_TYPE_ATLAS_RECORDS (ducat_atlas_records_get_type ())

/* The games that stand out in an atlas. It emits "chosen" with a DucatAtlasGame. */
G_DECLARE_FINAL_TYPE (DucatAtlasRecords, ducat_atlas_records, DUCAT, ATLAS_RECORDS, GtkBox)

void ducat_atlas_records_show (DucatAtlasRecords *self, DucatAtlas *atlas,
                               DucatAtlasMeasure measure);
