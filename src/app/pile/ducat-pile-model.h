/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat.h"

#define DUCAT_TYPE_PILE_MODEL (ducat_pile_model_get_type ())

/* What the Pile Game's views share: the match, its analysis, the search for its period and the
 * selected pile. It emits "changed" with what did. */
G_DECLARE_FINAL_TYPE (DucatPileModel, ducat_pile_model, DUCAT, PILE_MODEL, GObject)

typedef enum
{
  DUCAT_CHANGED_RULES = 1 << 0, /* perhaps only their spelling */
  DUCAT_CHANGED_GAME = 1 << 1,  /* there is a new analysis */
  DUCAT_CHANGED_START = 1 << 2,
  DUCAT_CHANGED_MATCH = 1 << 3,
  DUCAT_CHANGED_PERIOD = 1 << 4, /* its search has ended */
  DUCAT_CHANGED_SELECTION = 1 << 5,
  DUCAT_CHANGED_RESUMED = 1 << 6, /* stopped work should start again */

  DUCAT_CHANGED_ANSWERS = DUCAT_CHANGED_GAME | DUCAT_CHANGED_START | DUCAT_CHANGED_RESUMED,
  DUCAT_CHANGED_ALL = (1 << 7) - 1,
} DucatPileChanges;

void ducat_pile_model_set_match (DucatPileModel *self, DucatPileMatch *match);
DucatPileMatch *ducat_pile_model_get_match (DucatPileModel *self);
DucatPileRules *ducat_pile_model_get_rules (DucatPileModel *self);
DucatPilePosition *ducat_pile_model_get_start (DucatPileModel *self);
/* The first pile's target when counting up, else NULL. */
DucatNumber *ducat_pile_model_get_target (DucatPileModel *self);
DucatPileAnalysis *ducat_pile_model_get_analysis (DucatPileModel *self);
/* Of outcomes or nim values: NULL until its search ends, and for other layers. */
DucatPilePeriod *ducat_pile_model_get_period (DucatPileModel *self, DucatPileLayer layer);
/* The nim period is sought only while it is wanted, since it can be vastly longer. */
void ducat_pile_model_want_nim_period (DucatPileModel *self, gboolean wanted);

/* A position with one pile. */
DucatPilePosition *ducat_pile_model_get_selection (DucatPileModel *self);
void ducat_pile_model_select (DucatPileModel *self, DucatPilePosition *position);
/* Selects a fresh start from a pile, or from a total when counting up. */
void ducat_pile_model_select_shown (DucatPileModel *self, DucatNumber *number);

/* Like ducat_restart(), for work that Stop, or a change of game, must end too. */
GCancellable *ducat_pile_model_restart (DucatPileModel *self, GCancellable **cancellable);
void ducat_pile_model_stop (DucatPileModel *self);
void ducat_pile_model_resume (DucatPileModel *self);
gboolean ducat_pile_model_is_stopped (DucatPileModel *self);
