/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdio.h>

/* A file being written beside its target, which it replaces in one step or not at all. Unlike
 * ducat_replace_file(), it takes a sweep of any size in constant memory. Failures set errno. */
typedef struct
{
  FILE *stream;
  char *target;
  char *path; /* NULL if the target is a device or a pipe, which gets a copy */
} CliDraft;

gboolean cli_draft_open (CliDraft *draft, const char *target);
gboolean cli_draft_copy (CliDraft *draft, FILE *to);
gboolean cli_draft_commit (CliDraft *draft);

/* Removes a draft that was not committed. */
void cli_draft_clear (CliDraft *draft);
