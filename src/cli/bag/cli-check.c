/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-bag.h"

static void
print_result (Cli *cli, guint tests, const GError *problem)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  if (!cli->json)
    {
      if (problem != NULL)
        g_print (_ ("The strategy is not valid. %s."), problem->message);
      else
        g_print (ngettext ("The strategy is valid, and takes at most %u test.",
                           "The strategy is valid, and takes at most %u tests.", tests),
                 tests);
      g_print ("\n");
      return;
    }

  json_builder_begin_object (builder);
  json_builder_add_boolean_value (json_builder_set_member_name (builder, "valid"), problem == NULL);
  if (problem != NULL)
    json_builder_add_string_value (json_builder_set_member_name (builder, "problem"),
                                   problem->message);
  else
    json_builder_add_int_value (json_builder_set_member_name (builder, "tests"), tests);
  json_builder_end_object (builder);
  cli_print_json (cli, builder);
}

/* Reads one byte more than can be checked, so that an endless stream is refused too. */
static char *
read_file (const char *path, gsize *length, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_str_equal (path, "-") ? "/dev/stdin" : path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *text = g_malloc (DUCAT_BAG_MAX_JSON_BYTES + 1);

  if (stream == NULL ||
      !g_input_stream_read_all (G_INPUT_STREAM (stream), text, DUCAT_BAG_MAX_JSON_BYTES + 1, length,
                                NULL, error))
    return NULL;
  return g_realloc (g_steal_pointer (&text), *length + 1);
}

CliStatus
cli_check (Cli *cli)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  guint tests = 0;
  gsize length;

  if (!cli_parse (cli, _ ("FILE"), NULL, &error))
    return cli_fail (cli, error);

  if (cli->args[1] != NULL)
    g_set_error (&error, DUCAT_ERROR, DUCAT_ERROR_INVALID, _ ("“check” takes one file"));
  else if ((text = read_file (cli->args[0], &length, &error)) != NULL)
    {
      g_autoptr (DucatBagChecker) checker = ducat_bag_checker_new ();

      cli_follow (cli, checker);
      ducat_bag_checker_check (checker, text, length, &tests, cli->cancellable, &error);
      cli_unfollow (cli);
    }

  if (error != NULL && !g_error_matches (error, DUCAT_ERROR, DUCAT_ERROR_CHECK))
    return cli_fail (cli, error);

  print_result (cli, tests, error);
  return error != NULL ? CLI_CHECK_FAILED : CLI_ANSWERED;
}
