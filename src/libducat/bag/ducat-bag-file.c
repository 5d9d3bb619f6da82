/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "bag/ducat-bag-file-private.h"
#include "ducat-bag-private.h"
#include "ducat-enum-types.h"

/* Reading */

static JsonObject *
get_entry (JsonArray *list, guint index, const char *field, GError **error)
{
  return ducat_json_as_object (json_array_get_element (list, index), field, error);
}

static DucatBagRules *
read_metals (JsonObject *object, GError **error)
{
  g_autoptr (DucatBagRules) rules = NULL;
  GError *cause = NULL;
  JsonArray *metals;
  BagRules core = { .n_metals = ducat_json_read_list (object, "metals", &metals, error) };

  if (ducat_json_require (object, "metals", error) &&
      (core.n_metals == 0 || core.n_metals > BAG_MAX_METALS))
    ducat_json_fail (error, "metals", _ ("A bag has from 1 to %d metals"), BAG_MAX_METALS);

  for (guint m = 0; m < core.n_metals && *error == NULL; m++)
    {
      JsonObject *metal = get_entry (metals, m, "metals", error);

      ducat_json_require (metal, "coins", error);
      core.coins[m] = ducat_json_read_count (metal, "coins", 1, BAG_MAX_COINS, error);
      core.fakes[m] = ducat_json_read_count (metal, "fakes", 1, BAG_MAX_COINS, error);
    }
  if (*error == NULL)
    rules = ducat_bag_rules_new_from_core (&core, &cause);

  for (guint m = 0; rules != NULL && m < core.n_metals; m++)
    {
      JsonObject *metal = get_entry (metals, m, "metals", error);
      const char *name = ducat_json_read_text (metal, "name", error);
      g_autoptr (DucatBagRules) unnamed = rules;

      ducat_bag_rules_set_look (
          unnamed, m, ducat_json_read_count (metal, "look", m, BAG_MAX_METALS - 1, error));
      rules = ducat_bag_rules_with_name (unnamed, m, name != NULL ? name : "", &cause);
    }
  ducat_json_blame (error, "metals", &cause);
  return g_steal_pointer (&rules);
}

static DucatBagRules *
read_rules (JsonObject *object, GError **error)
{
  g_autoptr (DucatBagRules) plain = read_metals (object, error);
  g_autoptr (DucatBagRules) glowing = NULL;
  g_autoptr (DucatBagRules) fixed = NULL;

  if (plain == NULL)
    return NULL;

  glowing =
      ducat_bag_rules_with_glow (plain, ducat_json_read_choice (object, "glow", DUCAT_TYPE_BAG_GLOW,
                                                                DUCAT_BAG_GLOW_EVERY, error));
  fixed = ducat_bag_rules_with_fixed (glowing, ducat_json_read_flag (object, "fixed", error));
  return ducat_bag_rules_with_limit (
      fixed, ducat_json_read_count (object, "limit", DUCAT_BAG_FEWEST, G_MAXINT, error));
}

/* A text for each metal, such as "1-3, 7". NULL if the field is absent or wrong. */
static DucatCoins *
read_coins (JsonObject *object, const char *field, DucatBagRules *rules, GError **error)
{
  g_autoptr (DucatCoins) coins = ducat_coins_new ();
  JsonArray *texts;
  guint n_texts = ducat_json_read_list (object, field, &texts, error);

  if (texts != NULL && n_texts != ducat_bag_rules_get_n_metals (rules))
    ducat_json_fail (error, field, _ ("One text is needed for each metal"));

  for (guint m = 0; m < n_texts && *error == NULL; m++)
    {
      const char *text = ducat_json_as_text (json_array_get_element (texts, m), field, error);
      g_autoptr (DucatCoins) before = g_steal_pointer (&coins);
      GError *cause = NULL;

      if (text != NULL)
        coins = ducat_coins_with_text (before, rules, m, text, &cause);
      ducat_json_blame (error, field, &cause);
    }
  return texts != NULL && *error == NULL ? g_steal_pointer (&coins) : NULL;
}

static DucatCoins *
read_fakes (JsonObject *object, const char *field, DucatBagRules *rules, GError **error)
{
  g_autoptr (DucatCoins) fakes = read_coins (object, field, rules, error);

  if (fakes == NULL || ducat_coins_is_secret (fakes, rules))
    return g_steal_pointer (&fakes);

  ducat_json_fail (error, field, _ ("That is not the right number of fakes for each metal"));
  return NULL;
}

