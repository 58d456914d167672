/* A problem's names, as an answer may spell them: in another case, where that is not ambiguous. */
#pragma once

#include "common/base/name-table.h"

typedef struct _PonderAnswerNames PonderAnswerNames;

/* With the names of `table`, which may be NULL, under their numbers there. */
PonderAnswerNames *ponder_answer_names_new (const PonderNameTable *table);
void ponder_answer_names_free (PonderAnswerNames *self);

/* Gives it the next number. */
void ponder_answer_names_add (PonderAnswerNames *self, const char *name);

/* The name's number, or PONDER_NO_NAME. */
guint32 ponder_answer_names_find (const PonderAnswerNames *self, PonderToken word);

/* The same as a PonderAnswerForm's `is_item`. */
gboolean ponder_answer_names_have (PonderToken word, gconstpointer self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderAnswerNames, ponder_answer_names_free)
