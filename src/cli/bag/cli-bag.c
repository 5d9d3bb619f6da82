/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-bag.h"

#include "bag/ducat-bag-exports.h"

/* A longer strategy is left to --json. */
#define MAX_PRINTED_LEAVES 64
#define MAX_PRINTED_TESTS 64

#define TREE_FORMATS (DUCAT_FORMAT_PICTURES | DUCAT_FORMAT_TXT | DUCAT_FORMAT_DOT)

typedef struct
{
  char *fakes;
  char *glow;
  char *tests;
  GStrv names;
  char *branch;
  char *depth;
  gboolean fixed;
  gboolean summary;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->fakes);
  g_free (options->glow);
  g_free (options->tests);
  g_strfreev (options->names);
  g_free (options->branch);
  g_free (options->depth);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static DucatBagRules *
read_rules (Cli *cli, const Options *options, GError **error)
{
  /* “3 x 3 x 3” may come without quotes. */
  g_autofree char *coins = g_strjoinv (" ", cli->args);
  g_autoptr (DucatBagRules) plain = ducat_bag_rules_parse (coins, options->fakes, error);
  g_autoptr (DucatBagRules) glowing = NULL;
  g_autoptr (DucatBagRules) fixed = NULL;
  gboolean any = options->glow != NULL && g_ascii_strcasecmp (options->glow, "any") == 0;
  gint64 limit = DUCAT_BAG_FEWEST;

  if (plain == NULL)
    return NULL;

  if (options->glow != NULL && !any && g_ascii_strcasecmp (options->glow, "every") != 0)
    {
      g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID, _ ("--glow takes “every” or “any”"));
      return NULL;
    }
  if (options->tests != NULL &&
      !g_ascii_string_to_signed (options->tests, 10, 0, G_MAXINT, &limit, NULL))
    {
      g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                   _ ("--tests takes a whole number from 0 to %d"), G_MAXINT);
      return NULL;
    }

  for (guint m = 0; options->names != NULL && options->names[m] != NULL; m++)
    {
      g_autoptr (DucatBagRules) unnamed = g_steal_pointer (&plain);

      if (m < ducat_bag_rules_get_n_metals (unnamed))
        plain = ducat_bag_rules_with_name (unnamed, m, options->names[m], error);
      else
        g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                     _ ("There are more names than metals"));
      if (plain == NULL)
        return NULL;
    }

  glowing = ducat_bag_rules_with_glow (plain, any ? DUCAT_BAG_GLOW_ANY : DUCAT_BAG_GLOW_EVERY);
  fixed = ducat_bag_rules_with_fixed (glowing, options->fixed);
  return ducat_bag_rules_with_limit (fixed, limit);
}

static DucatBagRules *
get_rules (Cli *cli, const Options *options, GError **error)
{
  g_autoptr (DucatBagRules) rules = NULL;
  g_autoptr (DucatBagState) state = NULL;

  if (cli->shown == NULL)
    rules = read_rules (cli, options, error);
  else if (options->fakes != NULL || options->glow != NULL || options->tests != NULL ||
           options->fixed)
    g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                 _ ("“show” takes the rules from the file"));
  else
    rules = g_object_ref (
        ducat_bag_state_get_rules (DUCAT_BAG_STATE (ducat_document_get_puzzle (cli->shown))));

  if (rules == NULL)
    return NULL;
  state = ducat_bag_state_new (rules, NULL, NULL);
  return cli_keep (cli, state, error) ? g_steal_pointer (&rules) : NULL;
}

