/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "pile/ducat-strip-rows.h"

#define MAX_LAST_ROWS 6
#define LAST_TURN_ROW 4

static gboolean
uses (DucatPileRules *rules, DucatFormulaUses what)
{
  return (ducat_pile_rules_get_uses (rules) & what) != 0;
}

static void
clear_row (gpointer data)
{
  DucatRowSource *row = data;

  ducat_pile_position_unref (row->state);
  g_free (row->label);
}

static DucatRowSource *
add_row (GArray *rows, DucatSide side, guint64 last, guint64 turn, char *label)
{
  g_autoptr (DucatNumber) take = ducat_number_new (last);
  g_autoptr (DucatPilePosition) fresh = ducat_pile_position_new (take);
  DucatRowSource row = { ducat_pile_position_with_state (fresh, side, take, turn), FALSE, label };

  g_array_append_val (rows, row);
  return &g_array_index (rows, DucatRowSource, rows->len - 1);
}

static void
add_rows_for_last (GArray *rows, DucatPileRules *rules)
{
  DucatMoveSet *moves = ducat_pile_rules_get_moves (rules);
  const gboolean counts_up = ducat_pile_rules_get_count_up (rules);
  guint64 last = 0;

  if (ducat_formula_get_cap_factor (ducat_pile_rules_get_only (rules)) > 0)
    {
      add_row (rows, DUCAT_SIDE_FIRST, 0, 1,
               g_strdup (_ ("Smallest winning move: a player wins when it is allowed")))
          ->is_least_take = TRUE;
      return;
    }

  for (int i = 0; i < MAX_LAST_ROWS && (last = ducat_move_set_next (moves, last)) != 0; i++)
    {
      g_autofree char *amount = ducat_format_count (last);

      add_row (rows, DUCAT_SIDE_SECOND, last, 2,
               g_strdup_printf (counts_up ? _ ("After the first player adds %s")
                                          : _ ("After the first player takes %s"),
                                amount));
    }
}

GArray *
ducat_strip_list_rows (DucatPileRules *rules, DucatPilePosition *selection)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (DucatRowSource));

  g_array_set_clear_func (rows, clear_row);
  add_row (rows, DUCAT_SIDE_FIRST, 0, 1,
           g_strdup (ducat_pile_rules_sides_differ (rules) ? _ ("First player to move")
                                                           : _ ("Opening move")));
  if (ducat_pile_rules_sides_differ (rules))
    add_row (rows, DUCAT_SIDE_SECOND, 0, 1, g_strdup (_ ("Second player to move")));

  if (uses (rules, DUCAT_FORMULA_USES_LAST))
    add_rows_for_last (rows, rules);
  else if (uses (rules, DUCAT_FORMULA_USES_TURN))
    for (int turn = 2; turn <= LAST_TURN_ROW; turn++)
      add_row (rows, turn % 2 == 0 ? DUCAT_SIDE_SECOND : DUCAT_SIDE_FIRST, 0, turn,
               g_strdup_printf (_ ("Turn %d"), turn));

  if (selection != NULL && ducat_strip_find_row (rows, rules, selection) < 0)
    {
      g_autofree char *last = ducat_number_format (ducat_pile_position_get_last (selection));
      g_autofree char *turn = ducat_format_count (ducat_pile_position_get_turn (selection));
      DucatRowSource row = { ducat_pile_position_ref (selection), FALSE,
                             g_strdup_printf (_ ("Turn %s, after a move of %s"), turn, last) };

      g_array_append_val (rows, row);
    }
  return rows;
}

int
ducat_strip_find_row (GArray *rows, DucatPileRules *rules, DucatPilePosition *position)
{
  for (guint i = 0; i < rows->len; i++)
    {
      DucatPilePosition *state = g_array_index (rows, DucatRowSource, i).state;

      if ((!ducat_pile_rules_sides_differ (rules) ||
           ducat_pile_position_get_side (state) == ducat_pile_position_get_side (position)) &&
          (!uses (rules, DUCAT_FORMULA_USES_LAST) ||
           ducat_number_equal (ducat_pile_position_get_last (state),
                               ducat_pile_position_get_last (position))) &&
          (!uses (rules, DUCAT_FORMULA_USES_TURN) ||
           ducat_pile_position_get_turn (state) == ducat_pile_position_get_turn (position)))
        return i;
    }
  return -1;
}
