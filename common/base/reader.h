/* The one reader of users' text files: lines and words, each of which knows its place.
 *
 * Opening a file decodes it, drops a byte-order mark, turns every kind of line end into "\n" and
 * every non-breaking space into a space. Tokens point into that text, so a token's line and column
 * are worked out only when a message needs them. For rows of cells, see table.h. */
#pragma once

#include "common/base/error.h"

typedef struct _PonderReader PonderReader;

/* A piece of the text. It has no NUL of its own, and lives as long as its reader. */
typedef struct
{
  const char *text;
  gsize length;
} PonderToken;

/* `name` is for messages. `encoding` may be NULL, for UTF-8. A blank file is refused. */
PonderReader *ponder_reader_new (const char *name, GBytes *contents, const char *encoding,
                                 GError **error);
PonderReader *ponder_reader_new_for_text (const char *name, const char *text, GError **error);
void ponder_reader_free (PonderReader *self);

const char *ponder_reader_name (PonderReader *self);

/* The whole text, which ends in a NUL. */
PonderToken ponder_reader_text (PonderReader *self);

/* The next line that is not blank, without the spaces around it. FALSE at the end. */
gboolean ponder_reader_next_line (PonderReader *self, PonderToken *line);

/* The same, leaving the line to be read again. */
gboolean ponder_reader_peek_line (PonderReader *self, PonderToken *line);

/* The next line just as it is, for formats that draw with spaces. */
gboolean ponder_reader_next_raw_line (PonderReader *self, PonderToken *line);

/* The line, from 1, on which the text at `at` stands. It takes a scan of the file. */
guint ponder_reader_line_number (PonderReader *self, const char *at);

/* An input error that reads "FILE:LINE:COLUMN: message", or "FILE: message" if `at` is NULL. */
void ponder_reader_set_error (PonderReader *self, const char *at, GError **error,
                              const char *format, ...) G_GNUC_PRINTF (4, 5);
#define ponder_reader_fail(self, at, error, ...)                                                   \
  (ponder_reader_set_error ((self), (at), (error), __VA_ARGS__), ponder_false ())

/* Notes a warning in the same form, up to 20. The reader owns the array of them. */
void ponder_reader_warn (PonderReader *self, const char *at, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
GPtrArray *ponder_reader_warnings (PonderReader *self);

/* Warns that `line` is passed over. */
void ponder_reader_skip_title (PonderReader *self, PonderToken line);

/* The token as it may be quoted in a message. The reader owns the string. */
const char *ponder_reader_quote (PonderReader *self, PonderToken token);

/* Reads a whole number in a range, or fails with a message that calls it `what`. */
gboolean ponder_reader_integer (PonderReader *self, PonderToken token, const char *what,
                                gint64 minimum, gint64 maximum, gint64 *value, GError **error);

/* Takes the first word off `rest`. Spaces, tabs and any of `separators` (or NULL) divide words. */
gboolean ponder_token_next_word (PonderToken *rest, const char *separators, PonderToken *word);

PonderToken ponder_token_strip (PonderToken token);

/* Compares without regard to ASCII case. */
gboolean ponder_token_is (PonderToken token, const char *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderReader, ponder_reader_free)