static void
print_step (DucatBagRules *rules, DucatBagStep *step, gboolean glowed)
{
  g_autofree char *coins = ducat_coins_describe (ducat_bag_step_get_coins (step), rules);
  int level = ducat_bag_step_get_level (step);

  g_print ("%*s", 2 * level, "");
  if (!ducat_bag_step_has_branches (step))
    g_print (glowed ? _ ("If it glows, the fakes are: %s") : _ ("If it is dark, the fakes are: %s"),
             coins);
  else
    g_print (level == 0 ? _ ("Test: %s")
             : glowed   ? _ ("If it glows, test: %s")
                        : _ ("If it is dark, test: %s"),
             coins);
  g_print ("\n");

  for (int glows = TRUE; glows >= FALSE && ducat_bag_step_has_branches (step); glows--)
    {
      g_autoptr (DucatBagStep) next = ducat_bag_step_get_next (step, glows);

      print_step (rules, next, glows);
    }
}

static void
print_strategy (DucatBagSolution *solution)
{
  DucatBagRules *rules = ducat_bag_solution_get_rules (solution);
  DucatBagPlan *plan = ducat_bag_solution_get_plan (solution);
  DucatBagStep *tree = ducat_bag_solution_get_tree (solution);
  g_autofree char *first = NULL;

  g_print ("\n");
  if (plan == NULL && ducat_bag_rules_get_possibilities (rules) <= MAX_PRINTED_LEAVES)
    {
      print_step (rules, tree, FALSE);
      return;
    }

  for (guint t = 0; plan != NULL && t < MIN (ducat_bag_plan_get_n_tests (plan), MAX_PRINTED_TESTS);
       t++)
    {
      g_autoptr (DucatCoins) test = ducat_bag_plan_get_test (plan, t);
      g_autofree char *coins = ducat_coins_describe (test, rules);

      g_print (_ ("Test %u: %s"), t + 1, coins);
      g_print ("\n");
    }

  if (plan == NULL)
    {
      first = ducat_coins_describe (ducat_bag_step_get_coins (tree), rules);
      g_print (_ ("Test %u: %s"), 1, first);
      g_print ("\n");
    }
  if (plan == NULL || ducat_bag_plan_get_n_tests (plan) > MAX_PRINTED_TESTS)
    g_print ("%s\n", _ ("--json prints the whole strategy."));
}

static gboolean
print_solution (Cli *cli, DucatBagSolution *solution, gboolean summary, GError **error)
{
  int limit = ducat_bag_rules_get_limit (ducat_bag_solution_get_rules (solution));
  guint tests = ducat_bag_solution_get_tests (solution);
  g_autoptr (DucatVerdict) verdict = NULL;

  cli_unfollow (cli);
  if (cli->json)
    {
      g_autofree char *json = ducat_bag_solution_to_json (solution, !summary, error);

      if (json != NULL)
        puts (json);
      return json != NULL;
    }

  verdict = ducat_bag_solution_get_verdict (solution);
  cli_print_verdict (cli, verdict);
  if (!summary && tests > 0 && (limit == DUCAT_BAG_FEWEST || tests <= (guint) limit))
    print_strategy (solution);
  return TRUE;
}

/* Refuses before the search what could not be exported after it. */
static gboolean
check_export (Cli *cli, const Options *options, GError **error)
{
  gboolean of_tree =
      options->branch != NULL || options->depth != NULL || cli->output.format == DUCAT_FORMAT_DOT;

  if (options->fixed && of_tree)
    g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                 _ ("With --fixed there is a plan, and no tree to export"));
  else if (!options->fixed && cli->output.format == DUCAT_FORMAT_CSV)
    g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                 _ ("Only a plan is a table. Add --fixed, or choose another format"));
  else if (options->branch != NULL && options->branch[strspn (options->branch, "gd")] != '\0')
    g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                 _ ("--branch takes a g or a d for each test, such as “dg”"));
  else
    return cli_require_format (cli, options->branch != NULL ? "--branch" : "--depth", of_tree,
                               TREE_FORMATS, error);
  return FALSE;
}

