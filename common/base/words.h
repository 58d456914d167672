/* Helpers for sentences that quote or correct what a user typed. */
#pragma once

#include <glib.h>

/* Valid UTF-8 with every control character but newline and tab made visible. */
char *ponder_printable (const char *text);

/* The same for an answer, whose escapes for colour are kept, or else dropped. */
char *ponder_printable_answer (const char *text, gboolean in_colour);

/* The start of `text`, printable and short enough to quote. `length` may be negative. */
char *ponder_excerpt (const char *text, gssize length);

/* The end of a message about a mistyped name: "Did you mean “…”?" where one of `names` is near
 * to `typed`, and otherwise a list of them all. */
char *ponder_suggest (const char *typed, GPtrArray *names);

/* Whether two names match, taking "-" for "_", either case, and British or American spelling. */
gboolean ponder_names_match (const char *typed, const char *name);

/* Appends `word` and the spaces that fill `width` columns: on its left if `width` is positive. */
void ponder_append_padded (GString *text, const char *word, int width);

/* Appends a space and `word`, or a new line and `word` where the line would pass 100 columns. */
void ponder_append_wrapped (GString *text, const char *word);
