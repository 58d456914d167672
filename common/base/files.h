/* Files that are read within a limit, and written whole or not at all. */
#pragma once

#include "common/base/error.h"

#define PONDER_MIB ((gsize) 1 << 20)

typedef enum
{
  PONDER_WRITE_PLAIN,   /* survives the end of any process */
  PONDER_WRITE_DURABLE, /* survives a power cut too, and waits for the disk */
} PonderDurability;

/* An input error for a regular file of over `limit` bytes. Any other path passes. */
gboolean ponder_file_check_size (const char *path, gsize limit, GError **error);

/* The contents of a regular file of at most `limit` bytes. Anything else is an input error. */
GBytes *ponder_file_read (const char *path, gsize limit, GError **error);

/* Whether ponder_file_write() could replace or create `path`. A usage error says why not, or
 * for a full disk a system error. */
gboolean ponder_file_check_writable (const char *path, GError **error);

/* Follows symbolic links, keeps an existing file's mode, and replaces only regular files. */
gboolean ponder_file_write (const char *path, const char *contents, gsize length,
                            PonderDurability durability, GError **error);

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
char *ponder_file_follow_links (const char *path);

/* Such as /dev/stdin or /dev/fd/63, which would mean something else to the daemon. */
gboolean ponder_path_is_descriptor (const char *path);

gboolean ponder_file_is_same (const char *path, const char *other);

/* Creates `path` and its parents, for their owner alone. */
gboolean ponder_folder_make (const char *path, GError **error);

/* Makes the folder's list of entries survive a power cut. */
void ponder_folder_sync (const char *path);

/* The same for all that was written to its file system. */
void ponder_folder_sync_all (const char *path);

/* The names of the regular files in a folder, less hidden ones, in byte order. */
GStrv ponder_folder_list (const char *path, GError **error);

/* Deletes a folder and all in it, following no link. One that is absent is no error. */
gboolean ponder_folder_remove (const char *path, GError **error);
