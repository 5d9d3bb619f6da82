/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bag/ducat-bag-state.h"

/**
 * DucatBagState:
 *
 * An immutable magic bag with what its user did to it: the tests they chose, and a game.
 */

G_DEFINE_FINAL_TYPE (DucatBagState, ducat_bag_state, G_TYPE_OBJECT)

/**
 * ducat_bag_state_new:
 * @rules: the bag
 * @draft: (nullable): the tests that the user chose
 * @game: (nullable): a game
 *
 * Gathers what a document holds of a magic bag.
 *
 * Returns: (transfer full): the state
 */
DucatBagState *
ducat_bag_state_new (DucatBagRules *rules, DucatBagDraft *draft, DucatBagGame *game)
{
  DucatBagState *self = g_object_new (DUCAT_TYPE_BAG_STATE, NULL);

  self->rules = g_object_ref (rules);
  self->draft = draft != NULL ? ducat_bag_draft_ref (draft) : NULL;
  self->game = game != NULL ? ducat_bag_game_ref (game) : NULL;
  return self;
}

static void
ducat_bag_state_finalize (GObject *object)
{
  DucatBagState *self = DUCAT_BAG_STATE (object);

  g_clear_object (&self->rules);
  g_clear_pointer (&self->draft, ducat_bag_draft_unref);
  g_clear_pointer (&self->game, ducat_bag_game_unref);

  G_OBJECT_CLASS (ducat_bag_state_parent_class)->finalize (object);
}

static void
ducat_bag_state_class_init (DucatBagStateClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ducat_bag_state_finalize;
}

static void
ducat_bag_state_init (DucatBagState *self)
{
}
