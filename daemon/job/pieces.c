#include "daemon/job/pieces.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "common/base/files.h"

char *
ponder_pieces_checksum (const PonderPiece *pieces, guint n_pieces)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (guint i = 0; i < n_pieces; i++)
    g_checksum_update (checksum, pieces[i].bytes, (gssize) pieces[i].length);
  return g_strdup (g_checksum_get_string (checksum));
}

gboolean
ponder_piece_is_intact (PonderPiece file, gsize header_size, const char *checksum)
{
  const char *bytes = file.bytes;
  const char *place = strlen (checksum) == PONDER_CHECKSUM_LENGTH
                          ? memmem (bytes, header_size, checksum, PONDER_CHECKSUM_LENGTH)
                          : NULL;
  if (place == NULL)
    return FALSE;

  const char *rest = place + PONDER_CHECKSUM_LENGTH;
  const PonderPiece pieces[] = {
    { bytes, (gsize) (place - bytes) },
    { PONDER_BLANK_CHECKSUM, PONDER_CHECKSUM_LENGTH },
    { rest, (gsize) (bytes + file.length - rest) },
  };
  g_autofree char *found = ponder_pieces_checksum (pieces, G_N_ELEMENTS (pieces));
  return g_str_equal (found, checksum);
}

static gboolean
write_synced (FILE *stream, const PonderPiece *pieces, guint n_pieces)
{
  gboolean written = TRUE;

  for (guint i = 0; written && i < n_pieces; i++)
    written = pieces[i].length == 0 || fwrite (pieces[i].bytes, pieces[i].length, 1, stream) == 1;
  written = written && fflush (stream) == 0 && fsync (fileno (stream)) == 0;
  return fclose (stream) == 0 && written;
}

gboolean
ponder_pieces_write (const PonderPiece *pieces, guint n_pieces, int descriptor, const char *draft,
                     const char *path)
{
  FILE *stream = descriptor >= 0 ? fdopen (descriptor, "w") : NULL;
  if (stream == NULL)
    return FALSE;

  if (!write_synced (stream, pieces, n_pieces) || rename (draft, path) != 0)
    {
      int cause = errno;
      unlink (draft);
      errno = cause;
      return FALSE;
    }

  g_autofree char *folder = g_path_get_dirname (path);
  ponder_folder_sync (folder);
  return TRUE;
}
