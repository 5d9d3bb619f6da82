/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bag/ducat-bag-game.h"

G_BEGIN_DECLS

#define DUCAT_TYPE_BAG_STATE (ducat_bag_state_get_type ())

DUCAT_API
G_DECLARE_FINAL_TYPE (DucatBagState, ducat_bag_state, DUCAT, BAG_STATE, GObject)

struct _DucatBagState
{
  GObject parent_instance;

  DucatBagRules *rules;
  DucatBagDraft *draft;
  DucatBagGame *game;
};

DUCAT_API DucatBagState *ducat_bag_state_new (DucatBagRules *rules, DucatBagDraft *draft,
                                              DucatBagGame *game);

G_END_DECLS
