/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli.h"

CliStatus cli_bag (Cli *cli);
CliStatus cli_check (Cli *cli);
