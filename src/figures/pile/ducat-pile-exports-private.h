/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pile/ducat-pile-exports.h"

/* The range that an export's fields name. */
typedef struct
{
  const DucatPileSubject *subject;
  DucatPileRules *rules;
  DucatNumber *target; /* or NULL */
  DucatNumber *from;
  gint64 length;
  GCancellable *cancellable;
} DucatExportRange;

DucatExport *ducat_pile_export_new (const DucatExportKind *kind, DucatPileSubject *subject);
/* With fields for a range, which is at first about @n_piles long. */
DucatExport *ducat_pile_export_new_range (const DucatExportKind *kind, DucatPileSubject *subject,
                                          guint n_piles);
gboolean ducat_export_range_init (DucatExportRange *self, const DucatExport *export, gint64 most,
                                  GCancellable *cancellable, GError **error);
/* All of the range or nothing. @state gives the side, last take and turn, or is NULL. */
DucatPileStretch *ducat_export_range_read (const DucatExportRange *self, DucatPilePosition *state,
                                           DucatPileLayer layer, GError **error);

/* The rules and the start in one line. */
char *ducat_pile_subject_summarize (const DucatPileSubject *self);
