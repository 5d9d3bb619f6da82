/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench.h"
#include "ducat.h"

/* How long after Stop each kind of search returns, stopped at several depths. */

typedef struct
{
  const char *name;
  void (*run) (const char *puzzle, GCancellable *cancellable, GError **error);
  const char *puzzle; /* the inside of a document, with ' for " */
} Search;

static GObject *
read_puzzle (const char *puzzle)
{
  g_autofree char *text =
      g_strdelimit (g_strdup_printf ("{'format':'ducat','version':1,%s}", puzzle), "'", '"');
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (DucatDocument) document = ducat_document_parse (bytes, NULL);

  return g_object_ref (ducat_document_get_puzzle (document));
}

static void
solve_pile (const char *puzzle, GCancellable *cancellable, GError **error)
{
  g_autoptr (DucatPileMatch) match = DUCAT_PILE_MATCH (read_puzzle (puzzle));
  g_autoptr (DucatPileAnalysis) analysis =
      ducat_pile_analysis_new (ducat_pile_match_get_rules (match));
  g_autoptr (DucatPileAnswer) answer = ducat_pile_analysis_solve (
      analysis, ducat_pile_match_get_current (match), cancellable, error);
}

static void
solve_bag (const char *puzzle, GCancellable *cancellable, GError **error)
{
  g_autoptr (DucatBagState) state = DUCAT_BAG_STATE (read_puzzle (puzzle));
  g_autoptr (DucatBagAnalysis) analysis =
      ducat_bag_analysis_new (ducat_bag_state_get_rules (state));
  g_autoptr (DucatBagSolution) solution = ducat_bag_analysis_solve (analysis, cancellable, error);
}

static void
sweep (const char *puzzle, GCancellable *cancellable, GError **error)
{
  g_autoptr (DucatFamily) family = ducat_family_new_all_sets (5, 150, NULL);
  g_autoptr (DucatSweep) games = ducat_sweep_new (family, DUCAT_LAST_MOVE_WINS);

  ducat_sweep_run (games, NULL, NULL, cancellable, error);
}

#define THREES "{'coins':3},{'coins':3},{'coins':3},{'coins':3},{'coins':3},{'coins':3},{'coins':3}"

static const Search searches[] = {
  { "a long period", solve_pile, "'pile':{'moves':'1414213 3299831 4714044','piles':['1e99']}" },
  { "a period with five million moves", solve_pile,
    "'pile':{'moves':'1,3,...,9999999','piles':['1e99']}" },
  { "a nim period", solve_pile, "'pile':{'moves':'16 23 83 90 106','piles':['1e99','1e98']}" },
  { "an endless set", solve_pile, "'pile':{'moves':'primes','piles':[9999999]}" },
  { "a formula", solve_pile, "'pile':{'moves':'any','only':'square(take)','piles':[1000000]}" },
  { "several piles", solve_pile,
    "'pile':{'moves':'any','other_moves':'odd','last':'loses','piles':[160,161,162]}" },
  { "a tree with many metals", solve_bag, "'bag':{'metals':[" THREES "," THREES "]}" },
  { "a tree with several fakes", solve_bag, "'bag':{'metals':[{'coins':10000,'fakes':3}]}" },
  { "a plan", solve_bag, "'bag':{'metals':[{'coins':10},{'coins':10},{'coins':10}],'fixed':true}" },
  { "a sweep", sweep },
};

typedef struct
{
  const Search *search;
  GCancellable *cancellable;
} Run;

static gpointer
run_search (gpointer data)
{
  Run *run = data;
  g_autoptr (GError) error = NULL;

  run->search->run (run->search->puzzle, run->cancellable, &error);
  return GINT_TO_POINTER (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
}

int
main (void)
{
  static const int delays_ms[] = { 20, 70, 200, 600, 1500 };

  for (const Search *search = searches; search < searches + G_N_ELEMENTS (searches); search++)
    {
      g_autofree char *job = g_strdup_printf ("Stopping %s, the slowest", search->name);
      double slowest = -1;

      for (gsize i = 0; i < G_N_ELEMENTS (delays_ms); i++)
        {
          g_autoptr (GCancellable) cancellable = g_cancellable_new ();
          Run run = { search, cancellable };
          GThread *thread = g_thread_new ("search", run_search, &run);
          double start;

          g_usleep (delays_ms[i] * G_TIME_SPAN_MILLISECOND);
          start = bench_wall_seconds ();
          g_cancellable_cancel (cancellable);
          if (g_thread_join (thread) != NULL)
            slowest = MAX (slowest, bench_wall_seconds () - start);
        }

      if (slowest < 0)
        g_error ("The search for %s ended before it could be stopped", search->name);
      bench_report_cost (job, 1000 * slowest, "ms", 100);
    }
  return 0;
}
