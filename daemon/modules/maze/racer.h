/* The tuned twin of walk.h for Dijkstra's algorithm, A* and JPS. It answers query after query on
 * one thread, with the cost alone, and breaks ties as it likes. */
#pragma once

#include "daemon/modules/maze/atlas.h"

typedef struct _PonderMazeRacer PonderMazeRacer;

/* Whether the method is one of those, which find a cheapest path. */
gboolean ponder_maze_racer_takes (const PonderMazeMethod *method);

/* NULL where memory has run out. The atlas must outlive it. */
PonderMazeRacer *ponder_maze_racer_new (const PonderMazeAtlas *atlas, PonderMonitor *monitor);
void ponder_maze_racer_free (PonderMazeRacer *self);

/* The least cost between two open cells, or NAN for no path. It adds to `expanded`. If the monitor
 * has stopped, the answer means nothing. */
double ponder_maze_racer_run (PonderMazeRacer *self, PonderCell start, PonderCell goal,
                              guint64 *expanded);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderMazeRacer, ponder_maze_racer_free)
