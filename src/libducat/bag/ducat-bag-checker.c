/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <json-glib/json-glib.h>

#include "bag/ducat-bag-checker.h"
#include "ducat-analysis-private.h"
#include "ducat-bag-private.h"
#include "ducat-json-private.h"

/**
 * DucatBagChecker:
 *
 * Checks strategies that anyone may have written. It shares no search code with the solver.
 */

struct _DucatBagChecker
{
  DucatAnalysis parent_instance;
};

G_DEFINE_FINAL_TYPE (DucatBagChecker, ducat_bag_checker, DUCAT_TYPE_ANALYSIS)

#define MAX_NESTING 2000
#define MAX_PLAN_BYTES (256 << 20)

typedef struct
{
  BagRules rules;
  Watch *watch;
  BagReport report;
  GError **error;
} Reader;

static JsonNode *
get_member (JsonNode *node, const char *name)
{
  JsonNode *member = node != NULL && JSON_NODE_HOLDS_OBJECT (node)
                         ? json_object_get_member (json_node_get_object (node), name)
                         : NULL;

  return member != NULL && !JSON_NODE_HOLDS_NULL (member) ? member : NULL;
}

static JsonArray *
as_array (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

static gboolean
is_word (JsonNode *node, const char *word)
{
  return json_node_get_value_type (node) == G_TYPE_STRING &&
         g_str_equal (json_node_get_string (node), word);
}

static gboolean
read_number (JsonNode *node, guint most, guint *number)
{
  GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_INVALID;
  double value = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double (node) : -1;

  *number = value >= 0 && value <= most ? value : 0;
  return *number == value;
}

static gboolean
fail_field (Reader *self, DucatError code, const char *field)
{
  g_set_error (self->error, DUCAT_ERROR, code,
               _ ("“%s” is missing or does not have the form that a strategy needs"), field);
  return FALSE;
}

static gboolean
read_counts (JsonNode *node, guint *counts, guint *n_counts)
{
  JsonArray *array = as_array (node);

  *n_counts = array != NULL ? json_array_get_length (array) : 0;
  for (guint m = 0; m < MIN (*n_counts, BAG_MAX_METALS); m++)
    if (!read_number (json_array_get_element (array, m), G_MAXINT, &counts[m]))
      return FALSE;
  return *n_counts > 0;
}

static gboolean
read_rules (Reader *self, JsonNode *root)
{
  JsonNode *fakes = get_member (root, "fakes");
  JsonNode *glow = get_member (root, "glow");
  guint n_fakes;

  for (guint m = 0; m < BAG_MAX_METALS; m++)
    self->rules.fakes[m] = 1;

  if (!read_counts (get_member (root, "coins"), self->rules.coins, &self->rules.n_metals))
    return fail_field (self, DUCAT_ERROR_INVALID, "coins");
  if (fakes != NULL &&
      (!read_counts (fakes, self->rules.fakes, &n_fakes) || n_fakes != self->rules.n_metals))
    return fail_field (self, DUCAT_ERROR_INVALID, "fakes");
  if (glow != NULL && !is_word (glow, "every") && !is_word (glow, "any"))
    return fail_field (self, DUCAT_ERROR_INVALID, "glow");

  self->rules.any = glow != NULL && is_word (glow, "any");
  return TRUE;
}

static GArray *
read_coins (Reader *self, JsonNode *node)
{
  JsonArray *metals = as_array (node);
  g_autoptr (GArray) coins = bag_coins_new ();
  gboolean right = metals != NULL && json_array_get_length (metals) == self->rules.n_metals;

  for (guint m = 0; right && m < self->rules.n_metals; m++)
    {
      JsonArray *numbers = as_array (json_array_get_element (metals, m));

      right = numbers != NULL;
      for (guint i = 0; right && i < json_array_get_length (numbers); i++)
        {
          guint coin;

          right = read_number (json_array_get_element (numbers, i), self->rules.coins[m], &coin) &&
                  coin > 0;
          coin = BAG_COIN (m, coin);
          g_array_append_val (coins, coin);
        }
    }

  if (!right)
    {
      g_autofree char *text = node != NULL ? json_to_string (node, FALSE) : g_strdup ("null");
      g_autofree char *start = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), 60));

      g_set_error (self->error, DUCAT_ERROR, DUCAT_ERROR_CHECK,
                   _ ("%s is not a list, for each metal, of coins that the bag has"), start);
      return NULL;
    }

  bag_coins_sort (coins);
  return g_steal_pointer (&coins);
}

