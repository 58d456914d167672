/* A connection to the daemon. It runs in the default context of the thread that made it. */
#pragma once

#include "common/protocol/json.h"
#include "common/protocol/trace.h"

#define PONDER_RPC_PARSE_ERROR (-32700)
#define PONDER_RPC_INVALID_REQUEST (-32600)
#define PONDER_RPC_UNKNOWN_METHOD (-32601)
#define PONDER_RPC_INVALID_PARAMS (-32602)
#define PONDER_RPC_INTERNAL_ERROR (-32603)
#define PONDER_RPC_UNKNOWN_JOB (-32001)

typedef struct _PonderClient PonderClient;

/* Exactly one of `result` and `error` is set. Both are borrowed. */
typedef void (*PonderReplyFunc) (JsonObject *result, const GError *error, gpointer data);

typedef struct
{
  void (*notified) (const char *method, JsonObject *params, gpointer data);
  void (*closed) (gpointer data); /* after every call has been answered; it may free the client */
} PonderClientHandlers;

/* A socket connected to the daemon, or -1. With `start` it starts a daemon where none answers.
 * Without, finding none is -1 with no error. It blocks. */
int ponder_daemon_connect (gboolean start, GError **error);

/* Takes over `descriptor`. `handlers` may be NULL. */
PonderClient *ponder_client_new (int descriptor, const PonderClientHandlers *handlers,
                                 gpointer data);

/* Calls still unanswered get an error. */
void ponder_client_free (PonderClient *self);

/* `reply` is called exactly once, and may be NULL. It is called at once only with an error. */
void ponder_client_call (PonderClient *self, const char *method, JsonObject *params,
                         PonderReplyFunc reply, gpointer data);

/* Runs the context until the reply comes. */
JsonObject *ponder_client_call_sync (PonderClient *self, const char *method, JsonObject *params,
                                     GError **error);

/* Calls `method` ("job.trace" or "job.metrics") until the series ends or `page` returns FALSE. */
gboolean ponder_client_read_series (PonderClient *self, const char *method, gint64 id,
                                    gboolean (*page) (JsonObject *page, gpointer data),
                                    gpointer data, GError **error);

/* The parameters {"id": id}. */
JsonObject *ponder_params_for_job (gint64 id);

/* The parameters of `job.submit` for a watched job, in the language of this process. */
JsonObject *ponder_params_for_submission (const char *module, const char *action,
                                          JsonObject *params);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderClient, ponder_client_free)
