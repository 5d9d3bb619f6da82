/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib/gstdio.h>

/* g_test_run() in an empty working folder, which is removed afterwards. GLib's own isolation leaks.
 */
static inline int
run_tests_in_scratch_folder (void)
{
  g_autofree char *folder = g_dir_make_tmp ("ducat-test-XXXXXX", NULL);
  g_autoptr (GDir) dir = NULL;
  int status;

  g_assert_no_errno (g_chdir (folder));
  status = g_test_run ();

  dir = g_dir_open (folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    g_remove (name);
  g_rmdir (folder);
  return status;
}
