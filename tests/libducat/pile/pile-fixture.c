/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pile-fixture.h"

DucatPileRules *
fixture_rules (const char *moves, const char *other, const char *only, DucatLastMove last_move,
               DucatShortRule short_rule)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DucatMoveSet) first = ducat_move_set_parse (moves, NULL, &error);
  g_autoptr (DucatMoveSet) second =
      other != NULL ? ducat_move_set_parse (other, NULL, &error) : NULL;
  g_autoptr (DucatFormula) formula = only != NULL ? ducat_formula_parse (only, NULL, &error) : NULL;

  g_assert_no_error (error);
  return g_object_new (DUCAT_TYPE_PILE_RULES, "moves", first, "other-moves", second, "only",
                       formula, "last-move", last_move, "short-rule", short_rule, NULL);
}

DucatPileAnalysis *
fixture_plain (const char *moves, DucatLastMove last_move)
{
  g_autoptr (DucatPileRules) rules =
      fixture_rules (moves, NULL, NULL, last_move, DUCAT_SHORT_RULE_ENDS);

  return ducat_pile_analysis_new (rules);
}

DucatNumber *
fixture_number (const char *text)
{
  DucatNumber *number = ducat_number_parse (text, NULL);

  g_assert_nonnull (number);
  return number;
}

DucatPilePosition *
fixture_position (const guint *piles, guint n_piles, DucatSide side, guint last, guint turn)
{
  g_autoptr (DucatNumber) take = ducat_number_new (last);
  g_autoptr (DucatPilePosition) position = ducat_pile_position_new (take);

  for (guint i = 0; i < n_piles; i++)
    {
      g_autoptr (DucatNumber) coins = ducat_number_new (piles[i]);
      g_autoptr (DucatPilePosition) before = position;

      position = ducat_pile_position_with_pile (before, i, coins);
    }

  return ducat_pile_position_with_state (position, side, take, turn);
}

DucatPileStretch *
fixture_read (DucatPileAnalysis *analysis, const char *from, guint64 length, DucatPileLayer layer)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DucatNumber) coins = fixture_number (from);
  g_autoptr (DucatPilePosition) first = ducat_pile_position_new (coins);
  DucatPileStretch *stretch =
      ducat_pile_analysis_read (analysis, first, length, layer, NULL, &error);

  g_assert_no_error (error);
  return stretch;
}

DucatPilePeriod *
fixture_period (DucatPileAnalysis *analysis, DucatPileLayer layer)
{
  g_autoptr (GError) error = NULL;
  DucatPilePeriod *period = ducat_pile_analysis_find_period (analysis, layer, NULL, &error);

  g_assert_no_error (error);
  return period;
}
