/* A job's metrics or trace, appended to a file a line at a time. */
#pragma once

#include "common/base/error.h"

#define PONDER_SERIES_MAX_LINES 1000000
#define PONDER_SERIES_MAX_BYTES ((gsize) 64 << 20)

typedef struct _PonderSeriesWriter PonderSeriesWriter;

/* The file is opened by the first line, and an earlier one is then replaced. */
PonderSeriesWriter *ponder_series_writer_new (const char *folder, const char *name);

/* Goes on from the first `length` bytes of the earlier file. Call it before the first line. */
void ponder_series_writer_continue (PonderSeriesWriter *self, gsize length);

/* Past a limit the line is dropped, and the file says that it was capped. */
void ponder_series_writer_add (PonderSeriesWriter *self, const char *line);
gboolean ponder_series_writer_is_full (PonderSeriesWriter *self);

/* Lets readers see every line so far, and gives their length in bytes. */
gsize ponder_series_writer_flush (PonderSeriesWriter *self);

/* Frees the writer. Fails if any line could not be written. */
gboolean ponder_series_writer_close (PonderSeriesWriter *self, GError **error);
