/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui.h"

static void
test_narrow (void)
{
  ui_assert_manners ();
  ui_click ("Main Menu");
  ui_screenshot ("menu");
  ui_click ("Hide Answers");
  ui_resize (360, 640);
  ui_assert_manners ();
}

int
main (int argc, char **argv)
{
  ui_init (&argc, &argv);
  ui_add_test ("/window/narrow", test_narrow);
  return g_test_run ();
}
