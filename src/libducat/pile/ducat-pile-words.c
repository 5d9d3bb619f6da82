/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pile/ducat-pile-words-private.h"

#define MAX_LISTED 6

/**
 * ducat_pile_flip:
 * @number: a pile, or a running total
 * @target: (nullable): what the players count up to, or %NULL if they take away
 *
 * Turns a pile into the total that stands for it, or back.
 *
 * Returns: (transfer full): @target − @number, or @number itself without a target
 */
DucatNumber *
ducat_pile_flip (DucatNumber *number, DucatNumber *target)
{
  return target != NULL ? ducat_number_subtract (target, number) : ducat_number_ref (number);
}

static const char *
write_after (Texts *t, DucatNumber *pile, DucatPileMove *move, DucatNumber *target)
{
  g_autoptr (DucatNumber) left = ducat_number_subtract (pile, ducat_pile_move_get_take (move));
  g_autoptr (DucatNumber) shown = ducat_pile_flip (left, target);

  return texts_number (t, shown);
}

static const char *
list_after (Texts *t, DucatPileAnswer *answer, DucatNumber *pile, DucatNumber *target)
{
  g_autoptr (Texts) items = texts_new ();
  GPtrArray *moves = ducat_pile_answer_get_moves (answer, NULL);

  for (guint i = 0; i < MIN (moves->len, MAX_LISTED); i++)
    write_after (items, pile, moves->pdata[i], target);
  return texts_list (t, items, moves->len > MAX_LISTED ? LIST_OPEN : LIST_OR);
}

/**
 * ducat_pile_answer_explain:
 * @self: the answer for one pile
 * @rules: the rules that it belongs to
 * @target: (nullable): what the players count up to, or %NULL
 *
 * Says why a pile wins or loses, from the piles that its moves reach.
 *
 * Returns: (transfer full): a sentence
 */
char *
ducat_pile_answer_explain (DucatPileAnswer *self, DucatPileRules *rules, DucatNumber *target)
{
  g_autoptr (Texts) t = texts_new ();
  DucatNumber *pile = ducat_pile_position_get_pile (ducat_pile_answer_get_position (self), 0);
  g_autoptr (DucatNumber) shown = ducat_pile_flip (pile, target);
  const char *name = texts_number (t, shown);
  DucatPileMove *best = ducat_pile_answer_get_best_move (self);
  gboolean wins = ducat_pile_answer_get_wins (self);
  gboolean has_state = ducat_pile_rules_has_state (rules);

  if (best == NULL)
    return g_strdup_printf (
        wins ? _ ("%s is W: there is no move, and under these rules that wins.")
             : _ ("%s is L: there is no move, and under these rules that loses."),
        name);
  if (ducat_pile_move_is_pass (best))
    return g_strdup_printf (wins ? _ ("%s is W: the player must pass, and the opponent then loses.")
                                 : _ ("%s is L: the player must pass, and the opponent then wins."),
                            name);
  if (!wins && ducat_pile_answer_get_moves (self, NULL)->len == 1)
    return g_strdup_printf (_ ("%s is L: the only move, to %s, leaves a W for the opponent."), name,
                            write_after (t, pile, best, target));
  if (!wins)
    return g_strdup_printf (has_state
                                ? _ ("%s is L: every move, to %s, leaves a W for the opponent.")
                                : _ ("%s is L: every move, to %s, leaves a W."),
                            name, list_after (t, self, pile, target));

  return g_strdup_printf (
      target != NULL
          ? (has_state ? _ ("%s is W: adding %s makes %s, which is then L for the opponent.")
                       : _ ("%s is W: adding %s makes %s, which is L."))
          : (has_state ? _ ("%s is W: taking %s leaves %s, which is then L for the opponent.")
                       : _ ("%s is W: taking %s leaves %s, which is L.")),
      name, texts_number (t, ducat_pile_move_get_take (best)), write_after (t, pile, best, target));
}

/**
 * ducat_pile_rules_summarize:
 * @self: rules
 *
 * Names the rules in one line, such as “{1, 3, 4} · last move wins”.
 *
 * Returns: (transfer full): the text
 */
char *
ducat_pile_rules_summarize (DucatPileRules *self)
{
  const char *short_rules[] = {
    [DUCAT_SHORT_RULE_LOSES] = _ ("a stuck player loses"),
    [DUCAT_SHORT_RULE_OVERSHOOTS] = _ ("a move may overshoot"),
    [DUCAT_SHORT_RULE_SWEEPS] = _ ("a stuck player takes a whole pile"),
    [DUCAT_SHORT_RULE_PASSES] = _ ("a stuck player passes"),
  };
  g_autoptr (Texts) t = texts_new ();
  g_autoptr (Texts) parts = texts_new ();
  const char *moves = texts_take (t, ducat_move_set_to_string (ducat_pile_rules_get_moves (self)));
  DucatMoveSet *other = ducat_pile_rules_get_other_moves (self);
  DucatFormula *only = ducat_pile_rules_get_only (self);

  if (other != NULL)
    /* Translators: the two players' moves */
    texts_take (parts, g_strdup_printf (_ ("{%s} against {%s}"), moves,
                                        texts_take (t, ducat_move_set_to_string (other))));
  else
    texts_take (parts, g_strdup_printf ("{%s}", moves));

  texts_take (parts, g_strdup (ducat_pile_rules_get_last_move (self) == DUCAT_LAST_MOVE_WINS
                                   ? _ ("last move wins")
                                   : _ ("last move loses")));
  if (only != NULL)
    texts_take (parts, g_strdup_printf (_ ("only if %s"), ducat_formula_get_text (only)));

  /* The default has no name, and so ends the list. */
  texts_take (parts, g_strdup (short_rules[ducat_pile_rules_get_short_rule (self)]));
  texts_take (parts, NULL);
  return g_strjoinv (" · ", (GStrv) parts->pdata);
}
