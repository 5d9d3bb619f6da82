/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ducat-enum-types.h"
#include "ducat-i18n-private.h"
#include "pile/ducat-pile-file-private.h"

static DucatMoveSet *
read_moves (JsonObject *object, const char *field, GError **error)
{
  const char *text = ducat_json_read_text (object, field, error);
  GError *cause = NULL;
  DucatMoveSet *moves = text != NULL ? ducat_move_set_parse (text, NULL, &cause) : NULL;

  ducat_json_blame (error, field, &cause);
  return moves;
}

static DucatPileRules *
read_rules (JsonObject *object, GError **error)
{
  g_autoptr (DucatMoveSet) moves = read_moves (object, "moves", error);
  g_autoptr (DucatMoveSet) other_moves = read_moves (object, "other_moves", error);
  const char *formula = ducat_json_read_text (object, "only", error);
  GError *cause = NULL;
  g_autoptr (DucatFormula) only =
      formula != NULL && *formula != '\0' ? ducat_formula_parse (formula, NULL, &cause) : NULL;
  int last_move =
      ducat_json_read_choice (object, "last", DUCAT_TYPE_LAST_MOVE, DUCAT_LAST_MOVE_WINS, error);
  int short_rule =
      ducat_json_read_choice (object, "short", DUCAT_TYPE_SHORT_RULE, DUCAT_SHORT_RULE_ENDS, error);
  gboolean count_up = ducat_json_read_flag (object, "count_up", error);

  ducat_json_blame (error, "only", &cause);
  if (!ducat_json_require (object, "moves", error))
    return NULL;
  return g_object_new (DUCAT_TYPE_PILE_RULES, "moves", moves, "other-moves", other_moves, "only",
                       only, "last-move", last_move, "short-rule", short_rule, "count-up", count_up,
                       NULL);
}

static DucatPilePosition *
read_start (JsonObject *object, GError **error)
{
  g_autoptr (DucatPilePosition) start = NULL;
  JsonArray *piles;
  guint n_piles = ducat_json_read_list (object, "piles", &piles, error);

  if (ducat_json_require (object, "piles", error) &&
      (n_piles == 0 || n_piles > DUCAT_PILE_MAX_PILES))
    ducat_json_fail (error, "piles", _ ("A game has from 1 to %d piles"), DUCAT_PILE_MAX_PILES);

  for (guint i = 0; i < n_piles && *error == NULL; i++)
    {
      g_autoptr (DucatNumber) coins =
          ducat_json_as_number (json_array_get_element (piles, i), "piles", error);
      g_autoptr (DucatPilePosition) before = g_steal_pointer (&start);

      if (coins != NULL)
        start = i == 0 ? ducat_pile_position_new (coins)
                       : ducat_pile_position_with_pile (before, i, coins);
    }
  return g_steal_pointer (&start);
}

/* Each move is played under the rules, never trusted. */
static void
replay (DucatPileMatch *match, JsonObject *entry, GError **error)
{
  guint pile = ducat_json_read_count (
      entry, "pile", 1, ducat_pile_position_get_n_piles (ducat_pile_match_get_current (match)),
      error);
  g_autoptr (DucatNumber) take =
      ducat_json_as_number (ducat_json_get (entry, "take"), "take", error);
  g_autoptr (DucatPileMove) move = NULL;
  g_autoptr (GError) cause = NULL;

  if (pile == 0)
    ducat_json_fail (error, "pile", _ ("Piles are numbered from 1"));
  if (!ducat_json_require (entry, "take", error))
    return;

  move = ducat_pile_move_new (pile - 1, take);
  if (!ducat_pile_match_append (match, move, &cause))
    ducat_json_fail (error, "game", _ ("Move %u is not allowed. %s"),
                     ducat_pile_match_get_n_moves (match) + 1, cause->message);
}

DucatPileMatch *
ducat_pile_match_read (JsonObject *object, GError **error)
{
  g_autoptr (DucatPileRules) rules = read_rules (object, error);
  g_autoptr (DucatPilePosition) start = read_start (object, error);
  g_autoptr (DucatPileMatch) fresh = NULL;
  g_autoptr (DucatPileMatch) match = NULL;
  JsonObject *game = ducat_json_read_object (object, "game", error);
  int opponent = ducat_json_read_choice (game, "opponent", DUCAT_TYPE_PILE_OPPONENT,
                                         DUCAT_PILE_OPPONENT_PERFECT, error);
  int side = ducat_json_read_choice (game, "side", DUCAT_TYPE_SIDE, DUCAT_SIDE_FIRST, error);
  guint32 seed = ducat_json_read_count (game, "seed", 0, G_MAXUINT32, error);
  JsonArray *moves;
  guint n_moves = ducat_json_read_list (game, "moves", &moves, error);

  if (*error != NULL)
    return NULL;

  fresh = ducat_pile_match_new (rules, start);
  match = ducat_pile_match_with_players (fresh, opponent, side, seed);
  for (guint i = 0; i < n_moves && *error == NULL; i++)
    replay (match, ducat_json_as_object (json_array_get_element (moves, i), "moves", error), error);
  return *error == NULL ? g_steal_pointer (&match) : NULL;
}

