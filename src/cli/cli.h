/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "config.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <stdio.h>

#include "cli-draft.h"
#include "ducat.h"
#include "export/ducat-export.h"

typedef enum
{
  CLI_ANSWERED = 0,
  CLI_CHECK_FAILED = 1,
  CLI_REFUSED = 2,
  CLI_STOPPED = 3,
} CliStatus;

/* Where the answer goes, and in which format. */
typedef struct
{
  /* A command may set these two before cli_parse(). */
  DucatFormat plain;   /* what it prints without --json; text if 0 */
  DucatFormat exports; /* what it writes to `stream` itself, beside any --json on standard output */

  DucatFormat format; /* 0 if none was asked for */
  gboolean letter;
  FILE *stream;
  char *path;
  CliDraft draft;
  int old_stdout;
  gboolean echoes;
} CliOutput;

/* One run of one command. */
typedef struct
{
  const char *name;
  const char *summary;
  GStrv args; /* after cli_parse(), the operands alone */

  gboolean json;
  CliOutput output;
  double time_limit;
  GCancellable *cancellable; /* cancelled by Ctrl+C or the time limit */
  struct CliMonitor *monitor;

  DucatDocument *shown; /* under "show": its puzzle stands in for the options */
  GHashTable *question;
  char *save_path;
  DucatDocument *to_save;
} Cli;

CliStatus cli_run (Cli *cli, const char *name);
CliStatus cli_show (Cli *cli);

/* The error domain for a command that has nothing more to do. */
#define CLI_DONE (cli_done_quark ())
GQuark cli_done_quark (void);

/* Call with the command's puzzle, for --save. The file is written once the command has not refused.
 */
gboolean cli_keep (Cli *cli, gpointer puzzle, GError **error);
void cli_note_question (Cli *cli, const GOptionEntry *entries);
CliStatus cli_save (Cli *cli, CliStatus status);

/* Reads the options of every command, and @entries, which end with G_OPTION_ENTRY_NULL.
 * @operand names the command's one operand in its help, or is NULL when it takes none. */
gboolean cli_parse (Cli *cli, const char *operand, const GOptionEntry *entries, GError **error);

/* Call before long work: starts the time limit, and shows its progress on a terminal. */
void cli_follow (Cli *cli, gpointer analysis);
/* Clears the progress line. Call before printing. */
void cli_unfollow (Cli *cli);

/* For --output, --format and --paper. What a command prints goes to the file, unless the format is
 * one of its exports. */
gboolean cli_open_output (Cli *cli, const char *path, const char *format, const char *paper,
                          GError **error);
CliStatus cli_close_output (Cli *cli, CliStatus status);
gboolean cli_wants_export (Cli *cli);
/* Refuses an @option that is @given without one of @formats. */
gboolean cli_require_format (Cli *cli, const char *option, gboolean given, DucatFormat formats,
                             GError **error);
/* Refuses a value outside the field's range. */
gboolean cli_set_export_field (DucatExport *export, guint field, const char *option,
                               DucatNumber *value, GError **error);
/* Takes @export. */
gboolean cli_export (Cli *cli, DucatExport *export, GCancellable *cancellable, GError **error);

/* Prints the cause on standard error, and gives the status that fits it. */
CliStatus cli_fail (Cli *cli, const GError *error);

/* A number above 2^53 is written as a string of digits, which every JSON reader keeps exact. */
void cli_json_add_number (JsonBuilder *builder, DucatNumber *number);
void cli_json_add_count (JsonBuilder *builder, guint64 count);
void cli_print_json (Cli *cli, JsonBuilder *builder);
void cli_print_verdict (Cli *cli, const DucatVerdict *verdict);
