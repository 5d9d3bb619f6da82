/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "tour.h"

/* Tours the window in the modes that the arguments name: narrow, small, dark, contrast, large,
 * mirrored and german. */

static char **modes;

static gboolean
has_mode (const char *mode)
{
  return g_strv_contains ((const char *const *) modes, mode);
}

static gboolean
check_control_text (GtkWidget *widget, gconstpointer screen)
{
  if (GTK_IS_LABEL (widget) &&
      (gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON) != NULL ||
       gtk_widget_get_ancestor (widget, ADW_TYPE_PREFERENCES_ROW) != NULL) &&
      pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
    {
      g_test_message ("Cut short on %s: %s", (const char *) screen,
                      gtk_label_get_text (GTK_LABEL (widget)));
      g_test_fail ();
    }
  return FALSE;
}

static int
get_least_width (void)
{
  return has_mode ("large") ? 720 : 360;
}

static gboolean
is_wide_window (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_WINDOW (widget) && gtk_widget_get_width (widget) > get_least_width ();
}

static void
inspect (const char *screen)
{
  ui_screenshot (screen);
  ui_assert_manners ();
  if (has_mode ("narrow"))
    g_assert_null (ui_search (is_wide_window, NULL));
  ui_search (check_control_text, screen);
}

static void
test_tour (void)
{
  GtkWidget *window = GTK_WIDGET (ui_get_window ());
  int least;

  g_assert_cmpint (gtk_widget_has_css_class (window, "dark"), ==, has_mode ("dark"));
  g_assert_cmpint (gtk_widget_has_css_class (window, "high-contrast"), ==, has_mode ("contrast"));
  ui_expect (has_mode ("german") ? "Fang an und nimm 4" : "Go first and take 4");

  gtk_widget_measure (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)),
                      GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  g_assert_cmpint (ABS (least - get_least_width ()), <=, 5);

  if (has_mode ("narrow"))
    ui_resize (get_least_width (), 720);
  else if (has_mode ("small"))
    ui_resize (1024, 600);
  /* After the resize, which with no window manager would move a mirrored window off the screen. */
  if (has_mode ("mirrored"))
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  tour_run (inspect);
}

int
main (int argc, char **argv)
{
  g_autofree char *name = g_strjoinv ("-", argv + 1);
  g_autofree char *path = g_strconcat ("/modes/", name, NULL);

  modes = argv;
  g_setenv ("ADW_DEBUG_HIGH_CONTRAST", has_mode ("contrast") ? "1" : "0", TRUE);
  g_setenv ("LANGUAGE", has_mode ("german") ? "de" : "en", TRUE);
  ui_init (&argc, &argv);

  if (has_mode ("dark"))
    adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                        ADW_COLOR_SCHEME_FORCE_DARK);
  if (has_mode ("large"))
    g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 2 * 96 * 1024, NULL);

  ui_add_test (path, test_tour);
  return g_test_run ();
}
