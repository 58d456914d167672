/* Finds the answer among all else that a program printed.
 *
 * A passage is a run of lines that are mostly items. One with a title of the form's, such as
 * "Path:", counts before any other, and of those the last. Of the rest the longest counts, and of
 * equals the last. One that is labelled as something else, such as "Explored:" or "Cost: 12", never
 * does. */
#pragma once

#include "daemon/job/answer-lines.h"

typedef struct
{
  const PonderToken *words; /* not all of them need be items */
  guint n_words, n_lines;   /* 0 where there is no passage */
  gboolean is_titled;
  guint n_rivals; /* earlier passages with a title */

  gboolean is_denied;   /* the text says that there is no solution, and gives none after that */
  gboolean is_affirmed; /* it has a plain yes */

  /*< private >*/
  GArray *room;
} PonderPassage;

/* The words point into `text`, which is tidy, as a reader's is. */
PonderPassage ponder_passage_find (const char *text, const PonderAnswerForm *form);
void ponder_passage_clear (PonderPassage *self);

/* Adds its whole numbers to an array whose elements are two ints. Other words are passed over. */
void ponder_passage_list_pairs (const PonderPassage *self, GArray *pairs);

/* Drops figures with no label, each alone on a short line before or after the rest, if the passage
 * then `fits`. */
void ponder_passage_shed_figures (PonderPassage *self,
                                  gboolean (*fits) (const PonderPassage *passage,
                                                    gconstpointer data),
                                  gconstpointer data);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderPassage, ponder_passage_clear)
