/* The program's one connection to the daemon. Nothing here waits.
 *
 * Signals: "notified" (const char *method, JsonObject *params); "connected", also after each loss,
 * when all watches must be made again; and "lost" (const char *why). */
#pragma once

#include <gio/gio.h>

#include "common/protocol/client.h"

#define PONDER_TYPE_LINK (ponder_link_get_type ())
G_DECLARE_FINAL_TYPE (PonderLink, ponder_link, PONDER, LINK, GObject)

/* Exactly one of `result` and `error` is set. Both are borrowed. */
typedef void (*PonderAnswerFunc) (gpointer owner, JsonObject *result, const GError *error);

PonderLink *ponder_link_get (void);

/* Starts a daemon where none answers. */
void ponder_link_connect (void);

/* Connects first, if need be. `answer` may be NULL, and is not called once the GObject `owner` has
 * gone. `params` may be NULL. */
void ponder_link_call (const char *method, JsonObject *params, gpointer owner,
                       PonderAnswerFunc answer);

/* The same with the parameters {"id": id}. */
void ponder_link_call_job (const char *method, gint64 id, gpointer owner, PonderAnswerFunc answer);
