/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdio.h>

#include "pile/cli-pile.h"
#include "pile/ducat-pile-exports.h"

#define MAX_THREADS 1024

typedef struct
{
  char *size;
  char *family;
  char *max;
  char *last;
  char *shard;
  char *budget;
  char *threads;
  char *measure;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->size);
  g_free (options->family);
  g_free (options->max);
  g_free (options->last);
  g_free (options->shard);
  g_free (options->budget);
  g_free (options->threads);
  g_free (options->measure);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
read_count (const char *option, const char *text, guint64 *count, GError **error)
{
  g_autoptr (DucatNumber) number = cli_pile_read_number (option, text, error);

  if (number == NULL)
    return FALSE;

  *count = ducat_number_clamp (number, 0, G_MAXINT64);
  if (*count == 0)
    g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID, _ ("%s must be at least 1"), option);
  return *count > 0;
}

static DucatFamily *
read_family (const Options *options, GError **error)
{
  DucatFamily *family;
  DucatSpan where;
  guint64 size;
  guint64 max;

  if ((options->size == NULL) == (options->family == NULL))
    {
      g_set_error_literal (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                           _ ("Give either --size or --family"));
      return NULL;
    }
  if (!read_count ("--max", options->max, &max, error))
    return NULL;
  if (options->size != NULL)
    return read_count ("--size", options->size, &size, error)
               ? ducat_family_new_all_sets (size, max, error)
               : NULL;

  family = ducat_family_parse (options->family, &where, error);
  if (family == NULL)
    cli_pile_mark_error ("--family", options->family, where, error);
  for (guint i = 0; family != NULL && i < ducat_family_get_n_letters (family); i++)
    {
      g_autoptr (DucatFamily) before = family;

      family = ducat_family_with_range (before, i, 1, max, error);
    }

  return family;
}

static gboolean
read_shard (const char *text, guint64 *shard, guint64 *n_shards, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "1/1", "/", 0);

  if (g_strv_length (parts) == 2 &&
      g_ascii_string_to_unsigned (g_strstrip (parts[1]), 10, 1, G_MAXUINT, n_shards, NULL) &&
      g_ascii_string_to_unsigned (g_strstrip (parts[0]), 10, 1, *n_shards, shard, NULL))
    return TRUE;

  g_set_error_literal (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                       _ ("--shard takes K/N with K from 1 to N, such as 2/8"));
  return FALSE;
}

static DucatSweep *
read_sweep (const Options *options, guint64 *shard, GError **error)
{
  g_autoptr (DucatFamily) family = read_family (options, error);
  int last_move = DUCAT_LAST_MOVE_WINS;
  guint64 n_shards;
  guint64 budget = 0;
  guint64 threads = 0;
  DucatSweep *sweep;

  if (family == NULL ||
      !cli_pile_read_choice ("--last", options->last, DUCAT_TYPE_LAST_MOVE, &last_move, error) ||
      !read_shard (options->shard, shard, &n_shards, error) ||
      (options->budget != NULL && !read_count ("--budget", options->budget, &budget, error)) ||
      (options->threads != NULL && !read_count ("--threads", options->threads, &threads, error)))
    return NULL;

  sweep = ducat_sweep_new (family, last_move);
  ducat_sweep_set_shard (sweep, *shard, n_shards);
  ducat_sweep_set_n_threads (sweep, MIN (threads, MAX_THREADS));
  if (budget > 0)
    ducat_sweep_set_budget (sweep, budget);
  return sweep;
}

static char *
prepend_digits (char *at, guint64 number)
{
  do
    *--at = (char) ('0' + number % 10);
  while ((number /= 10) != 0);

  return at;
}

/* Written backwards by hand, since printf() would take longer than solving the game. */
static gboolean
print_row (const DucatAtlasGame *game, gpointer stream)
{
  char row[(DUCAT_FAMILY_MAX_MOVES + 2) * 21];
  char *at = row + sizeof row;

  *--at = '\n';
  if (game->period != 0)
    at = prepend_digits (at, game->lead_in);
  *--at = ',';
  if (game->period != 0)
    at = prepend_digits (at, game->period);
  for (guint i = game->n_moves; i-- > 0;)
    {
      *--at = i + 1 == game->n_moves ? ',' : ' ';
      at = prepend_digits (at, game->moves[i]);
    }

  return fwrite (at, row + sizeof row - at, 1, stream) == 1;
}

static void
add_game (JsonBuilder *json, const DucatAtlasGame *game)
{
  json_builder_begin_object (json);
  json_builder_begin_array (json_builder_set_member_name (json, "moves"));
  for (guint i = 0; i < game->n_moves; i++)
    json_builder_add_int_value (json, game->moves[i]);
  json_builder_end_array (json);
  cli_json_add_count (json_builder_set_member_name (json, "period"), game->period);
  json_builder_end_object (json);
}

static void
print_json (Cli *cli, DucatSweep *sweep, gboolean complete)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  g_autoptr (DucatAtlasGame) longest = ducat_sweep_get_longest (sweep);
  guint64 n_unproven;

  cli_json_add_count (json_builder_set_member_name (json, "games"),
                      ducat_sweep_count_games (sweep, &n_unproven));
  cli_json_add_count (json_builder_set_member_name (json, "unproven"), n_unproven);
  if (longest != NULL)
    {
      json_builder_add_double_value (json_builder_set_member_name (json, "mean_period"),
                                     ducat_sweep_get_mean_period (sweep));
      add_game (json_builder_set_member_name (json, "longest"), longest);
    }
  else
    {
      json_builder_add_null_value (json_builder_set_member_name (json, "mean_period"));
      json_builder_add_null_value (json_builder_set_member_name (json, "longest"));
    }
  if (!complete)
    json_builder_add_boolean_value (json_builder_set_member_name (json, "stopped"), TRUE);

  cli_print_json (cli, json_builder_end_object (json));
}

