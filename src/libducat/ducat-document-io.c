/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#include "ducat-document.h"
#include "ducat-error.h"
#include "ducat-i18n-private.h"

/**
 * ducat_document_read:
 * @stream: the contents of a file
 * @cancellable: (nullable): stops the call
 * @error: return location for the cause
 *
 * Reads a document, and no more of an endless stream than one can hold.
 *
 * Returns: (transfer full): the document
 */
DucatDocument *
ducat_document_read (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autofree char *data = g_malloc (DUCAT_DOCUMENT_MAX_BYTES + 1);
  g_autoptr (GBytes) bytes = NULL;
  gsize length;

  if (!g_input_stream_read_all (stream, data, DUCAT_DOCUMENT_MAX_BYTES + 1, &length, cancellable,
                                error))
    return NULL;

  bytes = g_bytes_new_static (data, length);
  return ducat_document_parse (bytes, error);
}

/**
 * ducat_document_load:
 * @file: a `.ducat` file
 * @cancellable: (nullable): stops the call
 * @error: return location for the cause
 *
 * Opens a document.
 *
 * Returns: (transfer full): the document
 */
DucatDocument *
ducat_document_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  return stream != NULL ? ducat_document_read (G_INPUT_STREAM (stream), cancellable, error) : NULL;
}

/* GIO's own replace falls back to writing in place, which a full disk would leave half done. */
static gboolean
replace_local_file (const char *path, const char *text, GError **error)
{
  char *resolved = realpath (path, NULL); /* a link stays a link */
  GStatBuf status;
  gboolean exists = resolved != NULL && g_stat (resolved, &status) == 0;
  gboolean saved = FALSE;

  if (exists && (!S_ISREG (status.st_mode) || g_access (resolved, W_OK) != 0))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                 _("That is not a file that can be written"));
  else
    saved = g_file_set_contents_full (exists ? resolved : path, text, -1,
                                      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                      exists ? status.st_mode & 0777 : 0666, error);

  free (resolved);
  return saved;
}

/**
 * ducat_document_save:
 * @self: a document
 * @file: where to save it
 * @cancellable: (nullable): stops the call
 * @error: return location for the cause
 *
 * Saves a document atomically: whatever goes wrong, the file is the old one or the new one, whole.
 *
 * Returns: whether it is saved
 */
gboolean
ducat_document_save (DucatDocument *self, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *json = ducat_document_to_string (self, FALSE);
  g_autofree char *text = g_strconcat (json, "\n", NULL);

  if (strlen (text) > DUCAT_DOCUMENT_MAX_BYTES)
    {
      g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_LIMIT,
                   _("A puzzle can have at most %d MB"), DUCAT_DOCUMENT_MAX_BYTES / 1000000);
      return FALSE;
    }

  if (g_file_is_native (file))
    return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
           replace_local_file (g_file_peek_path (file), text, error);
  return g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                  cancellable, error);
}
