/* Finds every way to end a phase in an exact number of moves.
 *
 * It is a depth-first search with a short queue at each depth. A state waits there while its
 * entries come from memory, which takes several times as long as the work on it. */
#pragma once

#include "daemon/modules/cube/two-phase-tables.h"

#define PONDER_WALK_QUEUE 32

/* A callback, like each function here, is TRUE if the whole search is over. */
typedef gboolean (*PonderArriveFunc) (const PonderTurnList *path, gpointer data);

/* What the walks of both phases have in common. */
typedef struct
{
  const PonderPhaseTables *tables;
  PonderMonitor *monitor;
  gboolean (*report) (gpointer data); /* called when the monitor is due */
  gpointer data;
  int limit; /* on the length of a path. It may be lowered at any time */
  guint64 expanded;
} PonderWalkShared;

typedef struct
{
  PonderTurnList path;
  PonderPhaseState state;
  PonderGuidePlaces places;
  guint32 turns; /* that may come next */
} PonderWalkNode;

typedef struct
{
  PonderPhase phase;
  PonderWalkShared *shared;
  PonderArriveFunc arrive;

  /* By the moves left. */
  guint n_queued[PONDER_MAX_TURNS + 1];
  PonderWalkNode queues[PONDER_MAX_TURNS + 1][PONDER_WALK_QUEUE];
} PonderWalk;

void ponder_walk_init (PonderWalk *self, PonderPhase phase, PonderWalkShared *shared,
                       PonderArriveFunc arrive);

/* Asks for the ways to extend `path` from `state` by `moves`, the first among `turns`. They arrive
 * during this call or a later one, but before those of any start added later with more moves. */
gboolean ponder_walk_add (PonderWalk *self, PonderPhaseState state, guint32 turns,
                          const PonderTurnList *path, int moves);

/* Goes on until all have arrived. */
gboolean ponder_walk_finish (PonderWalk *self);
