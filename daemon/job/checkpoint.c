#include "daemon/job/checkpoint.h"

#include <errno.h>
#include <fcntl.h>

#include "common/protocol/folder.h"
#include "daemon/job/events.h"
#include "daemon/job/job-private.h"

#define FORMAT 1

/* The first line is padded to this, so that what follows is aligned when it is mapped. */
#define HEADER_SIZE 256

gboolean
ponder_checkpoint_is_due (PonderJob *job)
{
  return job->folder != NULL && ponder_monitor_elapsed (&job->monitor) >= job->checkpoint_at;
}

static char *
make_header (PonderJob *job, guint version)
{
  PonderWriter header = ponder_writer_new_object ();

  ponder_job_store_metrics (job);
  ponder_write_integer (&header, "format", FORMAT);
  ponder_write_integer (&header, "version", version);
  ponder_write_number (&header, "elapsed", ponder_monitor_elapsed (&job->monitor));
  ponder_write_integer (&header, "metrics_bytes",
                        (gint64) ponder_series_writer_flush (job->metrics));
  ponder_write_string (&header, "md5", PONDER_BLANK_CHECKSUM);

  g_autofree char *json = ponder_writer_finish (&header);
  return g_strdup_printf ("%-*s\n", HEADER_SIZE - 1, json);
}

gboolean
ponder_checkpoint_save (PonderJob *job, guint version, const PonderPiece *pieces, guint n_pieces,
                        GError **error)
{
  if (job->folder == NULL)
    return TRUE;

  double began = ponder_monitor_elapsed (&job->monitor);
  g_autofree char *path = g_build_filename (job->folder, PONDER_FILE_CHECKPOINT, NULL);
  g_autofree char *draft = g_strconcat (path, ".new", NULL);

  ponder_event_send ("saving", "true");
  g_autofree char *header = make_header (job, version);
  g_autofree PonderPiece *whole = g_new (PonderPiece, n_pieces + 1);
  whole[0] = (PonderPiece){ header, HEADER_SIZE };
  for (guint i = 0; i < n_pieces; i++)
    whole[i + 1] = pieces[i];

  g_autofree char *checksum = ponder_pieces_checksum (whole, n_pieces + 1);
  memcpy (strstr (header, PONDER_BLANK_CHECKSUM), checksum, PONDER_CHECKSUM_LENGTH);

  int descriptor = open (draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  gboolean saved = ponder_pieces_write (whole, n_pieces + 1, descriptor, draft, path)
                   || ponder_fail (error, PONDER_ERROR_SYSTEM, _ ("Cannot write %s: %s"), path,
                                   g_strerror (errno));
  ponder_event_send ("saving", "false");

  double now = ponder_monitor_elapsed (&job->monitor);
  job->checkpoint_at = now + PONDER_CHECKPOINT_INTERVAL * MAX (1, now - began);
  return saved;
}

static void
go_on_from (PonderJob *job, JsonObject *header)
{
  double elapsed = ponder_json_number (header, "elapsed", 0);

  ponder_series_writer_continue (job->metrics,
                                 (gsize) ponder_json_integer (header, "metrics_bytes", 0));
  job->checkpoint_at = elapsed + PONDER_CHECKPOINT_INTERVAL;

  /* The watchdog alone moves the clock, at its next tick. */
  job->earlier_runs = (gint64) (elapsed * G_USEC_PER_SEC);
  while (job->earlier_runs != 0)
    g_usleep (G_TIME_SPAN_MILLISECOND);
}

gboolean
ponder_checkpoint_load (PonderJob *job, guint *version, GBytes **saved, GError **error)
{
  g_autofree char *path =
      job->folder != NULL ? g_build_filename (job->folder, PONDER_FILE_CHECKPOINT, NULL) : NULL;

  *saved = NULL;
  if (path == NULL || !g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  if (file == NULL)
    return FALSE;

  g_autoptr (GBytes) whole = g_mapped_file_get_bytes (file);
  gsize size = g_bytes_get_size (whole);
  g_autoptr (JsonObject) header =
      size >= HEADER_SIZE
          ? ponder_json_parse_object (g_mapped_file_get_contents (file), HEADER_SIZE, NULL)
          : NULL;
  if (ponder_json_integer (header, "format", 0) > FORMAT
      || ponder_json_integer (header, "version", 0) > *version)
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("%s was written by a newer version of Ponder"), path);

  if (header == NULL
      || !ponder_piece_is_intact ((PonderPiece){ g_bytes_get_data (whole, NULL), size },
                                  HEADER_SIZE, ponder_json_string (header, "md5", "")))
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("The checkpoint %s is damaged. Rerun the job to start afresh"), path);

  go_on_from (job, header);
  *version = (guint) ponder_json_integer (header, "version", 0);
  *saved = g_bytes_new_from_bytes (whole, HEADER_SIZE, size - HEADER_SIZE);
  return TRUE;
}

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
