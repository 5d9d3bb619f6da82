/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz.h"

/* Replays the seeds, and each input that once found a fault. */
static void
test_corpus (gconstpointer data)
{
  const FuzzTarget *target = data;
  const char *folder = g_test_get_filename (G_TEST_DIST, "corpus", target->name, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int n_inputs = 0;

  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL; n_inputs++)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *text = NULL;
      gsize length;

      g_test_message ("%s", name);
      g_assert_true (g_file_get_contents (path, &text, &length, NULL));
      target->run (text, length);
    }
  g_assert_cmpint (n_inputs, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/corpus/", target->name, NULL);

      g_test_add_data_func (path, target, test_corpus);
    }
  return g_test_run ();
}
