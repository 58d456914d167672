/* One request, from its arrival to its reply. */
#pragma once

#include "daemon/service/service.h"

typedef struct
{
  PonderService *service;
  PonderConnection *connection;
  JsonObject *params; /* may be NULL */
  gint64 id;          /* of the job, for a method that takes one */

  /* What work on a lane hands to the main loop. All are freed with the call. */
  JsonObject *record;
  char *text;
  GPtrArray *items;
  GError *error;
} PonderCall;

/* Each of these answers and frees the call. If it has an error, that is the answer. */
void ponder_call_reply (PonderCall *self, const char *result);
void ponder_call_reply_text (gpointer self);

/* Replies with the job in memory, or else with `record` and the result in `text`. With `watch`, the
 * client follows a job that has not ended. */
void ponder_call_reply_record (PonderCall *self, gboolean watch);

/* The job in memory, or NULL. */
PonderEntry *ponder_call_entry (PonderCall *self);

/* Reads an optional whole number of at least 0. A bad one sets the call's error. */
gint64 ponder_call_count (PonderCall *self, const char *name, gint64 fallback);

/* The same for true or false. */
gboolean ponder_call_flag (PonderCall *self, const char *name, gboolean fallback);
