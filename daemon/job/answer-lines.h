/* What a student's program printed, as lines of words.
 *
 * Programs put every kind of mark between the items of a list, and an item may have such marks in
 * it. So a line is cut at spaces, and a piece is cut at further marks only while it is no item.
 * Marks are dropped, and so are words that only join, such as "to" and "row", and a count such as
 * "12 steps". */
#pragma once

#include "common/base/reader.h"

/* What a checker looks for. */
typedef struct
{
  gboolean (*is_item) (PonderToken word, gconstpointer data);
  gconstpointer data;

  /* These are for answer-passage.h. */
  const char *titles;     /* the words that announce it, with spaces between */
  guint group;            /* a line has a multiple of this many items. 0 is as 1 */
  gboolean can_be_denied; /* "no solution" is an answer too */
} PonderAnswerForm;

typedef struct
{
  PonderToken text;
  const PonderToken *words; /* without a number such as "3." before them */
  guint n_words, n_items;

  /*< private >*/
  const PonderAnswerForm *form;
  const char *next;
  GArray *room;
} PonderAnswerLine;

/* Stands before the first line of `text`, which is tidy, as a reader's is. */
PonderAnswerLine ponder_answer_line_begin (const char *text, const PonderAnswerForm *form);
void ponder_answer_line_clear (PonderAnswerLine *self);

/* Moves on to the next line that is not blank. FALSE at the end. */
gboolean ponder_answer_line_next (PonderAnswerLine *self);

static inline gboolean
ponder_answer_line_is_item (const PonderAnswerLine *self, guint index)
{
  return index < self->n_words && self->form->is_item (self->words[index], self->form->data);
}

/* What stands between a word and the next, or the end of the line. */
PonderToken ponder_answer_line_gap (const PonderAnswerLine *self, guint index);

/* Whether ":" or "=" follows a word. */
gboolean ponder_answer_line_has_colon (const PonderAnswerLine *self, guint index);

/* The place of the word after the last of those, or 0. */
guint ponder_answer_line_find_body (const PonderAnswerLine *self);

/* Whether the line says that there is no solution, or is a plain yes. */
gboolean ponder_answer_line_denies (const PonderAnswerLine *self);
gboolean ponder_answer_line_affirms (const PonderAnswerLine *self);

/* Gives each line of an answer such as "WA = red" to `read`, with the form's data. That says
 * whether the line had any of the answer. TRUE where "no solution" comes after the last that had.
 */
gboolean ponder_answer_read_lines (const char *text, const PonderAnswerForm *form,
                                   gboolean (*read) (const PonderAnswerLine *line,
                                                     gconstpointer data));

/* Whether the word, in either case, is one of `list`, which is in lower case with spaces between.
 */
gboolean ponder_word_is_among (PonderToken word, const char *list);

/* Whether each of its characters is one of `characters`. */
gboolean ponder_word_is_made_of (PonderToken word, const char *characters);

static inline PonderToken
ponder_character_at (const char *at)
{
  return (PonderToken){ at, (gsize) (g_utf8_next_char (at) - at) };
}

/* An `is_item` for whole numbers. */
gboolean ponder_word_is_whole (PonderToken word, gconstpointer unused);

/* Such a number. One too large for any problem is cut down to one that still is. */
int ponder_word_to_whole (PonderToken word);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderAnswerLine, ponder_answer_line_clear)
