/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/ducat-export.h"

#define DUCAT_EXPORT_MAX_NODES 2000

/* A solved bag as the user sees it. Counted with g_atomic_rc_box_acquire(). */
typedef struct
{
  DucatBagRules *rules; /* for the names */
  DucatBagSolution *solution;
  DucatBagStep *tree; /* the solution's, or one with the user's tests */
  char *branch;       /* the path to the selection */
  char *statement;    /* or NULL */
} DucatBagSubject;

DucatBagSubject *ducat_bag_subject_new (DucatBagRules *rules, DucatBagSolution *solution,
                                        DucatBagStep *tree, const char *branch,
                                        const char *statement);
void ducat_bag_subject_clear (gpointer subject);
void ducat_bag_subject_unref (DucatBagSubject *self);

gboolean ducat_bag_subject_has_own_tests (const DucatBagSubject *self);
/* Both judge the user's tests, if there are any. */
DucatVerdict *ducat_bag_subject_get_verdict (const DucatBagSubject *self);
char *ducat_bag_subject_to_json (const DucatBagSubject *self, gboolean with_strategy,
                                 GError **error);

/* The tree from its start, or with @of_branch from the selection. Its one field is the number of
 * levels, at first as many as make no more than @n_nodes. */
DucatExport *ducat_export_tree (DucatBagSubject *subject, gboolean of_branch, guint n_nodes);
DucatExport *ducat_export_plan (DucatBagSubject *subject);
DucatExport *ducat_export_bag_data (DucatBagSubject *subject);
DucatExport *ducat_export_bag_verdict (DucatBagSubject *subject);

/* For those: the verdict and the rules, as an opening. */
DucatSheet *ducat_bag_subject_begin_sheet (const DucatBagSubject *self, double width);
void ducat_bag_subject_begin_text (const DucatBagSubject *self, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DucatBagSubject, ducat_bag_subject_unref)
