/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat-error.h"
#include "ducat-number.h"

G_BEGIN_DECLS

#define DUCAT_TYPE_MOVE_SET (ducat_move_set_get_type ())

typedef struct _DucatMoveSet DucatMoveSet;

DUCAT_API GType ducat_move_set_get_type (void);
DUCAT_API DucatMoveSet *ducat_move_set_parse (const char *text, DucatSpan *where, GError **error);
DUCAT_API DucatMoveSet *ducat_move_set_ref (DucatMoveSet *self);
DUCAT_API void ducat_move_set_unref (DucatMoveSet *self);
/* The same moves, however they were written. */
DUCAT_API gboolean ducat_move_set_equal (DucatMoveSet *self, DucatMoveSet *other);

/* As it was typed. */
DUCAT_API const char *ducat_move_set_get_text (DucatMoveSet *self);
/* Short, canonical and readable by the parser: "1, 3, 4", "1-10", "any except 2". */
DUCAT_API char *ducat_move_set_to_string (DucatMoveSet *self);
/* How the text was read, for the line under the editor: "Take 1, 3 or 4", "Take 1, 4, 9, 16, …". */
DUCAT_API char *ducat_move_set_describe (DucatMoveSet *self);

DUCAT_API gboolean ducat_move_set_is_finite (DucatMoveSet *self);
/* The count and the largest of the moves; both 0 for an endless set. */
DUCAT_API guint64 ducat_move_set_get_size (DucatMoveSet *self);
DUCAT_API guint64 ducat_move_set_get_max (DucatMoveSet *self);
/* The least move above @after, or 0. */
DUCAT_API guint64 ducat_move_set_next (DucatMoveSet *self, guint64 after);
DUCAT_API gboolean ducat_move_set_contains (DucatMoveSet *self, guint64 move);
/* Adds or removes one move, for the chips, in endless sets too. Removing the only move fails. */
DUCAT_API DucatMoveSet *ducat_move_set_toggle (DucatMoveSet *self, guint64 move, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DucatMoveSet, ducat_move_set_unref)

G_END_DECLS
