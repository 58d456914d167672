/* A forward sweep lists the states and their moves. The moves are then turned round, and a
 * breadth-first search from all the goals at once gives the distances. */
#include "daemon/algorithms/distance-table.h"

#include "daemon/algorithms/memory.h"

/* A tick for so many states, which leaves the monitor's dense first samples to the search. */
#define STATES_A_TICK 2048

/* The moves of each state in turn, as the names of its children. A note's link is the place after
 * its state's last move. */
typedef struct
{
  guint32 *children;
  gsize length, capacity;
} Moves;

static gboolean
goes_on (const PonderStateSet *states, guint32 n_done, PonderMonitor *monitor)
{
  if (n_done % STATES_A_TICK != 0 || !ponder_monitor_due (monitor))
    return TRUE;
  ponder_monitor_metric (monitor, "patterns", states->count);
  return ponder_monitor_report (monitor, NAN);
}

static gboolean
reserve (Moves *moves, guint count, PonderMonitor *monitor)
{
  if (moves->length + count <= moves->capacity)
    return TRUE;

  gsize capacity = (moves->length + count) * 3 / 2;
  guint32 *grown = ponder_memory_grow (monitor, moves->children, capacity, sizeof (guint32));
  if (grown != NULL)
    *moves = (Moves){ grown, moves->length, capacity };
  return grown != NULL;
}

static PonderOutcome
sweep_forward (PonderStateSet *states, Moves *moves, const PonderStateSpace *space, gsize max_size,
               PonderMonitor *monitor)
{
  g_autofree guint64 *children = g_new (guint64, (gsize) space->max_children * space->n_words);

  ponder_state_set_add (states, space->start);
  for (guint32 node = 0; node < states->count; node++)
    {
      const guint64 *state = ponder_state_set_get (states, node);
      guint32 distance = space->is_goal (state, space->data) ? 0 : PONDER_DEAD_END;
      guint n_children = space->successors (state, children, space->data);

      ponder_state_set_prefetch (states, children, n_children);
      if (ponder_state_set_next_size (states)
              + (moves->capacity + moves->length + 2 * (gsize) states->count) * sizeof (guint32)
          > MIN (max_size, G_MAXUINT32))
        return PONDER_GAVE_UP;
      if (!goes_on (states, node, monitor) || !reserve (moves, n_children, monitor))
        return PONDER_STOPPED;

      for (gsize i = 0; i < n_children; i++)
        {
          guint32 child = ponder_state_set_add (states, children + i * space->n_words);
          if (child == PONDER_NO_STATE)
            return PONDER_STOPPED;
          moves->children[moves->length++] = child;
        }
      *ponder_state_set_note (states, node) =
          (PonderStateNote){ distance, (guint32) moves->length };
    }
  return PONDER_SOLVED;
}

/* A counting sort. The parents of state i are then from `first[i]` up to `first[i + 1]`. */
static void
turn_round (const PonderStateSet *states, const Moves *moves, guint32 *first, guint32 *parents)
{
  for (gsize move = 0; move < moves->length; move++)
    first[moves->children[move]]++;
  for (guint32 node = 0; node < states->count; node++)
    first[node + 1] += first[node];
  for (guint32 node = 0, move = 0; move < moves->length; node++)
    for (guint32 end = ponder_state_set_note (states, node)->link; move < end; move++)
      parents[--first[moves->children[move]]] = node;
}

static PonderOutcome
sweep_backward (PonderStateSet *states, const Moves *moves, PonderMonitor *monitor)
{
  ponder_autofree guint32 *first = ponder_new (monitor, guint32, (gsize) states->count + 1);
  ponder_autofree guint32 *parents = ponder_new (monitor, guint32, moves->length);
  ponder_autofree guint32 *queue = ponder_new (monitor, guint32, states->count);
  guint32 n_queued = 0;

  if (first == NULL || parents == NULL || queue == NULL)
    return PONDER_STOPPED;
  turn_round (states, moves, first, parents);

  for (guint32 node = 0; node < states->count; node++)
    if (ponder_state_set_note (states, node)->depth == 0)
      queue[n_queued++] = node;
  for (guint32 next = 0; next < n_queued; next++)
    {
      guint32 node = queue[next], distance = ponder_state_set_note (states, node)->depth;
      if (!goes_on (states, next, monitor))
        return PONDER_STOPPED;

      for (guint32 i = first[node]; i < first[node + 1]; i++)
        if (ponder_state_set_note (states, parents[i])->depth == PONDER_DEAD_END)
          {
            ponder_state_set_note (states, parents[i])->depth = distance + 1;
            queue[n_queued++] = parents[i];
          }
    }
  return PONDER_SOLVED;
}

PonderOutcome
ponder_distance_table_build (PonderDistanceTable *self, const PonderStateSpace *space,
                             gsize max_size, PonderMonitor *monitor)
{
  Moves moves = { 0 };
  PonderOutcome outcome = ponder_state_set_init (&self->states, space->n_words, monitor)
                              ? sweep_forward (&self->states, &moves, space, max_size, monitor)
                              : PONDER_STOPPED;

  if (outcome == PONDER_SOLVED)
    outcome = sweep_backward (&self->states, &moves, monitor);
  if (outcome != PONDER_SOLVED)
    ponder_distance_table_clear (self);
  ponder_memory_free (moves.children);
  ponder_monitor_metric (monitor, "patterns", self->states.count);
  return outcome;
}

void
ponder_distance_table_clear (PonderDistanceTable *self)
{
  ponder_state_set_clear (&self->states);
}

guint32
ponder_distance_table_get (const PonderDistanceTable *self, const guint64 *state)
{
  guint32 node = ponder_state_set_find (&self->states, state);

  return node != PONDER_NO_STATE ? ponder_state_set_note (&self->states, node)->depth : 0;
}
