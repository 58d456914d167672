/* Pages of the files that a worker wrote, as replies. It blocks, and is for one thread. */
#pragma once

#include <glib.h>

#define PONDER_PAGE_MAX_ITEMS 1000

typedef struct _PonderSeriesReader PonderSeriesReader;

PonderSeriesReader *ponder_series_reader_new (void);
void ponder_series_reader_free (PonderSeriesReader *self);

/* The reply to `job.metrics` or `job.trace`. A file that is absent is an empty series. */
char *ponder_series_reader_page (PonderSeriesReader *self, const char *path, gint64 from,
                                 gint64 count);

/* The reply to `job.text`, from the byte `from`. */
char *ponder_text_page (const char *path, gint64 from);
