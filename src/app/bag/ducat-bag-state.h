/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat.h"

#define DUCAT_TYPE_BAG_STATE (ducat_bag_state_get_type ())

/* All that a user would save of the Magic Bag tab. It is immutable. */
G_DECLARE_FINAL_TYPE (DucatBagState, ducat_bag_state, DUCAT, BAG_STATE, GObject)

struct _DucatBagState
{
  GObject parent_instance;

  DucatBagRules *rules;
  DucatBagDraft *draft; /* the tests that the user chose, or NULL */
  DucatBagGame *game;   /* or NULL */
};

DucatBagState *ducat_bag_state_new (DucatBagRules *rules, DucatBagDraft *draft, DucatBagGame *game);
