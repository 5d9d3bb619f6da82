/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat.h"

/* Shorthands that assert success. Numbers are written as for ducat_number_parse(). */

/* @other and @only may be NULL. */
DucatPileRules *fixture_rules (const char *moves, const char *other, const char *only,
                               DucatLastMove last_move, DucatShortRule short_rule);
DucatPileAnalysis *fixture_plain (const char *moves, DucatLastMove last_move);
DucatNumber *fixture_number (const char *text);
DucatPilePosition *fixture_position (const guint *piles, guint n_piles, DucatSide side, guint last,
                                     guint turn);
DucatPileStretch *fixture_read (DucatPileAnalysis *analysis, const char *from, guint64 length,
                                DucatPileLayer layer);
DucatPilePeriod *fixture_period (DucatPileAnalysis *analysis, DucatPileLayer layer);
