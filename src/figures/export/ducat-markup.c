/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ducat-markup.h"

void
ducat_append_markdown (GString *to, const char *text)
{
  for (const char *c = text; *c != '\0'; c++)
    {
      gboolean starts_list = c == text ? strchr ("-+=", *c) != NULL
                                       : strchr (".)", *c) != NULL &&
                                             strspn (text, "0123456789") == (gsize) (c - text);

      if (starts_list || strchr ("\\`*_[]<>#|&~$", *c) != NULL)
        g_string_append_c (to, '\\');
      g_string_append_c (to, *c == '\n' || *c == '\r' ? ' ' : *c);
    }
}

void
ducat_append_csv (GString *to, const char *text)
{
  g_string_append (to, *text != '\0' && strchr ("=+-@", *text) != NULL ? "\"'" : "\"");
  for (; *text != '\0'; text++)
    g_string_append_len (to, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
  g_string_append_c (to, '"');
}

void
ducat_append_dot (GString *to, const char *text)
{
  for (; *text != '\0'; text++)
    {
      if (*text == '"' || *text == '\\')
        g_string_append_c (to, '\\');
      g_string_append_c (to, *text);
      if (*text == '&')
        g_string_append (to, "amp;");
    }
}

void
ducat_append_paragraph (GString *to, const char *prefix, const char *text)
{
  if (text == NULL)
    return;

  g_string_append_printf (to, "%s%s", to->len > 0 ? "\n" : "", prefix);
  ducat_append_markdown (to, text);
  g_string_append_c (to, '\n');
}

void
ducat_append_verdict (GString *to, const char *puzzle, const char *statement,
                      const DucatVerdict *verdict)
{
  ducat_append_paragraph (to, "# ", verdict->headline);
  ducat_append_paragraph (to, "> ", puzzle);
  ducat_append_paragraph (to, "", statement);
  if (verdict->detail != NULL && !g_str_has_prefix (verdict->reason, verdict->detail))
    ducat_append_paragraph (to, "", verdict->detail);
  ducat_append_paragraph (to, "", verdict->note);
  ducat_append_paragraph (to, "## ", verdict->badge);
  ducat_append_paragraph (to, "", verdict->reason);
}
