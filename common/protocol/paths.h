/* Where the socket, the jobs and the models are. */
#pragma once

#include "common/base/error.h"

char *ponder_socket_path (void);

/* The folder of `jobs/`, the daemon's log and its lock. */
char *ponder_state_folder (void);

/* The file that a daemon keeps locked. It holds the path of that daemon's socket. */
char *ponder_lock_path (void);

/* Where the holder of the open `lock` has lost its socket, as at a logout, this has it listen
 * again. FALSE where there is no such holder. */
gboolean ponder_lock_rouse_holder (int lock);

/* The folder of a module's trained models, which need not exist. */
char *ponder_library_folder (const char *module);

/* A socket connected to `path`, which does not block, or -1 with errno set. */
int ponder_socket_connect (const char *path);

/* A socket that listens at `path` and does not block, in place of any stale one there, or -1. */
int ponder_socket_listen (const char *path, GError **error);

/* Fails, saying what to do, if `path` is too long to be a socket's. */
gboolean ponder_socket_check_path (const char *path, GError **error);

/* Whether the other end of a connected socket is a process of our own user. */
gboolean ponder_socket_peer_is_us (int descriptor);
