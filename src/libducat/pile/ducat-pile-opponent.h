/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-pile-analysis.h"
#include "pile/ducat-pile-match.h"

G_BEGIN_DECLS

DUCAT_API DucatPileMove *ducat_pile_analysis_choose_move (DucatPileAnalysis *self,
                                                          DucatPileMatch *match,
                                                          GCancellable *cancellable,
                                                          GError **error);
DUCAT_API void ducat_pile_analysis_choose_move_async (DucatPileAnalysis *self,
                                                      DucatPileMatch *match,
                                                      GCancellable *cancellable,
                                                      GAsyncReadyCallback callback,
                                                      gpointer user_data);
DUCAT_API DucatPileMove *ducat_pile_analysis_choose_move_finish (DucatPileAnalysis *self,
                                                                 GAsyncResult *result,
                                                                 GError **error);

G_END_DECLS
