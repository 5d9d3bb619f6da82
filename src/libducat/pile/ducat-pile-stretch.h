/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-pile-position.h"

G_BEGIN_DECLS

/**
 * DucatPileLayer:
 * @DUCAT_PILE_LAYER_OUTCOME: whether the player to move wins
 * @DUCAT_PILE_LAYER_NIM: the nim value
 * @DUCAT_PILE_LAYER_TURNS: the turns left when the winner hurries and the loser stalls
 * @DUCAT_PILE_LAYER_LEAST_TAKE: the least winning take, or 0; where the last take caps the next,
 *   the least take that would win if the cap allowed it
 *
 * What a stretch of the strip tells of each pile.
 */
typedef enum
{
  DUCAT_PILE_LAYER_OUTCOME,
  DUCAT_PILE_LAYER_NIM,
  DUCAT_PILE_LAYER_TURNS,
  DUCAT_PILE_LAYER_LEAST_TAKE,
} DucatPileLayer;

#define DUCAT_TYPE_PILE_STRETCH (ducat_pile_stretch_get_type ())

typedef struct _DucatPileStretch DucatPileStretch;

DUCAT_API GType ducat_pile_stretch_get_type (void);
DUCAT_API DucatPileStretch *ducat_pile_stretch_ref (DucatPileStretch *self);
DUCAT_API void ducat_pile_stretch_unref (DucatPileStretch *self);
DUCAT_API DucatNumber *ducat_pile_stretch_get_from (DucatPileStretch *self);
DUCAT_API guint64 ducat_pile_stretch_get_length (DucatPileStretch *self);
DUCAT_API DucatPileLayer ducat_pile_stretch_get_layer (DucatPileStretch *self);
DUCAT_API gboolean ducat_pile_stretch_is_losing (DucatPileStretch *self, guint64 offset);
DUCAT_API guint64 ducat_pile_stretch_count_losing (DucatPileStretch *self, guint64 offset,
                                                   guint64 length);
DUCAT_API gint64 ducat_pile_stretch_get_value (DucatPileStretch *self, guint64 offset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DucatPileStretch, ducat_pile_stretch_unref)

G_END_DECLS
