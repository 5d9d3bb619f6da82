/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pile-fixture.h"

/* Calls that overlap on one analysis, against the same calls made one after another. */

#define ROUNDS 12
#define PILE 3000
#define LENGTH 500

typedef struct
{
  DucatPilePosition *position;
  DucatNumber *from, *to;
} Questions;

typedef struct
{
  DucatPilePeriod *period;
  DucatPileAnswer *answer;
  DucatPileStretch *stretch;
  DucatNumber *count, *found;
} Answers;

static void
answers_clear (Answers *answers)
{
  ducat_pile_period_unref (answers->period);
  ducat_pile_answer_unref (answers->answer);
  ducat_pile_stretch_unref (answers->stretch);
  ducat_number_unref (answers->count);
  ducat_number_unref (answers->found);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Answers, answers_clear)

static Answers
ask_in_turn (DucatPileRules *rules, Questions ask)
{
  g_autoptr (DucatPileAnalysis) analysis = ducat_pile_analysis_new (rules);

  return (Answers){
    fixture_period (analysis, DUCAT_PILE_LAYER_OUTCOME),
    ducat_pile_analysis_solve (analysis, ask.position, NULL, NULL),
    ducat_pile_analysis_read (analysis, ask.position, LENGTH, DUCAT_PILE_LAYER_TURNS, NULL, NULL),
    ducat_pile_analysis_count_losing (analysis, ask.from, ask.to, NULL, NULL),
    ducat_pile_analysis_find_losing (analysis, ask.from, ask.from, NULL, NULL),
  };
}

static void
keep_result_cb (GObject *analysis, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static Answers
ask_at_once (DucatPileRules *rules, Questions ask)
{
  g_autoptr (DucatPileAnalysis) analysis = ducat_pile_analysis_new (rules);
  GAsyncResult *results[5] = { NULL };
  Answers answers;

  ducat_pile_analysis_find_period_async (analysis, DUCAT_PILE_LAYER_OUTCOME, NULL, keep_result_cb,
                                         &results[0]);
  ducat_pile_analysis_solve_async (analysis, ask.position, NULL, keep_result_cb, &results[1]);
  ducat_pile_analysis_read_async (analysis, ask.position, LENGTH, DUCAT_PILE_LAYER_TURNS, NULL,
                                  keep_result_cb, &results[2]);
  ducat_pile_analysis_count_losing_async (analysis, ask.from, ask.to, NULL, keep_result_cb,
                                          &results[3]);
  ducat_pile_analysis_find_losing_async (analysis, ask.from, ask.from, NULL, keep_result_cb,
                                         &results[4]);
  while (ducat_analysis_get_busy (DUCAT_ANALYSIS (analysis)))
    {
      /* As the window does, to count up its badge. */
      ducat_pile_period_unref (
          ducat_pile_analysis_peek_period (analysis, DUCAT_PILE_LAYER_OUTCOME));
      ducat_analysis_get_fraction (DUCAT_ANALYSIS (analysis));
      g_main_context_iteration (NULL, TRUE);
    }

  answers = (Answers){
    ducat_pile_analysis_find_period_finish (analysis, results[0], NULL),
    ducat_pile_analysis_solve_finish (analysis, results[1], NULL),
    ducat_pile_analysis_read_finish (analysis, results[2], NULL),
    ducat_pile_analysis_count_losing_finish (analysis, results[3], NULL),
    ducat_pile_analysis_find_losing_finish (analysis, results[4], NULL),
  };
  for (size_t i = 0; i < G_N_ELEMENTS (results); i++)
    g_object_unref (results[i]);

  return answers;
}

static void
assert_same (const Answers *a, const Answers *b)
{
  g_assert_cmpuint (ducat_pile_period_get_length (a->period), ==,
                    ducat_pile_period_get_length (b->period));
  g_assert_cmpuint (ducat_pile_period_get_lead_in (a->period), ==,
                    ducat_pile_period_get_lead_in (b->period));
  g_assert_cmpint (ducat_pile_answer_get_turns (a->answer), ==,
                   ducat_pile_answer_get_turns (b->answer));
  g_assert_true (ducat_pile_move_equal (ducat_pile_answer_get_best_move (a->answer),
                                        ducat_pile_answer_get_best_move (b->answer)));
  g_assert_cmpint (ducat_number_compare (a->count, b->count), ==, 0);
  g_assert_cmpint (ducat_number_compare (a->found, b->found), ==, 0);
  for (guint i = 0; i < LENGTH; i++)
    {
      g_assert_cmpint (ducat_pile_stretch_is_losing (a->stretch, i), ==,
                       ducat_pile_stretch_is_losing (b->stretch, i));
      g_assert_cmpint (ducat_pile_stretch_get_value (a->stretch, i), ==,
                       ducat_pile_stretch_get_value (b->stretch, i));
    }
}

static void
test_overlap (void)
{
  /* A short scan, a longer one, a proof by remainders, and a scan with several rows. */
  static const char *const games[][2] = {
    { "1, 3, 4" }, { "7, 25, 31, 49, 56" }, { "1, primes" }, { "1-6", "take != last" }
  };
  g_autoptr (DucatNumber) from = ducat_number_new (7);
  g_autoptr (DucatNumber) to = ducat_number_new (PILE);
  g_autoptr (DucatPilePosition) position = ducat_pile_position_new (to);

  for (size_t i = 0; i < ROUNDS * G_N_ELEMENTS (games); i++)
    {
      const char *const *game = games[i % G_N_ELEMENTS (games)];
      g_autoptr (DucatPileRules) rules =
          fixture_rules (game[0], NULL, game[1], DUCAT_LAST_MOVE_WINS, DUCAT_SHORT_RULE_ENDS);

      /* The overlapping calls go first, so that they also race to fill the move set's caches. */
      g_auto (Answers) together = ask_at_once (rules, (Questions){ position, from, to });
      g_auto (Answers) apart = ask_in_turn (rules, (Questions){ position, from, to });

      assert_same (&together, &apart);
    }
}

static void
period_cb (GObject *analysis, GAsyncResult *result, gpointer error)
{
  g_assert_null (
      ducat_pile_analysis_find_period_finish (DUCAT_PILE_ANALYSIS (analysis), result, error));
}

static void
test_stop (void)
{
  g_autoptr (DucatPileAnalysis) analysis =
      fixture_plain ("16, 23, 83, 90, 106", DUCAT_LAST_MOVE_WINS);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (DucatPileStretch) stretch = NULL;
  g_autoptr (DucatPilePeriod) period = NULL;
  g_autoptr (GError) error = NULL;

  ducat_pile_analysis_find_period_async (analysis, DUCAT_PILE_LAYER_OUTCOME, cancellable, period_cb,
                                         &error);
  stretch = fixture_read (analysis, "5000000", 10, DUCAT_PILE_LAYER_TURNS);
  g_assert_cmpint (ducat_pile_stretch_get_value (stretch, 0), >, 0);

  g_cancellable_cancel (cancellable);
  while (error == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  period = ducat_pile_analysis_peek_period (analysis, DUCAT_PILE_LAYER_OUTCOME);
  g_assert_cmpint (ducat_pile_period_get_proof (period), ==, DUCAT_PILE_PROOF_NONE);
  g_assert_cmpuint (ducat_pile_period_get_checked_to (period), >=, 5000000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/threads/overlap", test_overlap);
  g_test_add_func ("/threads/stop", test_stop);
  return g_test_run ();
}
