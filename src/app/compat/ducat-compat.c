/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "compat/ducat-compat.h"

void
ducat_compat_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

gboolean
ducat_compat_get_accent (GdkRGBA *color)
{
#if ADW_CHECK_VERSION(1, 6, 0)
  AdwStyleManager *style = adw_style_manager_get_default ();

  adw_accent_color_to_standalone_rgba (adw_style_manager_get_accent_color (style),
                                       adw_style_manager_get_dark (style), color);
  return TRUE;
#else
  return FALSE;
#endif
}

void
ducat_compat_show_about (GtkWindow *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_show_about_dialog (
      GTK_WIDGET (parent),
#else
  adw_show_about_window (
      parent,
#endif
      "application-name", "Ducat", "application-icon", APP_ID, "version", PACKAGE_VERSION,
      "developer-name",
      _("The Ducat project"), "license-type", GTK_LICENSE_GPL_3_0, "comments",
         _("Solve two kinds of coin puzzle, and see why the answer is true. The code and the translations were written by AI models."),
            NULL);
}
