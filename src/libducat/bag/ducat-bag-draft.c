/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ducat-bag-private.h"

/**
 * DucatBagDraft: (ref-func ducat_bag_draft_ref) (unref-func ducat_bag_draft_unref)
 *
 * The tests that a user chose, each at a path of a strategy. It is immutable.
 *
 * [method@Ducat.BagAnalysis.complete] makes a strategy of it. Where the chosen tests end, the
 * solver goes on, unless the draft is *open*.
 */

struct _DucatBagDraft
{
  GHashTable *tests; /* of DucatCoins, by path */
  gboolean open;
};

G_DEFINE_BOXED_TYPE (DucatBagDraft, ducat_bag_draft, ducat_bag_draft_ref, ducat_bag_draft_unref)

/**
 * ducat_bag_draft_new:
 * @open: whether branches without a chosen test are left to the user
 *
 * Makes a draft with no tests.
 *
 * Returns: (transfer full): the draft
 */
DucatBagDraft *
ducat_bag_draft_new (gboolean open)
{
  DucatBagDraft *self = g_atomic_rc_box_new (DucatBagDraft);

  self->tests =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) ducat_coins_unref);
  self->open = !!open;
  return self;
}

static void
clear_draft (gpointer self)
{
  g_hash_table_unref (((DucatBagDraft *) self)->tests);
}

/**
 * ducat_bag_draft_ref:
 * @self: a draft
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
DucatBagDraft *
ducat_bag_draft_ref (DucatBagDraft *self)
{
  return g_atomic_rc_box_acquire (self);
}

/**
 * ducat_bag_draft_unref:
 * @self: (transfer full): a draft
 *
 * Drops a reference.
 */
void
ducat_bag_draft_unref (DucatBagDraft *self)
{
  g_atomic_rc_box_release_full (self, clear_draft);
}

/**
 * ducat_bag_draft_is_open:
 * @self: a draft
 *
 * Tells who goes on where the chosen tests end.
 *
 * Returns: true for the user, false for the solver
 */
gboolean
ducat_bag_draft_is_open (DucatBagDraft *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->open;
}

/**
 * ducat_bag_draft_list_paths:
 * @self: a draft
 *
 * Lists where tests were chosen, each path before those that go on from it.
 *
 * Returns: (transfer full): the paths
 */
GStrv
ducat_bag_draft_list_paths (DucatBagDraft *self)
{
  g_autoptr (GStrvBuilder) builder = NULL;
  g_autoptr (GList) paths = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  builder = g_strv_builder_new ();
  paths = g_list_sort (g_hash_table_get_keys (self->tests), (GCompareFunc) g_strcmp0);
  for (GList *link = paths; link != NULL; link = link->next)
    g_strv_builder_add (builder, link->data);
  return g_strv_builder_end (builder);
}

/**
 * ducat_bag_draft_get_test:
 * @self: a draft
 * @path: a path
 *
 * Looks up a choice.
 *
 * Returns: (transfer none) (nullable): the test chosen there
 */
DucatCoins *
ducat_bag_draft_get_test (DucatBagDraft *self, const char *path)
{
  g_return_val_if_fail (self != NULL && path != NULL, NULL);

  return g_hash_table_lookup (self->tests, path);
}

/**
 * ducat_bag_draft_with_open:
 * @self: a draft
 * @open: whether branches without a chosen test are left to the user
 *
 * Has the rest filled in, or left open.
 *
 * Returns: (transfer full): the new draft
 */
DucatBagDraft *
ducat_bag_draft_with_open (DucatBagDraft *self, gboolean open)
{
  DucatBagDraft *other;

  g_return_val_if_fail (self != NULL, NULL);

  other = g_atomic_rc_box_new (DucatBagDraft);
  *other = (DucatBagDraft){ g_hash_table_ref (self->tests), !!open };
  return other;
}

void
ducat_bag_draft_put (DucatBagDraft *self, const char *path, gsize length, DucatCoins *test)
{
  g_hash_table_insert (self->tests, g_strndup (path, length), ducat_coins_ref (test));
}

/**
 * ducat_bag_draft_with_test:
 * @self: a draft
 * @root: (nullable): a strategy whose tests on the way to @path are chosen too
 * @path: a path of at most %DUCAT_BAG_GAME_MAX_TESTS results
 * @test: (nullable): the test to make there, or null to choose none
 *
 * Chooses a test. The choices that followed the old one are dropped.
 *
 * Returns: (transfer full): the new draft
 */
DucatBagDraft *
ducat_bag_draft_with_test (DucatBagDraft *self, DucatBagStep *root, const char *path,
                           DucatCoins *test)
{
  g_autoptr (DucatBagStep) step = NULL;
  DucatBagDraft *other;
  GHashTableIter iter;
  gpointer key, value;

  g_return_val_if_fail (self != NULL && path != NULL, NULL);
  g_return_val_if_fail (strlen (path) <= DUCAT_BAG_GAME_MAX_TESTS, NULL);

  other = ducat_bag_draft_new (self->open);
  for (g_hash_table_iter_init (&iter, self->tests); g_hash_table_iter_next (&iter, &key, &value);)
    if (!g_str_has_prefix (key, path))
      ducat_bag_draft_put (other, key, strlen (key), value);

  step = root != NULL ? ducat_bag_step_ref (root) : NULL;
  for (gsize i = 0; path[i] != '\0' && step != NULL && ducat_bag_step_has_branches (step); i++)
    {
      g_autoptr (DucatBagStep) before = step;

      ducat_bag_draft_put (other, path, i, ducat_bag_step_get_coins (before));
      step = ducat_bag_step_get_next (before, path[i] == 'g');
    }

  if (test != NULL)
    ducat_bag_draft_put (other, path, strlen (path), test);
  return other;
}
