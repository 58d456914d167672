#include "daemon/job/series-writer.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/protocol/folder.h"

struct _PonderSeriesWriter
{
  char *path;
  FILE *stream;
  gsize n_bytes, n_lines;
  gboolean is_capped;
  int failure; /* the first errno */
};

PonderSeriesWriter *
ponder_series_writer_new (const char *folder, const char *name)
{
  PonderSeriesWriter *self = g_new0 (PonderSeriesWriter, 1);

  self->path = g_build_filename (folder, name, NULL);
  return self;
}

void
ponder_series_writer_continue (PonderSeriesWriter *self, gsize length)
{
  struct stat status;

  /* A series is not synced, so a power cut may have left less than the checkpoint counted. */
  if (self->stream == NULL && stat (self->path, &status) == 0 && (gsize) status.st_size >= length)
    self->n_bytes = length;
}

static void
check (PonderSeriesWriter *self, gboolean succeeded)
{
  if (!succeeded && self->failure == 0)
    self->failure = errno;
}

void
ponder_series_writer_add (PonderSeriesWriter *self, const char *line)
{
  if (ponder_series_writer_is_full (self))
    return;
  if (self->stream == NULL)
    {
      self->stream = fopen (self->path, "ae");
      check (self,
             self->stream != NULL && ftruncate (fileno (self->stream), (off_t) self->n_bytes) == 0);
      if (self->stream == NULL)
        return;
    }

  self->is_capped = self->n_lines == PONDER_SERIES_MAX_LINES
                    || self->n_bytes + strlen (line) >= PONDER_SERIES_MAX_BYTES;
  line = self->is_capped ? PONDER_SERIES_CAPPED : line;
  check (self, fputs (line, self->stream) >= 0 && fputc ('\n', self->stream) >= 0);
  self->n_bytes += strlen (line) + 1;
  self->n_lines++;
}

gboolean
ponder_series_writer_is_full (PonderSeriesWriter *self)
{
  return self->is_capped || self->failure != 0;
}

gsize
ponder_series_writer_flush (PonderSeriesWriter *self)
{
  check (self, self->stream == NULL || fflush (self->stream) == 0);
  return self->n_bytes;
}

gboolean
ponder_series_writer_close (PonderSeriesWriter *self, GError **error)
{
  check (self, self->stream == NULL || fclose (self->stream) == 0);

  gboolean succeeded = self->failure == 0
                       || ponder_fail (error, PONDER_ERROR_SYSTEM, _ ("Cannot write %s: %s"),
                                       self->path, g_strerror (self->failure));
  g_free (self->path);
  g_free (self);
  return succeeded;
}