static void
write_game (DucatPileMatch *self, JsonBuilder *json)
{
  json_builder_begin_object (json_builder_set_member_name (json, "game"));
  ducat_json_write_choice (json, "opponent", DUCAT_TYPE_PILE_OPPONENT,
                           ducat_pile_match_get_opponent (self));
  ducat_json_write_choice (json, "side", DUCAT_TYPE_SIDE, ducat_pile_match_get_user_side (self));
  ducat_json_write_count (json, "seed", ducat_pile_match_get_seed (self));

  json_builder_begin_array (json_builder_set_member_name (json, "moves"));
  for (guint i = 0; i < ducat_pile_match_get_n_moves (self); i++)
    {
      DucatPileMove *move = ducat_pile_match_get_move (self, i);

      json_builder_begin_object (json);
      if (ducat_pile_position_get_n_piles (ducat_pile_match_get_current (self)) > 1)
        ducat_json_write_count (json, "pile", ducat_pile_move_get_pile (move) + 1);
      ducat_json_add_number (json_builder_set_member_name (json, "take"),
                             ducat_pile_move_get_take (move));
      json_builder_end_object (json);
    }
  json_builder_end_object (json_builder_end_array (json));
}

void
ducat_pile_match_write (DucatPileMatch *self, JsonBuilder *json)
{
  DucatPileRules *rules = ducat_pile_match_get_rules (self);
  DucatPilePosition *start = ducat_pile_match_get_position (self, 0);
  DucatMoveSet *other_moves = ducat_pile_rules_get_other_moves (rules);
  DucatFormula *only = ducat_pile_rules_get_only (rules);

  ducat_json_write_text (json, "moves",
                         ducat_move_set_get_text (ducat_pile_rules_get_moves (rules)));
  ducat_json_write_choice (json, "last", DUCAT_TYPE_LAST_MOVE,
                           ducat_pile_rules_get_last_move (rules));
  json_builder_begin_array (json_builder_set_member_name (json, "piles"));
  for (guint i = 0; i < ducat_pile_position_get_n_piles (start); i++)
    ducat_json_add_number (json, ducat_pile_position_get_pile (start, i));
  json_builder_end_array (json);

  ducat_json_write_text (json, "other_moves",
                         other_moves != NULL ? ducat_move_set_get_text (other_moves) : NULL);
  ducat_json_write_text (json, "only", only != NULL ? ducat_formula_get_text (only) : NULL);
  if (ducat_pile_rules_get_short_rule (rules) != DUCAT_SHORT_RULE_ENDS)
    ducat_json_write_choice (json, "short", DUCAT_TYPE_SHORT_RULE,
                             ducat_pile_rules_get_short_rule (rules));
  ducat_json_write_flag (json, "count_up", ducat_pile_rules_get_count_up (rules));

  if (ducat_pile_match_get_n_moves (self) > 0 || ducat_pile_match_get_seed (self) != 0 ||
      ducat_pile_match_get_opponent (self) != DUCAT_PILE_OPPONENT_PERFECT ||
      ducat_pile_match_get_user_side (self) != DUCAT_SIDE_FIRST)
    write_game (self, json);
}

static DucatFamily *
read_range (DucatFamily *family, guint letter, JsonObject *ranges, GError **error)
{
  const char *name = ducat_family_get_letter (family, letter, NULL, NULL);
  JsonObject *range = ducat_json_read_object (ranges, name, error);
  gint64 from = ducat_json_read_count (range, "from", 1, G_MAXINT64, error);
  gint64 to = ducat_json_read_count (range, "to", from, G_MAXINT64, error);
  GError *cause = NULL;
  DucatFamily *ranged = NULL;

  if (ducat_json_require (ranges, name, error) && ducat_json_require (range, "to", error))
    ranged = ducat_family_with_range (family, letter, from, to, &cause);
  ducat_json_blame (error, "ranges", &cause);
  return ranged;
}

DucatFamily *
ducat_family_read (JsonObject *object, GError **error)
{
  const char *text = ducat_json_read_text (object, "family", error);
  JsonObject *ranges = ducat_json_read_object (object, "ranges", error);
  GError *cause = NULL;
  DucatFamily *family = NULL;

  if (ducat_json_require (object, "family", error) && ducat_json_require (object, "ranges", error))
    family = ducat_family_parse (text, NULL, &cause);
  ducat_json_blame (error, "family", &cause);

  for (guint i = 0; family != NULL && i < ducat_family_get_n_letters (family); i++)
    {
      g_autoptr (DucatFamily) before = family;

      family = read_range (before, i, ranges, error);
    }
  return family;
}

void
ducat_family_write (DucatFamily *self, JsonBuilder *json)
{
  ducat_json_write_text (json, "family", ducat_family_get_text (self));
  json_builder_begin_object (json_builder_set_member_name (json, "ranges"));
  for (guint i = 0; i < ducat_family_get_n_letters (self); i++)
    {
      guint from, to;

      json_builder_begin_object (
          json_builder_set_member_name (json, ducat_family_get_letter (self, i, &from, &to)));
      ducat_json_write_count (json, "from", from);
      ducat_json_write_count (json, "to", to);
      json_builder_end_object (json);
    }
  json_builder_end_object (json);
}
