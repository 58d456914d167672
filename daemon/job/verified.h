/* Remembers, in the cache folder, that a file's checksum was found right, so that a large file is
 * read through again only when it has changed. Losing a note costs only that time. */
#pragma once

#include <glib.h>
#include <sys/stat.h>

/* Both take the status of the file, as it was before it was read. */
gboolean ponder_verified_recall (const struct stat *status, const char *checksum);
void ponder_verified_note (const struct stat *status, const char *checksum);
