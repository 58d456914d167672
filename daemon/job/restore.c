#include "daemon/job/restore.h"

gboolean
ponder_checkpoint_restore (PonderJob *job, guint version, const PonderPiece *pieces, guint n_pieces,
                           GError **error)
{
  g_autoptr (GBytes) saved = NULL;
  gsize size, expected = 0;

  if (!ponder_checkpoint_load (job, &version, &saved, error))
    return FALSE;
  if (saved == NULL)
    return TRUE;

  const guint8 *bytes = g_bytes_get_data (saved, &size);
  for (guint i = 0; i < n_pieces; i++)
    expected += pieces[i].length;
  if (size != expected)
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("The checkpoint does not fit this job. Rerun the job to start afresh"));
  for (guint i = 0; i < n_pieces; bytes += pieces[i++].length)
    memcpy ((gpointer) pieces[i].bytes, bytes, pieces[i].length);
  return TRUE;
}
