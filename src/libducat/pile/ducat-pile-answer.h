/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-pile-position.h"

G_BEGIN_DECLS

#define DUCAT_TYPE_PILE_ANSWER (ducat_pile_answer_get_type ())

typedef struct _DucatPileAnswer DucatPileAnswer;

DUCAT_API GType ducat_pile_answer_get_type (void);
DUCAT_API DucatPileAnswer *ducat_pile_answer_ref (DucatPileAnswer *self);
DUCAT_API void ducat_pile_answer_unref (DucatPileAnswer *self);
DUCAT_API DucatPilePosition *ducat_pile_answer_get_position (DucatPileAnswer *self);
DUCAT_API gboolean ducat_pile_answer_get_wins (DucatPileAnswer *self);
DUCAT_API GPtrArray *ducat_pile_answer_get_winning_moves (DucatPileAnswer *self, gboolean *more);
DUCAT_API GPtrArray *ducat_pile_answer_get_moves (DucatPileAnswer *self, gboolean *more);
DUCAT_API DucatPileMove *ducat_pile_answer_get_best_move (DucatPileAnswer *self);
DUCAT_API gint64 ducat_pile_answer_get_turns (DucatPileAnswer *self);
DUCAT_API DucatNumber *ducat_pile_answer_get_nim_value (DucatPileAnswer *self, guint pile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DucatPileAnswer, ducat_pile_answer_unref)

G_END_DECLS
