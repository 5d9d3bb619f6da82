/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "bag/ducat-bag-exports.h"
#include "export/ducat-markup.h"

DucatBagSubject *
ducat_bag_subject_new (DucatBagRules *rules, DucatBagSolution *solution, DucatBagStep *tree,
                       const char *branch, const char *statement)
{
  DucatBagSubject *self = g_atomic_rc_box_new (DucatBagSubject);

  *self = (DucatBagSubject){ g_object_ref (rules), ducat_bag_solution_ref (solution),
                             ducat_bag_step_ref (tree), g_strdup (branch), g_strdup (statement) };
  return self;
}

void
ducat_bag_subject_clear (gpointer subject)
{
  DucatBagSubject *self = subject;

  g_object_unref (self->rules);
  ducat_bag_solution_unref (self->solution);
  ducat_bag_step_unref (self->tree);
  g_free (self->branch);
  g_free (self->statement);
}

void
ducat_bag_subject_unref (DucatBagSubject *self)
{
  g_atomic_rc_box_release_full (self, ducat_bag_subject_clear);
}

static char *
summarize (const DucatBagSubject *self)
{
  GString *text = g_string_new (NULL);

  for (guint m = 0; m < ducat_bag_rules_get_n_metals (self->rules); m++)
    {
      guint coins = ducat_bag_rules_get_coins (self->rules, m);

      /* Translators: a metal's name, its coins, and the fakes among them */
      g_string_append_printf (text,
                              ngettext ("%s: %u coin, %u fake.", "%s: %u coins, %u fake.", coins),
                              ducat_bag_rules_get_name (self->rules, m), coins,
                              ducat_bag_rules_get_fakes (self->rules, m));
      g_string_append_c (text, ' ');
    }

  g_string_append (text, ducat_bag_rules_get_glow (self->rules) == DUCAT_BAG_GLOW_ANY
                             ? _ ("The bag glows if any fake is inside.")
                             : _ ("The bag glows only if every fake is inside."));
  return g_string_free (text, FALSE);
}

gboolean
ducat_bag_subject_has_own_tests (const DucatBagSubject *self)
{
  return ducat_bag_solution_get_plan (self->solution) == NULL &&
         self->tree != ducat_bag_solution_get_tree (self->solution);
}

DucatVerdict *
ducat_bag_subject_get_verdict (const DucatBagSubject *self)
{
  return ducat_bag_subject_has_own_tests (self)
             ? ducat_bag_solution_judge (self->solution, self->tree)
             : ducat_bag_solution_get_verdict (self->solution);
}

char *
ducat_bag_subject_to_json (const DucatBagSubject *self, gboolean with_strategy, GError **error)
{
  return ducat_bag_subject_has_own_tests (self)
             ? ducat_bag_solution_judge_as_json (self->solution, self->tree, with_strategy, error)
             : ducat_bag_solution_to_json (self->solution, with_strategy, error);
}

/* A strategy that is over the limit is shown with the note that says so. */
static char *
write_introduction (const DucatBagSubject *self, const DucatVerdict *verdict)
{
  g_autofree char *summary = summarize (self);
  gboolean fits = ducat_bag_solution_get_fit (self->solution) == DUCAT_BAG_FIT_WORKS;

  return g_strjoin (
      " ", summary,
      fits || ducat_bag_rules_get_limit (self->rules) == DUCAT_BAG_FEWEST ? NULL : verdict->note,
      NULL);
}

DucatSheet *
ducat_bag_subject_begin_sheet (const DucatBagSubject *self, double width)
{
  g_autoptr (DucatVerdict) verdict = ducat_bag_subject_get_verdict (self);
  g_autofree char *introduction = write_introduction (self, verdict);
  DucatSheet *sheet = ducat_sheet_new (width);

  ducat_sheet_add_text (sheet, verdict->headline, DUCAT_SHEET_TITLE);
  ducat_sheet_add_text (sheet, introduction, DUCAT_SHEET_BODY);
  return sheet;
}

void
ducat_bag_subject_begin_text (const DucatBagSubject *self, GString *text)
{
  g_autoptr (DucatVerdict) verdict = ducat_bag_subject_get_verdict (self);
  g_autofree char *introduction = write_introduction (self, verdict);

  g_string_append_printf (text, "%s\n\n%s\n\n", verdict->headline, introduction);
}

static gboolean
write_data (const DucatExport *export, DucatFormat format, GString *text, GCancellable *cancellable,
            GError **error)
{
  g_autofree char *json = ducat_bag_subject_to_json (export->data, TRUE, error);

  if (json != NULL)
    g_string_append_c (g_string_append (text, json), '\n');
  return json != NULL;
}

DucatExport *
ducat_export_bag_data (DucatBagSubject *subject)
{
  static const DucatExportKind kind = { N_ ("Strategy as Data"), "strategy", DUCAT_FORMAT_JSON,
                                        .write = write_data };

  return ducat_export_new (&kind, subject, ducat_bag_subject_clear);
}

static gboolean
write_verdict (const DucatExport *export, DucatFormat format, GString *text,
               GCancellable *cancellable, GError **error)
{
  const DucatBagSubject *self = export->data;
  g_autoptr (DucatVerdict) verdict = ducat_bag_subject_get_verdict (self);
  g_autofree char *summary = summarize (self);

  ducat_append_verdict (text, summary, self->statement, verdict);
  return TRUE;
}

DucatExport *
ducat_export_bag_verdict (DucatBagSubject *subject)
{
  static const DucatExportKind kind = { N_ ("Verdict and Proof"), "verdict", DUCAT_FORMAT_MD,
                                        .write = write_verdict };

  return ducat_export_new (&kind, subject, ducat_bag_subject_clear);
}
