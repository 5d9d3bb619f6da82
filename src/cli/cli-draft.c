/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

gboolean
cli_draft_open (CliDraft *draft, const char *target)
{
  struct stat status;
  gboolean exists = stat (target, &status) == 0;
  char *resolved = realpath (target, NULL); /* so that a link stays a link */
  int fd;

  *draft = (CliDraft){ .target = g_strdup (resolved != NULL ? resolved : target) };
  free (resolved);
  if (exists && access (target, W_OK) != 0)
    return FALSE;
  if (exists && S_ISDIR (status.st_mode))
    {
      errno = EISDIR;
      return FALSE;
    }
  if (exists && !S_ISREG (status.st_mode))
    {
      draft->stream = tmpfile ();
      return draft->stream != NULL;
    }

  draft->path = g_strconcat (draft->target, ".XXXXXX", NULL);
  fd = g_mkstemp_full (draft->path, O_RDWR | O_CLOEXEC, exists ? 0600 : 0666);
  if (fd < 0)
    {
      g_clear_pointer (&draft->path, g_free);
      return FALSE;
    }

  if (exists)
    fchmod (fd, status.st_mode & 0777);
  draft->stream = fdopen (fd, "w+");
  return draft->stream != NULL;
}

gboolean
cli_draft_copy (CliDraft *draft, FILE *to)
{
  char buffer[BUFSIZ];

  if (fseek (draft->stream, 0, SEEK_SET) != 0)
    return FALSE;
  for (size_t length; (length = fread (buffer, 1, sizeof buffer, draft->stream)) > 0;)
    if (fwrite (buffer, 1, length, to) != length)
      return FALSE;

  return !ferror (draft->stream);
}

static gboolean
copy_to_target (CliDraft *draft)
{
  FILE *target = fopen (draft->target, "w");
  gboolean is_copied = target != NULL && cli_draft_copy (draft, target);

  return target != NULL && fclose (target) == 0 && is_copied;
}

gboolean
cli_draft_commit (CliDraft *draft)
{
  struct stat status;

  if (fflush (draft->stream) != 0 || ferror (draft->stream) ||
      fstat (fileno (draft->stream), &status) != 0)
    return FALSE;

  /* A command that was stopped before it had an answer leaves the old file. */
  if (status.st_size == 0)
    return TRUE;
  if (draft->path == NULL)
    return copy_to_target (draft);
  if (fsync (fileno (draft->stream)) != 0 || rename (draft->path, draft->target) != 0)
    return FALSE;

  g_clear_pointer (&draft->path, g_free);
  return TRUE;
}

void
cli_draft_clear (CliDraft *draft)
{
  if (draft->path != NULL)
    unlink (draft->path);
  g_clear_pointer (&draft->stream, fclose);
  g_clear_pointer (&draft->path, g_free);
  g_clear_pointer (&draft->target, g_free);
}
