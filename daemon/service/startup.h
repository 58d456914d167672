/* Becoming the one daemon of a folder of jobs. */
#pragma once

#include "common/base/error.h"

/* Sets up the process. With `in_background`, it returns only in a child with its own session. */
gboolean ponder_startup_prepare (gboolean in_background, GError **error);

/* Takes the folder's lock for as long as the process lives, waiting for a daemon that is starting
 * or stopping. That another daemon answers at `socket_path` is a usage error. */
gboolean ponder_startup_lock (const char *folder, const char *socket_path, GError **error);

/* Sends standard output and error to the log in `folder`. */
void ponder_startup_let_go (const char *folder);
