/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat-page.h"

/* Keeps the tabs as they are left, in one file that is rewritten soon after each change, so that a
 * crash loses nothing. */
typedef struct _DucatKeeper DucatKeeper;

DucatKeeper *ducat_keeper_new (AdwViewStack *tabs);
/* Writes what is pending, and waits for it. */
void ducat_keeper_free (DucatKeeper *self);

/* Gives a new tab the work that it was left with, or its first example, and follows it from then
 * on. */
void ducat_keeper_restore (DucatKeeper *self, DucatPage *page);
/* Call once every tab is restored. */
void ducat_keeper_restore_tab (DucatKeeper *self);
