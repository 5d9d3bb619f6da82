/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "export/ducat-markup.h"
#include "pile/ducat-pile-exports-private.h"

#define USUAL_ROWS 100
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
ducat_pile_export_new (const DucatExportKind *kind, DucatPileSubject *subject, guint n_piles)
{
  DucatExport *self = ducat_export_new (kind, subject, clear_subject);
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

static void
append_value (GString *csv, DucatPileStretch *values, guint64 offset, char end)
{
  char digits[24];

  if (values != NULL && ducat_pile_stretch_get_value (values, offset) >= 0)
    g_string_append_len (csv, digits,
                         g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT,
                                     ducat_pile_stretch_get_value (values, offset)));
  g_string_append_c (csv, end);
}

void
ducat_append_pile_row (GString *csv, DucatPileStretch *outcomes, DucatPileStretch *nim,
                       DucatPileStretch *turns, guint64 offset, DucatNumber *target)
{
  g_autoptr (DucatNumber) pile = NULL;
  g_autoptr (DucatNumber) shown = NULL;
  g_autofree char *digits = NULL;

  if (outcomes == NULL)
    {
      g_string_append_printf (csv, "%s,outcome,nim,turns\n", target != NULL ? "total" : "pile");
      return;
    }

  pile = ducat_number_add_int (ducat_pile_stretch_get_from (outcomes), offset);
  shown = ducat_pile_flip (pile, target);
  digits = ducat_number_to_digits (shown);
  g_string_append (csv, digits);
  g_string_append (csv, ducat_pile_stretch_is_losing (outcomes, offset) ? ",L," : ",W,");
  append_value (csv, nim, offset, ',');
  append_value (csv, turns, offset, '\n');
}

/* The window holds the whole file in memory; the command line streams longer tables. */
static gboolean
write_table (const DucatExport *export, DucatFormat format, GString *csv, GCancellable *cancellable,
             GError **error)
{
  g_autoptr (DucatPileStretch) outcomes = NULL;
  g_autoptr (DucatPileStretch) nim = NULL;
  g_autoptr (DucatPileStretch) turns = NULL;
  DucatExportRange range;

  if (!ducat_export_range_init (&range, export, DUCAT_EXPORT_MAX_PILES / 10, cancellable, error) ||
      (outcomes = ducat_export_range_read (&range, NULL, DUCAT_PILE_LAYER_OUTCOME, error)) == NULL)
    return FALSE;

  turns = ducat_export_range_read (&range, NULL, DUCAT_PILE_LAYER_TURNS, NULL);
  if (ducat_pile_rules_has_nim_values (range.rules))
    nim = ducat_export_range_read (&range, NULL, DUCAT_PILE_LAYER_NIM, NULL);

  ducat_append_pile_row (csv, NULL, NULL, NULL, 0, range.target);
  for (gint64 i = 0; i < range.length && !g_cancellable_is_cancelled (cancellable); i++)
    ducat_append_pile_row (csv, outcomes, nim, turns,
                           range.target != NULL ? range.length - 1 - i : i, range.target);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

DucatExport *
ducat_export_pile_table (DucatPileSubject *subject)
{
  static const DucatExportKind kind = { N_ ("Table"), "table", DUCAT_FORMAT_CSV,
                                        .write = write_table };

  return ducat_pile_export_new (&kind, subject, USUAL_ROWS);
}

static void
append_proof (GString *text, DucatPileTable *table)
{
  guint n_columns = ducat_pile_table_get_n_columns (table);

  ducat_append_paragraph (text, "", ducat_pile_table_get_caption (table));
  for (guint row = 0; row < ducat_pile_table_get_n_rows (table); row++)
    {
      const char *label = ducat_pile_table_get_label (table, row);

      g_string_append (text, row == 0 ? "\n| " : "| ");
      ducat_append_markdown (text, label != NULL ? label : "");
      for (guint column = 0; column < n_columns; column++)
        {
          DucatPileCell kind;
          const char *cell = ducat_pile_table_get_cell (table, row, column, &kind);
          const char *stress =
              kind == DUCAT_PILE_CELL_KEY && cell != NULL && *cell != '\0' ? "**" : "";

          g_string_append_printf (text, " | %s", stress);
          ducat_append_markdown (text, cell != NULL ? cell : "");
          g_string_append (text, stress);
        }
      g_string_append (text, " |\n");

      for (guint column = 0; row == 0 && column <= n_columns; column++)
        g_string_append (text, column < n_columns ? "|---" : "|---|\n");
    }
}

static gboolean
write_verdict (const DucatExport *export, DucatFormat format, GString *text,
               GCancellable *cancellable, GError **error)
{
  const DucatPileSubject *self = export->data;
  g_autoptr (DucatVerdict) verdict =
      ducat_pile_analysis_explain (self->analysis, self->start, cancellable, error);
  g_autoptr (DucatPileTable) proof =
      verdict != NULL ? ducat_pile_analysis_prove (self->analysis, self->start, cancellable, error)
                      : NULL;
  g_autofree char *puzzle = ducat_pile_subject_summarize (self);

  if (proof == NULL)
    return FALSE;

  ducat_append_verdict (text, puzzle, self->statement, verdict);
  ducat_append_paragraph (text, "## ", _ ("Why"));
  append_proof (text, proof);
  return TRUE;
}

DucatExport *
ducat_export_pile_verdict (DucatPileSubject *subject)
{
  static const DucatExportKind kind = { N_ ("Verdict and Proof"), "verdict", DUCAT_FORMAT_MD,
                                        .write = write_verdict };

  return ducat_export_new (&kind, subject, clear_subject);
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