static DucatExport *
choose_part (const Options *options, DucatBagSubject *subject, GError **error)
{
  g_autoptr (DucatBagStep) root = ducat_bag_step_follow (subject->tree, subject->branch);
  g_autoptr (DucatExport) export = ducat_export_tree (subject, TRUE, DUCAT_EXPORT_MAX_NODES);
  g_autoptr (DucatNumber) depth = NULL;

  if (ducat_bag_step_get_level (root) < strlen (subject->branch))
    {
      g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                   _ ("The strategy ends before that branch does"));
      return NULL;
    }
  if (options->depth == NULL)
    return g_steal_pointer (&export);

  /* More levels than there are is no mistake. */
  depth = ducat_number_parse (options->depth, error);
  if (depth == NULL || !(ducat_number_compare_int (depth, 0) > 0 ||
                         cli_set_export_field (export, 0, "--depth", depth, error)))
    return NULL;
  ducat_export_set_field (export, 0, depth);
  return g_steal_pointer (&export);
}

/* It is not cancellable, since a stopped search still exports the best that it found. */
static gboolean
export_solution (Cli *cli, const Options *options, DucatBagSolution *solution, GError **error)
{
  g_autoptr (DucatBagSubject) subject = ducat_bag_subject_new (
      ducat_bag_solution_get_rules (solution), solution, ducat_bag_solution_get_tree (solution),
      options->branch != NULL ? options->branch : "", NULL);
  DucatExport *export = cli->output.format == DUCAT_FORMAT_MD ? ducat_export_bag_verdict (subject)
                        : options->fixed                      ? ducat_export_plan (subject)
                                         : choose_part (options, subject, error);

  return export != NULL && cli_export (cli, export, NULL, error);
}

CliStatus
cli_bag (Cli *cli)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "fakes", 0, 0, G_OPTION_ARG_STRING, &options.fakes,
      N_ ("The fakes of each metal; one each by default"), "1,1,1" },
    { "glow", 0, 0, G_OPTION_ARG_STRING, &options.glow,
      N_ ("Whether the bag glows with every fake or with any"), "every|any" },
    { "fixed", 0, 0, G_OPTION_ARG_NONE, &options.fixed, N_ ("Choose all tests in advance") },
    { "tests", 0, 0, G_OPTION_ARG_STRING, &options.tests,
      N_ ("Ask only whether this many tests are enough"), "N" },
    { "name", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.names,
      N_ ("A metal’s name; give it again for each further metal"), N_ ("TEXT") },
    { "branch", 0, 0, G_OPTION_ARG_STRING, &options.branch,
      N_ ("Export the branch after these results: g for glows, d for dark"), "gd…" },
    { "depth", 0, 0, G_OPTION_ARG_STRING, &options.depth,
      N_ ("Export only this many levels of the tree"), "N" },
    { "summary", 0, 0, G_OPTION_ARG_NONE, &options.summary, N_ ("Leave the strategy out") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (DucatBagRules) rules = NULL;
  g_autoptr (DucatBagAnalysis) analysis = NULL;
  g_autoptr (DucatBagSolution) solution = NULL;
  g_autoptr (GError) error = NULL;

  cli->output.exports = TREE_FORMATS | DUCAT_FORMAT_CSV | DUCAT_FORMAT_MD;
  if (!cli_parse (cli, _ ("COINS"), entries, &error) || !check_export (cli, &options, &error) ||
      (rules = get_rules (cli, &options, &error)) == NULL)
    return cli_fail (cli, error);

  analysis = ducat_bag_analysis_new (rules);
  cli_follow (cli, analysis);
  solution = ducat_bag_analysis_solve (analysis, cli->cancellable, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    solution = ducat_bag_analysis_peek (analysis);
  if (solution == NULL)
    return cli_fail (cli, error);

  g_clear_error (&error);
  if (cli_wants_export (cli) && !export_solution (cli, &options, solution, &error))
    return cli_fail (cli, error);
  if ((cli->json || !cli_wants_export (cli)) &&
      !print_solution (cli, solution, options.summary, &error))
    return cli_fail (cli, error);
  return ducat_bag_solution_get_fit (solution) == DUCAT_BAG_FIT_UNDECIDED ? CLI_STOPPED
                                                                          : CLI_ANSWERED;
}
