/* A* (Hart, Nilsson and Raphael, 1968), and depth-first search, which is the same loop with one
 * priority for all.
 *
 * Priorities are small whole numbers, so the frontier is a stack for each: pushing and popping take
 * constant time, and among equals the search dives towards a goal. */
#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/state-search-private.h"

typedef struct
{
  guint32 node, depth;
} Entry;

typedef struct
{
  Entry *entries;
  gsize length, capacity;
} Stack;

typedef struct
{
  GArray *stacks; /* by priority */
  guint32 lowest; /* every stack below it is empty */
  guint64 length;
} Frontier;

static gboolean
push (Frontier *self, guint32 priority, Entry entry, PonderMonitor *monitor)
{
  if (priority >= self->stacks->len)
    g_array_set_size (self->stacks, priority + 1);

  Stack *stack = &g_array_index (self->stacks, Stack, priority);
  if (stack->length == stack->capacity)
    {
      gsize capacity = 2 * stack->capacity + 16;
      Entry *entries = ponder_memory_grow (monitor, stack->entries, capacity, sizeof (Entry));
      if (entries == NULL)
        return FALSE;
      *stack = (Stack){ entries, stack->length, capacity };
    }
  stack->entries[stack->length++] = entry;
  self->lowest = MIN (self->lowest, priority);
  self->length++;
  return TRUE;
}

static Entry
pop (Frontier *self)
{
  Stack *stack = &g_array_index (self->stacks, Stack, self->lowest);

  for (; stack->length == 0; stack++)
    self->lowest++;
  self->length--;
  return stack->entries[--stack->length];
}

/* Pushes a state that is new, or is now reached in fewer moves where that matters: to A*, and under
 * a greatest depth. FALSE if out of memory. */
static gboolean
reach (PonderSearchRun *run, Frontier *frontier, const guint64 *state, PonderStateNote way)
{
  gboolean is_informed = run->search->algorithm == PONDER_SEARCH_ASTAR;
  guint32 n_seen = run->seen.count;
  guint32 node = ponder_state_set_add (&run->seen, state);

  if (node == PONDER_NO_STATE)
    return FALSE;

  PonderStateNote *note = ponder_state_set_note (&run->seen, node);
  if (node < n_seen && (note->depth <= way.depth || !(is_informed || run->search->has_max_depth)))
    return TRUE;
  *note = way;

  guint32 estimate = is_informed ? run->space->estimate (state, run->space->data) : 0;
  return (guint64) way.depth + estimate > run->max_depth
         || push (frontier, is_informed ? way.depth + estimate : 0, (Entry){ node, way.depth },
                  run->monitor);
}

static PonderOutcome
explore (PonderSearchRun *run, Frontier *frontier)
{
  if (!reach (run, frontier, run->space->start, (PonderStateNote){ 0 }))
    return PONDER_STOPPED;

  for (ponder_search_set_frontier (run, frontier->length); frontier->length > 0;
       ponder_search_set_frontier (run, frontier->length))
    {
      Entry entry = pop (frontier);
      const guint64 *state = ponder_state_set_get (&run->seen, entry.node);

      /* It was pushed again since, by a shorter way. */
      if (entry.depth > ponder_state_set_note (&run->seen, entry.node)->depth)
        continue;

      run->search->bound = MAX (run->search->bound, MAX (frontier->lowest, entry.depth));
      if (ponder_search_is_goal (run, state))
        return ponder_search_retrace (run, entry.node);
      if (entry.depth == run->max_depth)
        continue;
      if (!ponder_search_expand (run, state, entry.depth))
        return PONDER_STOPPED;
      for (guint i = 0; i < run->n_children; i++)
        if (!reach (run, frontier, ponder_search_child (run, i),
                    (PonderStateNote){ entry.depth + 1, entry.node }))
          return PONDER_STOPPED;
    }
  return PONDER_IMPOSSIBLE;
}

PonderOutcome
ponder_search_best_first (PonderSearchRun *run)
{
  g_autoptr (GArray) stacks = g_array_new (FALSE, TRUE, sizeof (Stack));
  PonderOutcome outcome = explore (run, &(Frontier){ stacks });

  for (guint i = 0; i < stacks->len; i++)
    ponder_memory_free (g_array_index (stacks, Stack, i).entries);
  return outcome;
}
