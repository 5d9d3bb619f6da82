/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-formula.h"
#include "pile/ducat-move-set.h"
#include "pile/ducat-pile-position.h"

G_BEGIN_DECLS

/**
 * DucatLastMove:
 * @DUCAT_LAST_MOVE_WINS: whoever moves last wins
 * @DUCAT_LAST_MOVE_LOSES: whoever moves last loses (misère play)
 *
 * How a pile game ends.
 */
typedef enum
{
  DUCAT_LAST_MOVE_WINS,
  DUCAT_LAST_MOVE_LOSES,
} DucatLastMove;

/**
 * DucatShortRule:
 * @DUCAT_SHORT_RULE_ENDS: the game ends, and the last move made decides
 * @DUCAT_SHORT_RULE_LOSES: the player who is stuck loses, under either ending
 * @DUCAT_SHORT_RULE_OVERSHOOTS: a move that is too large takes what is there
 * @DUCAT_SHORT_RULE_SWEEPS: the player who is stuck takes any one whole pile
 * @DUCAT_SHORT_RULE_PASSES: the player who is stuck passes
 *
 * What happens when coins remain but too few for a move.
 */
typedef enum
{
  DUCAT_SHORT_RULE_ENDS,
  DUCAT_SHORT_RULE_LOSES,
  DUCAT_SHORT_RULE_OVERSHOOTS,
  DUCAT_SHORT_RULE_SWEEPS,
  DUCAT_SHORT_RULE_PASSES,
} DucatShortRule;

#define DUCAT_TYPE_PILE_RULES (ducat_pile_rules_get_type ())

DUCAT_API
G_DECLARE_FINAL_TYPE (DucatPileRules, ducat_pile_rules, DUCAT, PILE_RULES, GObject)

DUCAT_API DucatPileRules *ducat_pile_rules_new (DucatMoveSet *moves);
DUCAT_API gboolean ducat_pile_rules_is_same_game (DucatPileRules *self, DucatPileRules *other);

DUCAT_API DucatMoveSet *ducat_pile_rules_get_moves (DucatPileRules *self);
DUCAT_API DucatLastMove ducat_pile_rules_get_last_move (DucatPileRules *self);
DUCAT_API DucatMoveSet *ducat_pile_rules_get_other_moves (DucatPileRules *self);
DUCAT_API DucatFormula *ducat_pile_rules_get_only (DucatPileRules *self);
DUCAT_API DucatShortRule ducat_pile_rules_get_short_rule (DucatPileRules *self);
DUCAT_API gboolean ducat_pile_rules_get_count_up (DucatPileRules *self);

DUCAT_API DucatPileRules *ducat_pile_rules_with_moves (DucatPileRules *self, DucatMoveSet *moves);
DUCAT_API DucatPileRules *ducat_pile_rules_with_last_move (DucatPileRules *self,
                                                           DucatLastMove last_move);
DUCAT_API DucatPileRules *ducat_pile_rules_with_other_moves (DucatPileRules *self,
                                                             DucatMoveSet *moves);
DUCAT_API DucatPileRules *ducat_pile_rules_with_only (DucatPileRules *self, DucatFormula *only);
DUCAT_API DucatPileRules *ducat_pile_rules_with_short_rule (DucatPileRules *self,
                                                            DucatShortRule short_rule);
DUCAT_API DucatPileRules *ducat_pile_rules_with_count_up (DucatPileRules *self, gboolean count_up);

DUCAT_API DucatFormulaUses ducat_pile_rules_get_uses (DucatPileRules *self);
DUCAT_API gboolean ducat_pile_rules_has_state (DucatPileRules *self);
DUCAT_API gboolean ducat_pile_rules_sides_differ (DucatPileRules *self);
DUCAT_API gboolean ducat_pile_rules_has_nim_values (DucatPileRules *self);

DUCAT_API DucatPilePosition *ducat_pile_rules_play (DucatPileRules *self,
                                                    DucatPilePosition *position,
                                                    DucatPileMove *move, GError **error);

G_END_DECLS