/* A branch that is absent or empty is left null: that is a fault only if a secret takes it. */
static gboolean
read_tree (Reader *self, JsonNode *node, BagTree **tree)
{
  JsonNode *test = get_member (node, "test");

  if (test == NULL && get_member (node, "fakes") == NULL)
    return TRUE;

  *tree = g_new0 (BagTree, 1);
  (*tree)->is_test = test != NULL;
  (*tree)->coins = read_coins (self, test != NULL ? test : get_member (node, "fakes"));
  return (*tree)->coins != NULL &&
         (test == NULL || (read_tree (self, get_member (node, "glows"), &(*tree)->glows) &&
                           read_tree (self, get_member (node, "dark"), &(*tree)->dark)));
}

static gboolean
check_tree (Reader *self, JsonNode *node)
{
  g_autoptr (BagTree) tree = NULL;

  if (!read_tree (self, node, &tree))
    return FALSE;

  bag_check_tree (&self->rules, tree, self->watch, &self->report);
  return TRUE;
}

static gboolean
check_plan (Reader *self, JsonArray *tests)
{
  g_autoptr (BagPlan) plan = NULL;
  guint64 coins = 0;

  if (tests == NULL)
    return fail_field (self, DUCAT_ERROR_INVALID, "plan");

  for (guint m = 0; m < self->rules.n_metals; m++)
    coins += self->rules.coins[m];
  if (coins * json_array_get_length (tests) / 8 > MAX_PLAN_BYTES)
    {
      self->report.fault = BAG_FAULT_TOO_LARGE;
      return TRUE;
    }

  plan = bag_plan_new (&self->rules, json_array_get_length (tests));
  for (guint t = 0; t < plan->n_tests && !watch_is_stopped (self->watch); t++)
    {
      g_autoptr (GArray) test = read_coins (self, json_array_get_element (tests, t));

      if (test == NULL)
        return FALSE;
      bag_plan_set_test (plan, t, test);
    }

  bag_check_plan (plan, self->watch, &self->report);
  return TRUE;
}

/* An edge may lead only to a node read before it, so the graph has no cycle. */
static gboolean
read_edge (JsonNode *edge, GPtrArray *nodes, uint16_t *map, guint n, BagNode **next)
{
  JsonArray *classes = as_array (get_member (edge, "classes"));
  JsonNode *index = get_member (edge, "next");
  guint number = 0;

  if (classes == NULL || json_array_get_length (classes) != n ||
      (index != NULL && (!read_number (index, G_MAXINT, &number) || number >= nodes->len)))
    return FALSE;
  *next = index != NULL ? nodes->pdata[number] : NULL;

  for (guint i = 0; i < n; i++)
    {
      JsonNode *class = json_array_get_element (classes, i);

      if (JSON_NODE_HOLDS_NULL (class))
        number = BAG_GENUINE;
      else if (is_word (class, "fake"))
        number = BAG_FAKE;
      else if (*next == NULL || !read_number (class, (*next)->n_classes - 1, &number))
        return FALSE;
      map[i] = number;
    }

  return TRUE;
}

static gboolean
read_node (Reader *self, JsonNode *json, GPtrArray *nodes)
{
  JsonArray *counts = as_array (get_member (json, "take"));
  guint n = counts != NULL ? json_array_get_length (counts) : 0;
  g_autofree uint16_t *take = g_new (uint16_t, n);
  g_autoptr (BagNode) node = NULL;
  BagNode *next[2] = { NULL };

  if (n == 0 || n >= BAG_FAKE)
    return FALSE;

  for (guint c = 0, count; c < n; take[c++] = count)
    if (!read_number (json_array_get_element (counts, c), BAG_MAX_COINS, &count))
      return FALSE;

  node = bag_node_new (n, take);
  for (int glows = FALSE; glows <= TRUE; glows++)
    {
      BagSide side = bag_rules_get_side (&self->rules, glows);

      if (!read_edge (get_member (json, glows ? "glows" : "dark"), nodes,
                      bag_node_get_map (node, side), 2 * n, &next[side]))
        return FALSE;
    }

  bag_node_seal (node, 0, next[BAG_HOLDS], next[BAG_MISSES]);
  g_ptr_array_add (nodes, g_steal_pointer (&node));
  return TRUE;
}

