/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat-analysis.h"
#include "pile/ducat-pile-answer.h"
#include "pile/ducat-pile-period.h"
#include "pile/ducat-pile-rules.h"
#include "pile/ducat-pile-stretch.h"

G_BEGIN_DECLS

#define DUCAT_TYPE_PILE_ANALYSIS (ducat_pile_analysis_get_type ())

/* Calls may overlap, from several threads, and share what they learn; a short one never waits for a
 * long one. A call that needs the period seeks it, or joins the search that is running. */
DUCAT_API
G_DECLARE_FINAL_TYPE (DucatPileAnalysis, ducat_pile_analysis, DUCAT, PILE_ANALYSIS, DucatAnalysis)

/* Does no work. */
DUCAT_API DucatPileAnalysis *ducat_pile_analysis_new (DucatPileRules *rules);
DUCAT_API DucatPileRules *ducat_pile_analysis_get_rules (DucatPileAnalysis *self);

/* What is known now of the outcome or nim layer, without waiting: (transfer full), never NULL. Its
 * checked-to counts up during a search, and stays after a stop. */
DUCAT_API DucatPilePeriod *ducat_pile_analysis_peek_period (DucatPileAnalysis *self,
                                                            DucatPileLayer layer);
/* Ends with a proof, or, where none is to be had, without one at the engine's reach. */
DUCAT_API DucatPilePeriod *ducat_pile_analysis_find_period (DucatPileAnalysis *self,
                                                            DucatPileLayer layer,
                                                            GCancellable *cancellable,
                                                            GError **error);
DUCAT_API void ducat_pile_analysis_find_period_async (DucatPileAnalysis *self, DucatPileLayer layer,
                                                      GCancellable *cancellable,
                                                      GAsyncReadyCallback callback,
                                                      gpointer user_data);
DUCAT_API DucatPilePeriod *ducat_pile_analysis_find_period_finish (DucatPileAnalysis *self,
                                                                   GAsyncResult *result,
                                                                   GError **error);

/* Cheap for the later positions of a game whose start was solved. */
DUCAT_API DucatPileAnswer *ducat_pile_analysis_solve (DucatPileAnalysis *self,
                                                      DucatPilePosition *position,
                                                      GCancellable *cancellable, GError **error);
DUCAT_API void ducat_pile_analysis_solve_async (DucatPileAnalysis *self,
                                                DucatPilePosition *position,
                                                GCancellable *cancellable,
                                                GAsyncReadyCallback callback, gpointer user_data);
DUCAT_API DucatPileAnswer *ducat_pile_analysis_solve_finish (DucatPileAnalysis *self,
                                                             GAsyncResult *result, GError **error);

/* The positions made by adding 0, 1, … to @first's pile 0, its other piles, side, last and turn
 * staying: so any row of the strip, or of a grid of two piles. @length is at most 2^26 for outcomes
 * and 2^24 otherwise. The stretch stops early where the engine's reach ends; if even @first is out
 * of reach, the call fails with DUCAT_ERROR_LIMIT. A layer that does not apply has values of −1. */
DUCAT_API DucatPileStretch *ducat_pile_analysis_read (DucatPileAnalysis *self,
                                                      DucatPilePosition *first, guint64 length,
                                                      DucatPileLayer layer,
                                                      GCancellable *cancellable, GError **error);
DUCAT_API void ducat_pile_analysis_read_async (DucatPileAnalysis *self, DucatPilePosition *first,
                                               guint64 length, DucatPileLayer layer,
                                               GCancellable *cancellable,
                                               GAsyncReadyCallback callback, gpointer user_data);
DUCAT_API DucatPileStretch *ducat_pile_analysis_read_finish (DucatPileAnalysis *self,
                                                             GAsyncResult *result, GError **error);

/* The losing piles of the main row from @from to @to, both included. */
DUCAT_API DucatNumber *ducat_pile_analysis_count_losing (DucatPileAnalysis *self, DucatNumber *from,
                                                         DucatNumber *to, GCancellable *cancellable,
                                                         GError **error);
DUCAT_API void ducat_pile_analysis_count_losing_async (DucatPileAnalysis *self, DucatNumber *from,
                                                       DucatNumber *to, GCancellable *cancellable,
                                                       GAsyncReadyCallback callback,
                                                       gpointer user_data);
DUCAT_API DucatNumber *ducat_pile_analysis_count_losing_finish (DucatPileAnalysis *self,
                                                                GAsyncResult *result,
                                                                GError **error);

/* The @k-th losing pile of the main row, from 1, among those of at least @from. When it is proven
 * that there is none, the call fails with DUCAT_ERROR_INVALID and says so. */
DUCAT_API DucatNumber *ducat_pile_analysis_find_losing (DucatPileAnalysis *self, DucatNumber *from,
                                                        DucatNumber *k, GCancellable *cancellable,
                                                        GError **error);
DUCAT_API void ducat_pile_analysis_find_losing_async (DucatPileAnalysis *self, DucatNumber *from,
                                                      DucatNumber *k, GCancellable *cancellable,
                                                      GAsyncReadyCallback callback,
                                                      gpointer user_data);
DUCAT_API DucatNumber *ducat_pile_analysis_find_losing_finish (DucatPileAnalysis *self,
                                                               GAsyncResult *result,
                                                               GError **error);

G_END_DECLS
