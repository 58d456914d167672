/* The jobs on disk. These functions block, and those that write must not run at once. */
#pragma once

#include "common/protocol/record.h"

typedef struct _PonderStore PonderStore;

/* The caller holds the lock on `folder`. What jobs with no history left there is removed. */
PonderStore *ponder_store_open (const char *folder, GError **error);
void ponder_store_close (PonderStore *self);

char *ponder_store_folder (PonderStore *self, gint64 id, gboolean has_history);

/* A new id with an empty folder, or 0. */
gint64 ponder_store_create (PonderStore *self, gboolean has_history, GError **error);

/* Takes that back, for a submission that has failed. */
void ponder_store_abandon (PonderStore *self, gint64 id, gboolean has_history);

/* `record` and `result` are JSON. With no result, that of an earlier run is kept. */
gboolean ponder_store_write (PonderStore *self, gint64 id, const char *record, const char *result,
                             gboolean is_live, GError **error);

/* With `result` NULL it reads the first line alone. A damaged or newer record is a system error.
 * A job that was stored as live, and that this daemon does not have in hand, is interrupted. */
JsonObject *ponder_store_read (PonderStore *self, gint64 id, char **result, GError **error);

/* As JSON, or NULL where it cannot be read. */
char *ponder_store_read_result (PonderStore *self, gint64 id);

/* Also removes a damaged job. */
gboolean ponder_store_remove (PonderStore *self, gint64 id, GError **error);

/* The gint64 ids, newest first. */
GArray *ponder_store_list (PonderStore *self);

/* Marks the jobs that were running as interrupted, and gives the queued records, oldest first. */
GPtrArray *ponder_store_recover (PonderStore *self);

/* A record as clients get it, with its `folder`, and with `result` (JSON) or null. */
char *ponder_record_print (JsonObject *record, const char *folder, const char *result);
