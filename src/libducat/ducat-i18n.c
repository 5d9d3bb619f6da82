/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ducat-i18n-private.h"

__attribute__ ((constructor)) static void
bind_text_domain (void)
{
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
}
