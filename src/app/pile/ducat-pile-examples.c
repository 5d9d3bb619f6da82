/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "pile/ducat-pile-page.h"

typedef struct
{
  const char *title;
  const char *statement;
  const char *moves;
  guint piles[4];
  DucatLastMove last_move;
  gboolean count_up;
  const char *only;
  const char *other_moves;
} Example;

static const Example examples[] = {
  { N_("One, Three or Four"),
        N_("Take 1, 3 or 4 coins from a pile of 20. Whoever takes the last coin wins."), "1, 3, 4",
            { 20 } },
    { N_("One, Three or Four, Reversed"),
          N_("Take 1, 3 or 4 coins from a pile of 20. Whoever takes the last coin loses."),
              "1, 3, 4", { 20 }, DUCAT_LAST_MOVE_LOSES },
      { N_("One, Two or Four"),
            N_("Take 1, 2 or 4 coins from a pile of 27. Whoever takes the last coin wins."),
                "1, 2, 4", { 27 } },
        { N_("101 Coins"),
              N_("Take 1 to 4 coins from a pile of 101. Whoever takes the last coin loses."),
                  "1-4", { 101 }, DUCAT_LAST_MOVE_LOSES },
          { N_("Up to Four"),
                N_("Take 1 to 4 coins from a pile of 23. Whoever takes the last coin wins."),
                    "1-4", { 23 } },
            { N_("Poison"),
                N_("Take 1 or 2 coins from a pile of 10. The last coin is poisoned, so whoever takes it loses."),
                    "1, 2", { 10 }, DUCAT_LAST_MOVE_LOSES },
              { N_("Race to 100"),
                    N_("Start at 0, and take turns adding 1 to 10. Whoever says 100 wins."),
                        "1-10", { 100 }, .count_up = TRUE },
                { N_("The 21 Game"),
                      N_("Start at 0, and take turns adding 1, 2 or 3. Whoever says 21 loses."),
                          "1-3", { 21 }, DUCAT_LAST_MOVE_LOSES, TRUE },
                  { N_("Nim"),
                      N_("Three piles hold 3, 4 and 5 coins. Take any number from one pile; the last coin wins."),
                          "any", { 3, 4, 5 } },
                    { N_("Fibonacci Nim"),
                        N_("From 20 coins, first take any number but not all. Then take at most twice the last move; the last coin wins."),
                            "any", { 20 },
                            .only = "take <= 2*last or (last == 0 and take < pile)" },
                      { N_("No Repeats"),
                          N_("Take 1 to 5 coins from a pile of 21, but never what your opponent just took. The last move wins."),
                              "1-5", { 21 }, .only = "take != last" },
                        { N_("Subtract a Square"),
                            N_("Take 1, 4, 9, 16 or any other square from a pile of 50. The last coin wins."),
                                "squares", { 50 } },
                          { N_("Uneven Sides"),
                              N_("From 18 coins, the first player takes 1 or 4, and the second 2 or 3. The last move wins."),
                                  "1, 4", { 18 }, .other_moves = "2, 3" },
                        };

static DucatPileMatch *
set_up (const Example *example)
{
  g_autoptr (DucatMoveSet) moves = ducat_move_set_parse (example->moves, NULL, NULL);
  g_autoptr (DucatMoveSet) other_moves =
      example->other_moves != NULL ? ducat_move_set_parse (example->other_moves, NULL, NULL) : NULL;
  g_autoptr (DucatFormula) only =
      example->only != NULL ? ducat_formula_parse (example->only, NULL, NULL) : NULL;
  g_autoptr (DucatPileRules) rules =
      g_object_new (DUCAT_TYPE_PILE_RULES, "moves", moves, "last-move", example->last_move,
                    "count-up", example->count_up, "only", only, "other-moves", other_moves, NULL);
  g_autoptr (DucatPilePosition) start = NULL;

  for (guint i = 0; example->piles[i] != 0; i++)
    {
      g_autoptr (DucatNumber) coins = ducat_number_new (example->piles[i]);
      g_autoptr (DucatPilePosition) before = start;

      start = before != NULL ? ducat_pile_position_with_pile (before, i, coins)
                             : ducat_pile_position_new (coins);
    }
  return ducat_pile_match_new (rules, start);
}

void
ducat_pile_add_examples (DucatPage *page)
{
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    ducat_page_add_example (page, _(examples[i].title), _(examples[i].statement),
                                                            set_up (&examples[i]));
}
