/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ducat-i18n-private.h"

__attribute__ ((constructor)) static void
bind_text_domain (void)
{
  const char *folder = g_getenv ("DUCAT_LOCALEDIR"); /* for running from the build folder */

  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
}