/* The family is the question; the puzzle beside it only carries the ending. */
static gboolean
keep (Cli *cli, const Options *options, GError **error)
{
  g_autoptr (DucatMoveSet) moves = ducat_move_set_parse ("1, 2", NULL, NULL);
  g_autoptr (DucatPileRules) rules = NULL;
  int last_move = DUCAT_LAST_MOVE_WINS;

  cli_pile_read_choice ("--last", options->last, DUCAT_TYPE_LAST_MOVE, &last_move, NULL);
  rules = g_object_new (DUCAT_TYPE_PILE_RULES, "moves", moves, "last-move", last_move, NULL);
  return cli_pile_keep (cli, rules, NULL, error);
}

/* A stopped map is still drawn, as far as it has come. */
static gboolean
export_map (Cli *cli, const Options *options, GError **error)
{
  const char *const captions[] = { _ ("Period"), _ ("Lead-in"), _ ("Share of Losing Piles") };
  g_autoptr (DucatFamily) family = read_family (options, NULL);
  g_autoptr (DucatAtlas) atlas = NULL;
  int measure = DUCAT_ATLAS_MEASURE_PERIOD;
  int last_move = DUCAT_LAST_MOVE_WINS;

  if (!cli_pile_read_choice ("--last", options->last, DUCAT_TYPE_LAST_MOVE, &last_move, error) ||
      !cli_pile_read_choice ("--measure", options->measure, DUCAT_TYPE_ATLAS_MEASURE, &measure,
                             error))
    return FALSE;

  if (measure == DUCAT_ATLAS_MEASURE_WINNER)
    g_set_error_literal (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                         _ ("Who wins depends on a pile, so only the window maps it"));
  else if (ducat_family_get_n_letters (family) == 0 || options->shard != NULL)
    g_set_error_literal (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                         _ ("A picture needs a whole --family with one or two letters"));
  else
    atlas = ducat_atlas_new (family, last_move, NULL, error);
  if (atlas == NULL)
    return FALSE;

  cli_follow (cli, atlas);
  ducat_atlas_fill (atlas, cli->cancellable, NULL);
  return cli_export (
      cli, ducat_export_atlas (atlas, measure, options->family, last_move, captions[measure]), NULL,
      error);
}

CliStatus
cli_atlas (Cli *cli)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &options.size, N_ ("Sweep every set of this many moves"),
      "K" },
    { "family", 0, 0, G_OPTION_ARG_STRING, &options.family,
      N_ ("Sweep a move set with letters, such as “7, a, b”"), N_ ("TEXT") },
    { "max", 0, 0, G_OPTION_ARG_STRING, &options.max,
      N_ ("The largest move, or the last value of each letter"), "M" },
    { "last", 0, 0, G_OPTION_ARG_STRING, &options.last, N_ ("Whether the last move wins or loses"),
      "wins|loses" },
    { "shard", 0, 0, G_OPTION_ARG_STRING, &options.shard, N_ ("Do only the K-th of N equal parts"),
      "K/N" },
    { "budget", 0, 0, G_OPTION_ARG_STRING, &options.budget,
      N_ ("Give up on a game after this many piles; 10^10 unless given"), "N" },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &options.threads,
      N_ ("Use this many threads instead of every core"), "N" },
    { "measure", 0, 0, G_OPTION_ARG_STRING, &options.measure, N_ ("What a picture shows"),
      "period|lead-in|share-lost" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (DucatSweep) sweep = NULL;
  gboolean complete, has_rows;
  guint64 shard;

  cli->output.plain = DUCAT_FORMAT_CSV;
  cli->output.exports = DUCAT_FORMAT_PICTURES | DUCAT_FORMAT_CSV;

  if (!cli_parse (cli, NULL, entries, &error) ||
      !cli_require_format (cli, "--measure", options.measure != NULL, DUCAT_FORMAT_PICTURES,
                           &error) ||
      (sweep = read_sweep (&options, &shard, &error)) == NULL || !keep (cli, &options, &error))
    return cli_fail (cli, error);

  if (cli->output.format & DUCAT_FORMAT_PICTURES && !export_map (cli, &options, &error))
    return cli_fail (cli, error);
  if (cli->output.format & DUCAT_FORMAT_PICTURES && !cli->json)
    return g_cancellable_is_cancelled (cli->cancellable) ? CLI_STOPPED : CLI_ANSWERED;

  /* Only the first shard has the heading, so that the shards joined are exactly the whole. */
  has_rows = !cli->json || cli->output.format == DUCAT_FORMAT_CSV;
  if (has_rows && shard == 1)
    fputs ("moves,period,preperiod\n", cli->output.stream);

  cli_follow (cli, sweep);
  complete = ducat_sweep_run (sweep, has_rows ? print_row : NULL, cli->output.stream,
                              cli->cancellable, &error);
  if (cli->json)
    print_json (cli, sweep, complete);

  return complete || ferror (cli->output.stream) ? CLI_ANSWERED : cli_fail (cli, error);
}
