/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli.h"

CliStatus cli_solve (Cli *cli);
CliStatus cli_period (Cli *cli);
CliStatus cli_count (Cli *cli);
CliStatus cli_table (Cli *cli);
CliStatus cli_atlas (Cli *cli);

/* Reads the command line, with the options for the rules before the command's own @entries. */
DucatPileAnalysis *cli_pile_parse (Cli *cli, const GOptionEntry *entries, GError **error);

/* The same, for a command that also takes --from and --to. */
DucatPileAnalysis *cli_pile_parse_range (Cli *cli, const GOptionEntry *entries, DucatNumber **from,
                                         DucatNumber **to, GError **error);

/* Reads the nickname of an enum's value. @text may be NULL, which leaves @value alone. */
gboolean cli_pile_read_choice (const char *option, const char *text, GType type, int *value,
                               GError **error);
DucatNumber *cli_pile_read_number (const char *option, const char *text, GError **error);

/* Puts the option before a parser's message, and the text with its fault marked after it. */
void cli_pile_mark_error (const char *option, const char *text, DucatSpan where, GError **error);

/* As cli_fail(), but a stopped search still prints its JSON object. @analysis may be NULL. */
CliStatus cli_pile_fail (Cli *cli, DucatPileAnalysis *analysis, const GError *error);

DucatPileMatch *cli_pile_get_shown (Cli *cli);
/* cli_keep() for a command without piles: the window will start from @pile, or from 20 for NULL. */
gboolean cli_pile_keep (Cli *cli, DucatPileRules *rules, DucatNumber *pile, GError **error);
