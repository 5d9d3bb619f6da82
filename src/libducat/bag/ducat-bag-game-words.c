/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ducat-bag-private.h"

static char *
narrate_end (DucatBagGame *self, DucatBagRules *rules, guint n_tests, char **detail)
{
  g_autofree char *count =
      ducat_format_count (ducat_bag_position_count (ducat_bag_game_get_position (self)));
  g_autofree char *fakes = ducat_coins_describe (ducat_bag_game_get_secret (self), rules);

  if (!ducat_coins_equal (ducat_bag_game_get_secret (self), ducat_bag_game_get_accusation (self)))
    {
      *detail = g_strdup_printf (_ ("The fakes were: %s"), fakes);
      return g_strdup (_ ("That accusation is wrong"));
    }

  if (ducat_bag_position_count (ducat_bag_game_get_position (self)) > 1)
    *detail = g_strdup_printf (_ ("A lucky guess: it was one of %s possibilities."), count);
  else
    *detail = g_strdup_printf (_ ("The fakes were: %s"), fakes);
  return g_strdup_printf (
      ngettext ("You found them with %u test", "You found them with %u tests", n_tests), n_tests);
}

static char *
narrate_question (DucatBagGame *self, DucatBagRules *rules, guint n_tests, char **detail)
{
  g_autoptr (DucatCoins) secret = NULL;

  if (!ducat_bag_game_is_over (self))
    {
      *detail = g_strdup ("");
      return g_strdup_printf (_ ("Test %u: would the bag glow with these coins?"), n_tests + 1);
    }

  secret = ducat_bag_position_get_secret (ducat_bag_game_get_position (self), 0);
  *detail = ducat_coins_describe (secret, rules);
  return g_strdup_printf (ngettext ("Ducat names your fakes after %u test",
                                    "Ducat names your fakes after %u tests", n_tests),
                          n_tests);
}

/**
 * ducat_bag_game_narrate:
 * @self: a game
 * @rules: the bag, for its names
 * @detail: (out) (transfer full): what to do next, or what the fakes were; may be empty
 *
 * Says how the game stands, without giving anything away.
 *
 * Returns: (transfer full): a headline
 */
char *
ducat_bag_game_narrate (DucatBagGame *self, DucatBagRules *rules, char **detail)
{
  const char *path = ducat_bag_game_get_path (self);
  guint n_tests;

  g_return_val_if_fail (self != NULL && DUCAT_IS_BAG_RULES (rules) && detail != NULL, NULL);

  n_tests = strlen (path);
  if (ducat_bag_game_get_accusation (self) != NULL)
    return narrate_end (self, rules, n_tests, detail);
  if (ducat_bag_game_get_opponent (self) == DUCAT_BAG_OPPONENT_USER)
    return narrate_question (self, rules, n_tests, detail);

  if (n_tests == 0)
    {
      *detail = g_strdup (ducat_bag_rules_get_core (rules)->any
                              ? _ ("It glows if any fake is inside.")
                              : _ ("It glows only if every fake is inside."));
      return g_strdup (_ ("Put some coins in the bag"));
    }

  *detail = g_strdup (_ ("Test again, or leave just the fakes in the bag and accuse them."));
  return g_strdup_printf (path[n_tests - 1] == 'g' ? _ ("Test %u: the bag glows")
                                                   : _ ("Test %u: the bag stays dark"),
                          n_tests);
}

/**
 * ducat_bag_game_review:
 * @self: a game
 * @root: its draft, completed
 * @limit: the tests allowed
 *
 * Names the test at which the limit was lost, if it was. A lucky result can win it back.
 *
 * Returns: (transfer full): one or two sentences
 */
char *
ducat_bag_game_review (DucatBagGame *self, DucatBagStep *root, guint limit)
{
  g_autoptr (DucatBagStep) step = NULL;
  guint risked = 0;
  guint lost = 0;

  g_return_val_if_fail (self != NULL && root != NULL, NULL);

  step = ducat_bag_step_ref (root);
  for (const char *result = ducat_bag_game_get_path (self);
       *result != '\0' && ducat_bag_step_has_branches (step); result++)
    {
      g_autoptr (DucatBagStep) before = step;
      g_autoptr (DucatBagStep) other = ducat_bag_step_get_next (before, *result != 'g');

      step = ducat_bag_step_get_next (before, *result == 'g');
      if (ducat_bag_step_could_fit (step, limit) != DUCAT_BAG_FIT_FAILS)
        lost = 0;
      else if (lost == 0)
        lost = step->level;
      if (risked == 0 &&
          (lost > 0 || ducat_bag_step_could_fit (other, limit) == DUCAT_BAG_FIT_FAILS))
        risked = step->level;
    }

  if (lost > 0)
    return g_strdup_printf (ngettext ("The limit of %u test was lost at test %u.",
                                      "The limit of %u tests was lost at test %u.", limit),
                            limit, lost);
  if (ducat_bag_step_could_fit (step, limit) == DUCAT_BAG_FIT_UNDECIDED)
    return g_strdup_printf (ngettext ("Whether %u test is still enough is not known.",
                                      "Whether %u tests are still enough is not known.", limit),
                            limit);
  if (risked > 0)
    return g_strdup_printf (
        ngettext ("You were lucky: test %2$u could have lost the limit of %1$u test.",
                  "You were lucky: test %2$u could have lost the limit of %1$u tests.", limit),
        limit, risked);
  if (step->kind == DUCAT_BAG_STEP_FOUND)
    return g_strdup_printf (ngettext ("The fakes were certain after %u test.",
                                      "The fakes were certain after %u tests.", step->level),
                            step->level);
  return g_strdup_printf (ngettext ("The limit of %u test can still be kept.",
                                    "The limit of %u tests can still be kept.", limit),
                          limit);
}
