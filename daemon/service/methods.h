/* The protocol's methods. docs/protocol.md describes them. */
#pragma once

#include "daemon/service/connection.h"

/* The `call` of a connection's handlers. */
gboolean ponder_methods_call (PonderConnection *connection, const char *method, JsonObject *params,
                              gpointer service);
