/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bag/ducat-bag-exports.h"
#include "cli.h"

CliStatus cli_bag (Cli *cli);
CliStatus cli_check (Cli *cli);

/* The verdict and, unless @summary, the strategy: in words, or with --json as an object. */
gboolean cli_print_bag (Cli *cli, DucatBagSubject *subject, gboolean summary, GError **error);