static gboolean
check_graph (Reader *self, JsonNode *graph)
{
  JsonArray *list = as_array (get_member (graph, "nodes"));
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  uint16_t map[BAG_MAX_METALS];
  gboolean right = list != NULL;
  BagNode *root;

  for (guint i = 0; right && i < json_array_get_length (list); i++)
    right = read_node (self, json_array_get_element (list, i), nodes);
  right = right && read_edge (get_member (graph, "start"), nodes, map, self->rules.n_metals, &root);
  if (right)
    bag_check_graph (&self->rules, map, root, self->watch, &self->report);

  /* From the top down, no release reaches further than one node. */
  for (guint i = nodes->len; i-- > 0;)
    bag_node_unref (nodes->pdata[i]);
  return right || fail_field (self, DUCAT_ERROR_CHECK, "graph");
}

/* Checks each strategy that is present, so that a right one cannot vouch for a wrong one. */
static gboolean
check_strategies (Reader *self, JsonNode *root, DucatBagRules *rules, guint *tests)
{
  static const char *const kinds[] = { "tree", "graph", "plan" };
  gboolean found = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      JsonNode *node = get_member (root, kinds[i]);

      if (node == NULL)
        continue;

      bag_report_clear (&self->report);
      if (!(i == 0   ? check_tree (self, node)
            : i == 1 ? check_graph (self, node)
                     : check_plan (self, as_array (node))))
        return FALSE;
      if (self->report.fault != BAG_FAULT_NONE)
        return ducat_bag_fail_check (rules, &self->report, self->error);
      *tests = MAX (*tests, self->report.tests);
      found = TRUE;
    }

  if (!found)
    g_set_error (self->error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                 _ ("There is no “tree”, “graph” or “plan” to check"));
  return found;
}

static gboolean
check_claim (JsonNode *claim, guint tests, GError **error)
{
  guint claimed;

  if (claim == NULL || (read_number (claim, G_MAXINT, &claimed) && claimed >= tests))
    return TRUE;

  g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_CHECK,
               ngettext ("The strategy takes %u test, which is not what “tests” says",
                         "The strategy takes %u tests, which is not what “tests” says", tests),
               tests);
  return FALSE;
}

/**
 * ducat_bag_checker_new:
 *
 * Makes a checker.
 *
 * Returns: (transfer full): the checker
 */
DucatBagChecker *
ducat_bag_checker_new (void)
{
  return g_object_new (DUCAT_TYPE_BAG_CHECKER, NULL);
}

/**
 * ducat_bag_checker_check:
 * @self: a checker
 * @text: an object in the form of [method@Ducat.BagSolution.to_json], from any source
 * @length: its length in bytes, or −1 if it ends with a zero
 * @tests: (out) (optional): the most tests that any secret takes
 * @cancellable: (nullable): stops the check
 * @error: %DUCAT_ERROR_CHECK for a flawed strategy, with the branch and the secrets it confuses
 *
 * Checks that a strategy finds the fakes wherever they are, in no more tests than it claims.
 * Text that is no strategy at all fails with %DUCAT_ERROR_INVALID.
 *
 * Returns: whether it does
 */
gboolean
ducat_bag_checker_check (DucatBagChecker *self, const char *text, gssize length, guint *tests,
                         GCancellable *cancellable, GError **error)
{
  g_autoptr (DucatJob) job = NULL;
  g_autoptr (JsonNode) root = NULL;
  g_autoptr (DucatBagRules) rules = NULL;
  Reader reader = { .error = error };
  guint most = 0;
  gboolean right;

  g_return_val_if_fail (DUCAT_IS_BAG_CHECKER (self) && text != NULL, FALSE);

  job = ducat_job_begin (self, cancellable);
  reader.watch = &job->watch;
  root = ducat_json_parse (text, length < 0 ? strlen (text) : (gsize) length, MAX_NESTING, FALSE,
                           error);
  if (root == NULL || !read_rules (&reader, root))
    return FALSE;

  rules = ducat_bag_rules_new_from_core (&reader.rules, error);
  right = rules != NULL && check_strategies (&reader, root, rules, &most) &&
          check_claim (get_member (root, "tests"), most, error);
  bag_report_clear (&reader.report);

  if (right && tests != NULL)
    *tests = most;
  return right;
}

static void
ducat_bag_checker_class_init (DucatBagCheckerClass *klass)
{
}

static void
ducat_bag_checker_init (DucatBagChecker *self)
{
}