static void
check_branches (DucatBagDraft *draft, GError **error)
{
  g_auto (GStrv) paths = ducat_bag_draft_list_paths (draft);

  for (GStrv path = paths; *path != NULL && *error == NULL; path++)
    {
      g_autofree char *parent = g_strndup (*path, MAX (strlen (*path), 1) - 1);

      if (ducat_bag_draft_get_test (draft, parent) == NULL)
        ducat_json_fail (error, "strategy", _ ("The test after “%s” follows no test"), *path);
    }
}

/* A file holds only the tests that were chosen. What they achieve is always worked out again. */
static DucatBagDraft *
read_draft (JsonObject *object, DucatBagRules *rules, GError **error)
{
  DucatBagDraft *draft = ducat_bag_draft_new (ducat_json_read_flag (object, "open", error));
  JsonArray *tests;
  guint n_tests = ducat_json_read_list (object, "tests", &tests, error);
  GError *cause = NULL;

  ducat_bag_check_own_tests (ducat_bag_rules_get_core (rules), n_tests, &cause);
  ducat_json_blame (error, "strategy", &cause);
  for (guint i = 0; i < n_tests && *error == NULL; i++)
    {
      JsonObject *entry = get_entry (tests, i, "tests", error);
      const char *path = ducat_json_read_text (entry, "after", error);
      g_autoptr (DucatCoins) test = read_coins (entry, "coins", rules, error);

      path = path != NULL ? path : "";
      if (path[strspn (path, "gd")] != '\0' || strlen (path) >= DUCAT_BAG_GAME_MAX_TESTS)
        ducat_json_fail (error, "after",
                         _ ("Fewer than %d letters are needed, each g for glows or d for dark"),
                         DUCAT_BAG_GAME_MAX_TESTS);
      else if (ducat_bag_draft_get_test (draft, path) != NULL)
        ducat_json_fail (error, "strategy", _ ("There are two tests after “%s”"), path);
      else if (ducat_json_require (entry, "coins", error))
        ducat_bag_draft_put (draft, path, strlen (path), test);
    }
  check_branches (draft, error);
  return draft;
}

static DucatBagGame *
replay_tests (JsonObject *object, DucatBagRules *rules, GError **error)
{
  g_autoptr (DucatBagGame) game = ducat_bag_game_new (rules, DUCAT_BAG_OPPONENT_USER, 0);
  JsonArray *tests;
  guint n_tests = ducat_json_read_list (object, "tests", &tests, error);

  for (guint i = 0; i < n_tests && *error == NULL; i++)
    {
      JsonObject *entry = get_entry (tests, i, "tests", error);
      g_autoptr (DucatCoins) test = read_coins (entry, "coins", rules, error);
      gboolean glows = ducat_json_read_flag (entry, "glows", error);
      g_autoptr (DucatBagGame) before = g_steal_pointer (&game);
      GError *cause = NULL;

      if (ducat_json_require (entry, "coins", error))
        game = ducat_bag_game_with_result (before, test, glows, &cause);
      ducat_json_blame (error, "game", &cause);
    }
  return *error == NULL ? g_steal_pointer (&game) : NULL;
}

static DucatBagGame *
read_game (JsonObject *object, DucatBagRules *rules, GError **error)
{
  int opponent = ducat_json_read_choice (object, "opponent", DUCAT_TYPE_BAG_OPPONENT,
                                         DUCAT_BAG_OPPONENT_RANDOM, error);
  g_autoptr (DucatCoins) secret =
      opponent == DUCAT_BAG_OPPONENT_RANDOM && ducat_json_require (object, "secret", error)
          ? read_fakes (object, "secret", rules, error)
          : NULL;
  g_autoptr (DucatCoins) accusation = read_fakes (object, "accusation", rules, error);
  g_autoptr (DucatBagGame) game = replay_tests (object, rules, error);

  if (game == NULL)
    return NULL;
  if (secret != NULL && !ducat_bag_position_allows (ducat_bag_game_get_position (game), secret))
    {
      ducat_json_fail (error, "secret", _ ("Those fakes do not fit the results of the tests"));
      return NULL;
    }

  ducat_bag_game_set_keeper (game, opponent, secret);
  return accusation != NULL ? ducat_bag_game_with_accusation (game, accusation)
                            : g_steal_pointer (&game);
}

