/* Files of one statement a line, in which `#` starts a comment: graphs, CSPs and MDPs.
 *
 * A statement is words, with at most one sign among them, such as "->". A sign needs no spaces
 * around it, but one that has them counts first. A comma that ends a word is dropped. */
#pragma once

#include "common/base/reader.h"

typedef struct
{
  const char *text;
  int meaning;
  gboolean needs_spaces;  /* since it may also be part of a name */
  const char *separators; /* of the words after it, in place of the syntax's. May be NULL */
} PonderSign;

typedef struct
{
  const PonderSign *signs; /* ended by zeros; a sign stands before any that it starts with */
  const char *separators;  /* of words, besides spaces. Either member may be NULL */
} PonderSyntax;

typedef struct
{
  PonderToken text; /* without its comment, and the spaces around it */
  gsize offset;     /* of that in the whole text */
  const PonderToken *words;
  guint n_words;
  const PonderSign *sign; /* or NULL */
  guint n_before;         /* the words before the sign, or all */

  /*< private >*/
  const PonderSyntax *syntax;
  const char *whole, *next;
  GArray *room;
} PonderStatement;

/* Stands before the first statement of `text`, which is tidy, as a reader's is. */
PonderStatement ponder_statement_begin (const char *text, const PonderSyntax *syntax);
void ponder_statement_clear (PonderStatement *self);

/* Moves on to the next line that has words or a sign. FALSE at the end. */
gboolean ponder_statement_next (PonderStatement *self);

/* Whether its first word is `keyword`, in either case. */
gboolean ponder_statement_starts (const PonderStatement *self, const char *keyword);

/* The text of the statement that starts at `offset`. */
PonderToken ponder_statement_at (const char *text, gsize offset);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderStatement, ponder_statement_clear)
