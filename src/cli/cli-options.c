/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "cli.h"

static gboolean
read_time_limit (Cli *cli, const char *text, GError **error)
{
  char *end;

  cli->time_limit = g_ascii_strtod (text, &end);
  if (*end == '\0' && isfinite (cli->time_limit) && cli->time_limit > 0)
    return TRUE;

  g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
               _ ("--time-limit takes a number of seconds above 0, such as 2.5"));
  return FALSE;
}

/* Leaves the operands alone in the arguments. */
static gboolean
check_operands (Cli *cli, const char *operand, GError **error)
{
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();

  for (GStrv arg = cli->args + 1; *arg != NULL; arg++)
    if (!g_str_equal (*arg, "--"))
      g_strv_builder_add (operands, *arg);
  g_strfreev (cli->args);
  cli->args = g_strv_builder_end (operands);

  if (cli->shown != NULL)
    operand = NULL;

  if (operand != NULL && cli->args[0] == NULL)
    g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID, _ ("“%s” needs %s"), cli->name, operand);
  else if (operand == NULL && cli->args[0] != NULL)
    g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                 _ ("“%s” belongs to no option. Put quotes around a value that has spaces"),
                 cli->args[0]);
  else
    return TRUE;
  return FALSE;
}

gboolean
cli_parse (Cli *cli, const char *operand, const GOptionEntry *entries, GError **error)
{
  g_autofree char *usage = g_strjoin (" ", cli->name, operand, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (usage);
  g_autofree char *time_limit = NULL;
  g_autofree char *output = NULL;
  g_autofree char *format = NULL;
  g_autofree char *paper = NULL;
  const GOptionEntry common[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &cli->json, N_ ("Print one JSON object") },
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &time_limit,
      N_ ("Stop after this long, with what is known so far"), N_ ("SECONDS") },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Write to this file, in the format of its extension; - is standard output"),
      N_ ("FILE") },
    { "format", 0, 0, G_OPTION_ARG_STRING, &format, N_ ("The format, where no extension tells it"),
      N_ ("EXTENSION") },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &paper, N_ ("The paper of a PDF with several pages"),
      "a4|letter" },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry saving[] = {
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &cli->save_path,
      N_ ("Store the puzzle in a .ducat file, or print it for -"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, cli->summary);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);

  if (entries != NULL)
    g_option_context_add_main_entries (context, saving, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &cli->args, error))
    return FALSE;

  cli_note_question (cli, entries);
  return (time_limit == NULL || read_time_limit (cli, time_limit, error)) &&
         check_operands (cli, operand, error) &&
         cli_open_output (cli, output, format, paper, error);
}
