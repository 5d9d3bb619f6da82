/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "bag/ducat-bag-results.h"

#define DUCAT_TYPE_BAG_EXPLORER (ducat_bag_explorer_get_type ())

/* The tree, its outline and the inspector, which share one selection. Its actions are tree.fit,
 * tree.unfold, tree.fold, tree.next-open, tree.compare and tree.play. */
G_DECLARE_FINAL_TYPE (DucatBagExplorer, ducat_bag_explorer, DUCAT, BAG_EXPLORER, AdwBin)

/* @results must have a tree. */
void ducat_bag_explorer_show (DucatBagExplorer *self, DucatBagResults *results);
/* The path to the selection. */
const char *ducat_bag_explorer_get_path (DucatBagExplorer *self);
