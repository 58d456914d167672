/* Breadth-first search. The set keeps its states in the order of adding, so it is the queue too:
 * those before `node` have been expanded, and those after it are the frontier. */
#include "daemon/algorithms/state-search-private.h"

PonderOutcome
ponder_search_breadth_first (PonderSearchRun *run)
{
  PonderStateSet *seen = &run->seen;

  ponder_state_set_add (seen, run->space->start);
  if (ponder_search_is_goal (run, run->space->start))
    return ponder_search_retrace (run, 0);

  ponder_search_set_frontier (run, 1);
  for (guint32 node = 0; node < seen->count; node++)
    {
      guint32 depth = ponder_state_set_note (seen, node)->depth;
      if (depth == run->max_depth)
        break;

      run->search->bound = depth;
      if (!ponder_search_expand (run, ponder_state_set_get (seen, node), depth))
        return PONDER_STOPPED;

      for (guint i = 0; i < run->n_children; i++)
        {
          /* The last layer is the largest, and will never be expanded. */
          if (depth + 1 == run->max_depth
              && !ponder_search_is_goal (run, ponder_search_child (run, i)))
            continue;

          guint32 n_seen = seen->count;
          guint32 child = ponder_state_set_add (seen, ponder_search_child (run, i));
          if (child == PONDER_NO_STATE)
            return PONDER_STOPPED;
          if (child < n_seen)
            continue;

          *ponder_state_set_note (seen, child) = (PonderStateNote){ depth + 1, node };
          if (ponder_search_is_goal (run, ponder_search_child (run, i)))
            return ponder_search_retrace (run, child);
        }
      ponder_search_set_frontier (run, seen->count - node - 1);
    }
  return PONDER_IMPOSSIBLE;
}
