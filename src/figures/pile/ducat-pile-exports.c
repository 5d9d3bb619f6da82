/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "pile/ducat-pile-exports-private.h"

/* A start that is this near is shown with all the piles below it. */
#define NEAR 300

DucatPileSubject *
ducat_pile_subject_new (DucatPileAnalysis *analysis, DucatPilePosition *start,
                        const char *statement)
{
  DucatPileSubject *self = g_atomic_rc_box_new (DucatPileSubject);

  *self = (DucatPileSubject){ g_object_ref (analysis),
                              start != NULL ? ducat_pile_position_ref (start) : NULL,
                              g_strdup (statement) };
  return self;
}

static void
clear_subject (gpointer data)
{
  DucatPileSubject *self = data;

  g_object_unref (self->analysis);
  g_clear_pointer (&self->start, ducat_pile_position_unref);
  g_free (self->statement);
}

void
ducat_pile_subject_unref (DucatPileSubject *self)
{
  g_atomic_rc_box_release_full (self, clear_subject);
}

static DucatNumber *
get_target (const DucatPileSubject *subject)
{
  gboolean counts_up =
      ducat_pile_rules_get_count_up (ducat_pile_analysis_get_rules (subject->analysis));

  return counts_up && subject->start != NULL ? ducat_pile_position_get_pile (subject->start, 0)
                                             : NULL;
}

DucatExport *
ducat_pile_export_new (const DucatExportKind *kind, DucatPileSubject *subject)
{
  return ducat_export_new (kind, subject, clear_subject);
}

DucatExport *
ducat_pile_export_new_range (const DucatExportKind *kind, DucatPileSubject *subject, guint n_piles)
{
  DucatExport *self = ducat_pile_export_new (kind, subject);
  gint64 start =
      subject->start != NULL
          ? ducat_number_clamp (ducat_pile_position_get_pile (subject->start, 0), 0, NEAR + 1)
          : 0;
  gint64 last = start > NEAR                   ? n_piles - 1
                : get_target (subject) != NULL ? start
                                               : MAX (start, n_piles - 1);

  ducat_export_add_field (self, _ ("From"), ducat_number_new (0), 0, 0);
  ducat_export_add_field (self, _ ("To"), ducat_number_new (last), 0, 0);
  return self;
}

gboolean
ducat_export_range_init (DucatExportRange *self, const DucatExport *export, gint64 most,
                         GCancellable *cancellable, GError **error)
{
  const DucatPileSubject *subject = export->data;
  DucatNumber *from = export->fields[DUCAT_FIELD_FROM].value;
  DucatNumber *to = export->fields[DUCAT_FIELD_TO].value;
  DucatNumber *target = get_target (subject);
  g_autoptr (DucatNumber) span = ducat_number_subtract (
      target != NULL && ducat_number_compare (to, target) > 0 ? target : to, from);
  g_autofree char *limit = ducat_format_count (most);

  *self =
      (DucatExportRange){ subject, ducat_pile_analysis_get_rules (subject->analysis), target,
                          from,    ducat_number_clamp (span, -1, most + 1) + 1,       cancellable };
  if (self->length == 0)
    g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID, _ ("The range ends before it starts"));
  else if (self->length > most + 1)
    g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_LIMIT,
                 _ ("Here the range may end at most %s above its start"), limit);
  else
    return TRUE;
  return FALSE;
}

DucatPileStretch *
ducat_export_range_read (const DucatExportRange *self, DucatPilePosition *state,
                         DucatPileLayer layer, GError **error)
{
  g_autoptr (DucatNumber) end = ducat_number_add_int (self->from, self->length - 1);
  g_autoptr (DucatNumber) low =
      ducat_pile_flip (self->target != NULL ? end : self->from, self->target);
  g_autoptr (DucatNumber) high = ducat_number_add_int (low, self->length - 1);
  g_autoptr (DucatPilePosition) first =
      state != NULL ? ducat_pile_position_with_pile (state, 0, low) : ducat_pile_position_new (low);
  g_autoptr (DucatPilePosition) last = ducat_pile_position_with_pile (first, 0, high);
  /* A stretch would just stop short, so the last pile is asked for first. */
  g_autoptr (DucatPileStretch) reached =
      ducat_pile_analysis_read (self->subject->analysis, last, 1, layer, self->cancellable, error);

  return reached != NULL ? ducat_pile_analysis_read (self->subject->analysis, first, self->length,
                                                     layer, self->cancellable, error)
                         : NULL;
}

char *
ducat_pile_subject_summarize (const DucatPileSubject *self)
{
  g_autofree char *rules =
      ducat_pile_rules_summarize (ducat_pile_analysis_get_rules (self->analysis));
  g_autoptr (GString) piles = g_string_new (NULL);

  if (self->start == NULL)
    return g_steal_pointer (&rules);

  for (guint i = 0; i < ducat_pile_position_get_n_piles (self->start); i++)
    {
      g_autofree char *coins = ducat_number_format (ducat_pile_position_get_pile (self->start, i));

      g_string_append_printf (piles, "%s%s", i > 0 ? ", " : "", coins);
    }

  /* Translators: the rules, as in “{1, 3, 4} · last move wins”, and the numbers of the piles */
  return g_strdup_printf (get_target (self) != NULL ? _ ("%s · up to %s") : _ ("%s · from %s"),
                          rules, piles->str);
}
