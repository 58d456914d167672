/* Iterative deepening and IDA* (Korf, 1985): depth-first rounds under a bound on f = g + h, each
 * bound the least f that the round before it cut off. For IDS, h is 1 everywhere but at a goal.
 *
 * The transposition table keeps the fewest moves in which each state has been reached, and the last
 * round that expanded it there. It outlives the rounds: a longer way to a state is never worth
 * following, as this round will take the shorter way too. So each round expands a state about once,
 * and in a finite space there comes a round that cuts nothing off, which proves there is no path.
 */
#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/state-search-private.h"

typedef struct
{
  PonderSearchRun *run;
  guint32 round, next_bound;

  /* `waiting` holds a state and then its depth for each; `path`, the states down to the last taken.
   */
  guint64 *waiting, *path;
  gsize n_waiting, waiting_capacity, path_capacity;
} Deepening;

static gboolean
reserve (PonderSearchRun *run, guint64 **block, gsize *capacity, gsize n_words)
{
  if (*block != NULL && n_words <= *capacity)
    return TRUE;

  guint64 *grown = ponder_memory_grow (run->monitor, *block, 2 * n_words, sizeof (guint64));
  if (grown == NULL)
    return FALSE;
  *block = grown;
  *capacity = 2 * n_words;
  return TRUE;
}

/* Stacks up `count` states, so that the first of them comes off first. */
static gboolean
push (Deepening *self, const guint64 *states, guint count, guint32 depth)
{
  guint n_words = self->run->space->n_words;

  if (!reserve (self->run, &self->waiting, &self->waiting_capacity,
                (self->n_waiting + count) * (n_words + 1))
      || !reserve (self->run, &self->path, &self->path_capacity, ((gsize) depth + 1) * n_words))
    return FALSE;
  for (gsize i = count; i-- > 0;)
    {
      guint64 *entry = self->waiting + self->n_waiting++ * (n_words + 1);
      ponder_state_copy (entry, states + i * n_words, n_words);
      entry[n_words] = depth;
    }
  ponder_search_set_frontier (self->run, self->n_waiting);
  return TRUE;
}

/* Moves the top state to the end of the path, and gives it. */
static const guint64 *
pop (Deepening *self, guint32 *depth)
{
  guint n_words = self->run->space->n_words;
  const guint64 *entry = self->waiting + --self->n_waiting * (n_words + 1);

  *depth = (guint32) entry[n_words];
  ponder_state_copy (self->path + (gsize) *depth * n_words, entry, n_words);
  return self->path + (gsize) *depth * n_words;
}

/* `node` is the state's name in the table, or PONDER_NO_STATE. */
static gboolean
is_repeat (const Deepening *self, const guint64 *state, guint32 depth, guint32 node)
{
  const PonderSearchRun *run = self->run;

  if (node != PONDER_NO_STATE)
    {
      const PonderStateNote *note = ponder_state_set_note (&run->seen, node);
      return note->depth < depth || (note->depth == depth && note->link == self->round);
    }

  /* While the table has room, it holds the whole path. */
  if (ponder_state_set_next_size (&run->seen) > run->search->table_size)
    for (gsize i = depth; i-- > 0;)
      if (ponder_state_equal (self->path + i * run->space->n_words, state, run->space->n_words))
        return TRUE;
  return FALSE;
}

/* FALSE if out of memory. */
static gboolean
remember (Deepening *self, const guint64 *state, guint32 depth, guint32 node)
{
  PonderStateSet *table = &self->run->seen;

  if (node == PONDER_NO_STATE)
    {
      if (ponder_state_set_next_size (table) > self->run->search->table_size)
        return TRUE;
      if ((node = ponder_state_set_add (table, state)) == PONDER_NO_STATE)
        return FALSE;
    }
  *ponder_state_set_note (table, node) = (PonderStateNote){ depth, self->round };
  return TRUE;
}

/* f, or PONDER_DEAD_END. */
static guint32
estimate_total (const PonderSearchRun *run, const guint64 *state, guint32 depth)
{
  guint32 estimate = run->search->algorithm == PONDER_SEARCH_IDASTAR
                         ? run->space->estimate (state, run->space->data)
                         : !ponder_search_is_goal (run, state);

  return estimate == PONDER_DEAD_END ? PONDER_DEAD_END : depth + estimate;
}

static PonderOutcome
keep_path (Deepening *self, guint32 depth)
{
  if (!ponder_search_begin_path (self->run, depth))
    return PONDER_STOPPED;
  memcpy (self->run->search->path, self->path,
          ((gsize) depth + 1) * self->run->space->n_words * sizeof (guint64));
  return PONDER_SOLVED;
}

/* PONDER_GAVE_UP where no goal lies within the bound. */
static PonderOutcome
search_round (Deepening *self)
{
  PonderSearchRun *run = self->run;

  self->round++;
  self->next_bound = PONDER_DEAD_END;
  ponder_search_tell (run, (PonderSearchStep){ PONDER_SEARCH_ROUND, run->space->start });
  if (!push (self, run->space->start, 1, 0))
    return PONDER_STOPPED;

  while (self->n_waiting > 0)
    {
      guint32 depth;
      const guint64 *state = pop (self, &depth);
      guint32 node = ponder_state_set_find (&run->seen, state);
      if (is_repeat (self, state, depth, node))
        continue;

      guint32 total = estimate_total (run, state, depth);
      if (total > run->search->bound)
        self->next_bound = MIN (self->next_bound, total);
      else if (total == depth && ponder_search_is_goal (run, state))
        return keep_path (self, depth);
      else if (!remember (self, state, depth, node) || !ponder_search_expand (run, state, depth)
               || !push (self, run->children, run->n_children, depth + 1))
        return PONDER_STOPPED;
    }
  ponder_search_set_frontier (run, 0);
  return PONDER_GAVE_UP;
}

PonderOutcome
ponder_search_deepening (PonderSearchRun *run)
{
  Deepening self = { .run = run, .next_bound = MIN (run->search->first_bound, run->max_depth) };
  PonderOutcome outcome = PONDER_GAVE_UP;

  if (run->search->algorithm == PONDER_SEARCH_IDASTAR)
    self.next_bound = MAX (self.next_bound, estimate_total (run, run->space->start, 0));
  while (outcome == PONDER_GAVE_UP && self.next_bound <= run->max_depth)
    {
      run->search->bound = self.next_bound;
      outcome = search_round (&self);
    }
  ponder_memory_free (self.waiting);
  ponder_memory_free (self.path);
  return outcome == PONDER_GAVE_UP ? PONDER_IMPOSSIBLE : outcome;
}
