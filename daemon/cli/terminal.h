/* All that the command line prints. It writes UTF-8 in any locale, and no control character that
 * came from a file or a name. */
#pragma once

#include <stdio.h>

#include "common/protocol/action.h"

/* For the formats below. They are dropped where the stream is no terminal, or NO_COLOR is set. */
#define PONDER_BOLD "\033[1m"
#define PONDER_DIM "\033[2m"
#define PONDER_RED "\033[1;31m"
#define PONDER_YELLOW "\033[1;33m"
#define PONDER_PLAIN "\033[0m"

/* To standard output. */
void ponder_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void ponder_print_json (JsonObject *object);

/* A line of standard error. */
void ponder_tell (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The same for a message, which may quote the user, and so is given no colour of its own. */
void ponder_tell_warning (const char *message);
void ponder_tell_failure (const char *message);

/* Prints `prompt` to `stream`, and reads a line of standard input, without its end. NULL where
 * there is no more. */
char *ponder_read_line (FILE *stream, const char *prompt);

/* Shows a `job.progress` event on the last line of standard error, if that is a terminal. Whatever
 * is printed next removes it. `action` gives the metrics' labels, and may be NULL. */
void ponder_show_progress (JsonObject *progress, const PonderAction *action);

/* The same for a few words, such as "Queued". */
void ponder_show_status (const char *status);

/* Whether all that was printed could be written. */
gboolean ponder_terminal_finish (void);