DucatBagState *
ducat_bag_state_read (JsonObject *object, GError **error)
{
  g_autoptr (DucatBagRules) rules = read_rules (object, error);
  JsonObject *strategy = ducat_json_read_object (object, "strategy", error);
  JsonObject *played = ducat_json_read_object (object, "game", error);
  g_autoptr (DucatBagDraft) draft =
      strategy != NULL && *error == NULL ? read_draft (strategy, rules, error) : NULL;
  g_autoptr (DucatBagGame) game =
      played != NULL && *error == NULL ? read_game (played, rules, error) : NULL;

  return *error == NULL ? ducat_bag_state_new (rules, draft, game) : NULL;
}

/* Writing */

static void
write_coins (JsonBuilder *json, const char *field, DucatCoins *coins, DucatBagRules *rules)
{
  if (coins == NULL)
    return;

  json_builder_begin_array (json_builder_set_member_name (json, field));
  for (guint m = 0; m < ducat_bag_rules_get_n_metals (rules); m++)
    {
      g_autofree char *runs = ducat_coins_format_metal (coins, m);
      g_autoptr (GString) text = g_string_new (runs);

      g_string_replace (text, "–", "-", 0);
      json_builder_add_string_value (json, text->str);
    }
  json_builder_end_array (json);
}

static void
write_draft (JsonBuilder *json, DucatBagDraft *draft, DucatBagRules *rules)
{
  g_auto (GStrv) paths = ducat_bag_draft_list_paths (draft);

  json_builder_begin_object (json_builder_set_member_name (json, "strategy"));
  ducat_json_write_flag (json, "open", ducat_bag_draft_is_open (draft));
  json_builder_begin_array (json_builder_set_member_name (json, "tests"));
  for (GStrv path = paths; *path != NULL; path++)
    {
      ducat_json_write_text (json_builder_begin_object (json), "after", *path);
      write_coins (json, "coins", ducat_bag_draft_get_test (draft, *path), rules);
      json_builder_end_object (json);
    }
  json_builder_end_object (json_builder_end_array (json));
}

static void
write_game (JsonBuilder *json, DucatBagGame *game, DucatBagRules *rules)
{
  const char *path = ducat_bag_game_get_path (game);

  json_builder_begin_object (json_builder_set_member_name (json, "game"));
  ducat_json_write_choice (json, "opponent", DUCAT_TYPE_BAG_OPPONENT,
                           ducat_bag_game_get_opponent (game));
  if (ducat_bag_game_get_opponent (game) == DUCAT_BAG_OPPONENT_RANDOM)
    write_coins (json, "secret", ducat_bag_game_get_secret (game), rules);

  json_builder_begin_array (json_builder_set_member_name (json, "tests"));
  for (guint i = 0; path[i] != '\0'; i++)
    {
      write_coins (json_builder_begin_object (json), "coins", ducat_bag_game_get_test (game, i),
                   rules);
      json_builder_add_boolean_value (json_builder_set_member_name (json, "glows"), path[i] == 'g');
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  write_coins (json, "accusation", ducat_bag_game_get_accusation (game), rules);
  json_builder_end_object (json);
}

void
ducat_bag_state_write (DucatBagState *self, JsonBuilder *json)
{
  DucatBagRules *rules = ducat_bag_state_get_rules (self);

  json_builder_begin_array (json_builder_set_member_name (json, "metals"));
  for (guint m = 0; m < ducat_bag_rules_get_n_metals (rules); m++)
    {
      ducat_json_write_text (json_builder_begin_object (json), "name",
                             ducat_bag_rules_get_own_name (rules, m));
      ducat_json_write_count (json, "coins", ducat_bag_rules_get_coins (rules, m));
      ducat_json_write_count (json, "fakes", ducat_bag_rules_get_fakes (rules, m));
      if (ducat_bag_rules_get_look (rules, m) != m)
        ducat_json_write_count (json, "look", ducat_bag_rules_get_look (rules, m));
      json_builder_end_object (json);
    }
  json_builder_end_array (json);

  ducat_json_write_choice (json, "glow", DUCAT_TYPE_BAG_GLOW, ducat_bag_rules_get_glow (rules));
  ducat_json_write_flag (json, "fixed", ducat_bag_rules_get_fixed (rules));
  if (ducat_bag_rules_get_limit (rules) != DUCAT_BAG_FEWEST)
    ducat_json_write_count (json, "limit", ducat_bag_rules_get_limit (rules));

  if (ducat_bag_state_get_draft (self) != NULL)
    write_draft (json, ducat_bag_state_get_draft (self), rules);
  if (ducat_bag_state_get_game (self) != NULL)
    write_game (json, ducat_bag_state_get_game (self), rules);
}
