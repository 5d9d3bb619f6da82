/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-pile-analysis.h"

G_BEGIN_DECLS

#define DUCAT_TYPE_PILE_RANGE (ducat_pile_range_get_type ())

typedef struct _DucatPileRange DucatPileRange;

DUCAT_API GType ducat_pile_range_get_type (void);
DUCAT_API DucatPileRange *ducat_pile_range_new (DucatNumber *from, DucatNumber *to,
                                                DucatNumber *target);
DUCAT_API DucatPileRange *ducat_pile_range_ref (DucatPileRange *self);
DUCAT_API void ducat_pile_range_unref (DucatPileRange *self);
DUCAT_API DucatNumber *ducat_pile_range_get_low (DucatPileRange *self);
DUCAT_API DucatNumber *ducat_pile_range_get_high (DucatPileRange *self);
DUCAT_API DucatNumber *ducat_pile_range_count (DucatPileRange *self);
DUCAT_API char *ducat_pile_range_tell_count (DucatPileRange *self, DucatNumber *n_losing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DucatPileRange, ducat_pile_range_unref)

DUCAT_API GPtrArray *ducat_pile_analysis_list_range (DucatPileAnalysis *self, DucatPileRange *range,
                                                     guint limit, GCancellable *cancellable,
                                                     GError **error);
DUCAT_API void ducat_pile_analysis_list_range_async (DucatPileAnalysis *self, DucatPileRange *range,
                                                     guint limit, GCancellable *cancellable,
                                                     GAsyncReadyCallback callback,
                                                     gpointer user_data);
DUCAT_API GPtrArray *ducat_pile_analysis_list_range_finish (DucatPileAnalysis *self,
                                                            GAsyncResult *result, GError **error);

DUCAT_API DucatNumber *ducat_pile_analysis_find_nth (DucatPileAnalysis *self, DucatNumber *from,
                                                     DucatNumber *k, DucatNumber *target,
                                                     GCancellable *cancellable, GError **error);
DUCAT_API void ducat_pile_analysis_find_nth_async (DucatPileAnalysis *self, DucatNumber *from,
                                                   DucatNumber *k, DucatNumber *target,
                                                   GCancellable *cancellable,
                                                   GAsyncReadyCallback callback,
                                                   gpointer user_data);
DUCAT_API DucatNumber *ducat_pile_analysis_find_nth_finish (DucatPileAnalysis *self,
                                                            GAsyncResult *result, GError **error);

G_END_DECLS
