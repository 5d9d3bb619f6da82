/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-pile-position.h"

G_BEGIN_DECLS

#define DUCAT_TYPE_PILE_ANSWER (ducat_pile_answer_get_type ())

/* Immutable: the proven value of one position. Getters are (transfer none). */
typedef struct _DucatPileAnswer DucatPileAnswer;

DUCAT_API GType ducat_pile_answer_get_type (void);
DUCAT_API DucatPileAnswer *ducat_pile_answer_ref (DucatPileAnswer *self);
DUCAT_API void ducat_pile_answer_unref (DucatPileAnswer *self);
DUCAT_API DucatPilePosition *ducat_pile_answer_get_position (DucatPileAnswer *self);
/* For the player about to move; also when the game is over. */
DUCAT_API gboolean ducat_pile_answer_get_wins (DucatPileAnswer *self);
/* Of DucatPileMove, by pile and then take, without a pass. @more: the list stopped early. */
DUCAT_API GPtrArray *ducat_pile_answer_get_winning_moves (DucatPileAnswer *self, gboolean *more);
/* The legal moves in the same order, the least 64 of each pile at most; a forced pass is listed.
 * Empty exactly when the game is over. */
DUCAT_API GPtrArray *ducat_pile_answer_get_moves (DucatPileAnswer *self, gboolean *more);
/* A winning move if there is one. Where turns are known, the fastest win or the longest defence.
 * It may be a pass, and is NULL exactly when the game is over. */
DUCAT_API DucatPileMove *ducat_pile_answer_get_best_move (DucatPileAnswer *self);
/* −1 when unknown. */
DUCAT_API gint64 ducat_pile_answer_get_turns (DucatPileAnswer *self);
/* One pile's nim value; NULL unless there are several piles and their nim values decide the game.
 */
DUCAT_API DucatNumber *ducat_pile_answer_get_nim_value (DucatPileAnswer *self, guint pile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DucatPileAnswer, ducat_pile_answer_unref)

G_END_DECLS
