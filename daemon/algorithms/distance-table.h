/* The exact distance to a goal from every state that the start can reach.
 *
 * Made for a simplified space, it is a pattern database (Culberson and Schaeffer, 1998): a
 * consistent heuristic for the real one. Moves need not be reversible, and goals may be many. */
#pragma once

#include "daemon/algorithms/state-set.h"

/* It starts as zeros. */
typedef struct
{
  PonderStateSet states; /* a note's depth is the distance */
} PonderDistanceTable;

/* PONDER_SOLVED once it is built. It gives up, and is left empty, if building would take more than
 * about `max_size` bytes. Streams `patterns`, the number of states so far. */
PonderOutcome ponder_distance_table_build (PonderDistanceTable *self, const PonderStateSpace *space,
                                           gsize max_size, PonderMonitor *monitor);
void ponder_distance_table_clear (PonderDistanceTable *self);

/* PONDER_DEAD_END where no goal can be reached, and 0 for a state that the start cannot reach. */
guint32 ponder_distance_table_get (const PonderDistanceTable *self, const guint64 *state);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderDistanceTable, ponder_distance_table_clear)
