/* A set of packed states, each named by its place in the order of adding.
 *
 * The states lie in one flat pool, each beside a note that is the user's. An open-addressed table
 * finds them. Its slots hold half of a state's hash, so a probe seldom reads the pool in vain, and
 * growing the table never does. */
#pragma once

#include "daemon/algorithms/monitor.h"
#include "daemon/algorithms/state-space.h"

#define PONDER_NO_STATE G_MAXUINT32

/* It starts as zeros. */
typedef struct
{
  guint32 depth;
  guint32 link; /* such as the parent */
} PonderStateNote;

typedef struct
{
  guint n_words;
  guint32 count;

  /*< private >*/
  PonderMonitor *monitor;
  guint64 *pool;  /* for each state: its words, and then its note */
  guint64 *slots; /* the hash above the state's name + 1, or 0 */
  guint32 capacity, mask;
  guint shift; /* a hash's top bits are its first slot */
} PonderStateSet;

/* FALSE if the monitor stopped for memory. A set of zeros may be cleared too. */
gboolean ponder_state_set_init (PonderStateSet *self, guint n_words, PonderMonitor *monitor);
void ponder_state_set_clear (PonderStateSet *self);

/* The state's name, which is the old `count` if it is new. PONDER_NO_STATE if the monitor stopped
 * for memory. It may move the pool, so `state` must not point into it. */
guint32 ponder_state_set_add (PonderStateSet *self, const guint64 *state);

/* PONDER_NO_STATE for a state that is absent. */
guint32 ponder_state_set_find (const PonderStateSet *self, const guint64 *state);

/* Says that these states are about to be looked up, so that their cache misses overlap. */
void ponder_state_set_prefetch (const PonderStateSet *self, const guint64 *states, guint count);

/* The most bytes that the set will have held, once it has one more state. */
gsize ponder_state_set_next_size (const PonderStateSet *self);

/* Both are valid until the next state is added. */
static inline const guint64 *
ponder_state_set_get (const PonderStateSet *self, guint32 name)
{
  return self->pool + (gsize) name * (self->n_words + 1);
}

static inline PonderStateNote *
ponder_state_set_note (const PonderStateSet *self, guint32 name)
{
  return (PonderStateNote *) (ponder_state_set_get (self, name) + self->n_words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderStateSet, ponder_state_set_clear)
