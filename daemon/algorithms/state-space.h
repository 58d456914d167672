/* A problem for search: states that are too many to number, and moves that each cost 1.
 *
 * A state is packed in `n_words` words. Two states are the same exactly when their words are, so a
 * space packs what it takes as equal in one way, and keeps unused bits at zero. */
#pragma once

#include <glib.h>

/* The estimate of a state from which no goal can be reached. */
#define PONDER_DEAD_END G_MAXUINT32

typedef struct
{
  guint n_words;
  guint max_children; /* of one state; at least 1 */
  const guint64 *start;
  gpointer data;

  /* Writes the states that are one move away, one after another, and gives their number. */
  guint (*successors) (const guint64 *state, guint64 *children, gpointer data);
  gboolean (*is_goal) (const guint64 *state, gpointer data);

  /* The heuristic, h: never more than the moves still needed. It need not be consistent. Only A*
   * and IDA* ask for it. */
  guint32 (*estimate) (const guint64 *state, gpointer data);
} PonderStateSpace;

/* States are a word or two, for which these loops beat a call to the C library. */
static inline gboolean
ponder_state_equal (const guint64 *state, const guint64 *other, guint n_words)
{
  for (guint i = 0; i < n_words; i++)
    if (state[i] != other[i])
      return FALSE;
  return TRUE;
}

static inline void
ponder_state_copy (guint64 *copy, const guint64 *state, guint n_words)
{
  copy[0] = state[0];
  for (guint i = 1; i < n_words; i++)
    copy[i] = state[i];
}
