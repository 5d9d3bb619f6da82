/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat-analysis.h"
#include "pile/ducat-atlas-game.h"
#include "pile/ducat-pile-rules.h"

G_BEGIN_DECLS

/**
 * DucatSweepFunc:
 * @game: the next game
 * @user_data: what was given with the function
 *
 * Receives the games of a sweep, in the family's order.
 *
 * Returns: whether to go on
 */
typedef gboolean (*DucatSweepFunc) (const DucatAtlasGame *game, gpointer user_data);

#define DUCAT_TYPE_SWEEP (ducat_sweep_get_type ())

DUCAT_API
G_DECLARE_FINAL_TYPE (DucatSweep, ducat_sweep, DUCAT, SWEEP, DucatAnalysis)

DUCAT_API DucatSweep *ducat_sweep_new (DucatFamily *family, DucatLastMove last_move);
DUCAT_API void ducat_sweep_set_shard (DucatSweep *self, guint shard, guint n_shards);
DUCAT_API void ducat_sweep_set_budget (DucatSweep *self, guint64 piles);
DUCAT_API void ducat_sweep_set_n_threads (DucatSweep *self, guint n_threads);

DUCAT_API gboolean ducat_sweep_run (DucatSweep *self, DucatSweepFunc func, gpointer user_data,
                                    GCancellable *cancellable, GError **error);

DUCAT_API guint64 ducat_sweep_count_games (DucatSweep *self, guint64 *n_unproven);
DUCAT_API double ducat_sweep_get_mean_period (DucatSweep *self);
DUCAT_API DucatAtlasGame *ducat_sweep_get_longest (DucatSweep *self);

G_END_DECLS
