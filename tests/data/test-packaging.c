/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gtk/gtk.h>
#include <json-glib/json-glib.h>

static char *
read_source (const char *name)
{
  g_autofree char *path = g_build_filename (DUCAT_SOURCE_DIR, name, NULL);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

static GdkPixbuf *
load_picture (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (DUCAT_SOURCE_DIR, "data", folder, name, NULL);
  g_autoptr (GError) error = NULL;
  GdkPixbuf *picture = gdk_pixbuf_new_from_file (path, &error);

  g_assert_no_error (error);
  return picture;
}

/* Checks an icon's size, that it leaves @margin clear, and that it is neither blank nor solid. */
static void
check_icon (const char *name, int size, int margin)
{
  g_autoptr (GdkPixbuf) icon = load_picture ("icons", name);
  const guint8 *pixels = gdk_pixbuf_read_pixels (icon);
  int n_inked = 0;

  g_assert_cmpint (gdk_pixbuf_get_width (icon), ==, size);
  g_assert_cmpint (gdk_pixbuf_get_height (icon), ==, size);
  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      if (pixels[y * gdk_pixbuf_get_rowstride (icon) + 4 * x + 3] > 127)
        {
          g_assert_cmpint (MIN (x, y), >=, margin);
          g_assert_cmpint (MAX (x, y), <, size - margin);
          n_inked++;
        }
  g_assert_cmpint (n_inked, >, size * size / 4);
  g_assert_cmpint (n_inked, <, size * size * 3 / 4);
}

static void
test_icons (void)
{
  g_autofree char *symbolic = read_source ("data/icons/app-symbolic.svg");

  check_icon ("app.svg", 128, 8);
  check_icon ("app-symbolic.svg", 16, 0);
  /* GTK recolours fills alone. */
  g_assert_null (strstr (symbolic, "stroke"));
}

static void
test_screenshots (void)
{
  g_autofree char *metainfo = read_source ("data/app.metainfo.xml.in");
  g_auto (GStrv) parts = g_regex_split_simple ("@SCREENSHOTS@/([^<]+)", metainfo, 0, 0);

  g_assert_cmpuint (g_strv_length (parts), >, 1);
  for (guint i = 1; i < g_strv_length (parts); i += 2)
    {
      g_autoptr (GdkPixbuf) screenshot = load_picture ("screenshots", parts[i]);

      g_assert_cmpint (gdk_pixbuf_get_width (screenshot), >=, 1000);
    }
}

/* The two files that cannot take these from meson.build. */
static void
test_id_and_version (void)
{
  g_autofree char *text = read_source ("flatpak/" APP_ID ".json");
  g_autofree char *metainfo = read_source ("data/app.metainfo.xml.in");
  g_autoptr (JsonNode) manifest = json_from_string (text, NULL);

  g_assert_cmpstr (json_object_get_string_member (json_node_get_object (manifest), "id"), ==,
                   APP_ID);
  g_assert_nonnull (strstr (metainfo, "<release version=\"" PACKAGE_VERSION "\""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/packaging/icons", test_icons);
  g_test_add_func ("/packaging/screenshots", test_screenshots);
  g_test_add_func ("/packaging/id-and-version", test_id_and_version);
  return g_test_run ();
}
