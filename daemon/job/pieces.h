/* A large file that lies in memory in several pieces. Joining them for ponder_file_write() would
 * double a model's memory. */
#pragma once

#include <glib.h>

typedef struct
{
  gconstpointer bytes;
  gsize length;
} PonderPiece;

/* The MD5 of the pieces end to end, in hexadecimal. It guards against damage, not forgery, and is
 * the fastest that GLib has. */
char *ponder_pieces_checksum (const PonderPiece *pieces, guint n_pieces);

/* A file's checksum is that of the whole file, with this in its own place. */
#define PONDER_BLANK_CHECKSUM "00000000000000000000000000000000"
#define PONDER_CHECKSUM_LENGTH (sizeof PONDER_BLANK_CHECKSUM - 1)

/* Whether `checksum` stands in the file's header, and is right. */
gboolean ponder_piece_is_intact (PonderPiece file, gsize header_size, const char *checksum);

/* Writes the pieces to `descriptor`, which is the new file `draft` or else -1, closes it, and
 * renames it to `path` once it is on the disk. A failure removes the draft, and leaves errno set.
 */
gboolean ponder_pieces_write (const PonderPiece *pieces, guint n_pieces, int descriptor,
                              const char *draft, const char *path);
