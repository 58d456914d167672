/* A cube of any size as a space for the search engine. A state's children come in the order of the
 * space's twists, one for each. */
#pragma once

#include "common/problems/cube/description.h"
#include "daemon/algorithms/monitor.h"
#include "daemon/algorithms/state-space.h"
#include "daemon/modules/cube/twists.h"

typedef struct _PonderCubeSpace PonderCubeSpace;

struct _PonderCubeSpace
{
  PonderStateSpace states; /* it starts at the goal */
  int size;
  GArray *twists;

  /* Takes a cube as solver.h has it. */
  void (*pack) (const PonderCubeSpace *self, const PonderCube *cube, guint64 *state);
  void (*finalize) (PonderCubeSpace *self);
};

/* PONDER_CUBE_PATTERN is the greatest of the pattern databases and the Manhattan distance. NULL if
 * the monitor stopped while a table was being built. */
PonderCubeSpace *ponder_cube_space_new (int size, PonderCubeMetric metric,
                                        PonderCubeHeuristic heuristic, PonderMonitor *monitor);
void ponder_cube_space_free (PonderCubeSpace *self);

/* Appends the moves that lead along a path of `depth` + 1 states. */
void ponder_cube_space_read_path (const PonderCubeSpace *self, const guint64 *path, guint depth,
                                  GArray *moves);

/* The two kinds of space, which take over `twists`: states of places.h for sizes 2 and 3, and of
 * colours for the rest. */
PonderCubeSpace *ponder_piece_space_new (int size, GArray *twists, PonderCubeMetric metric,
                                         PonderCubeHeuristic heuristic, PonderMonitor *monitor);
PonderCubeSpace *ponder_sticker_space_new (int size, GArray *twists, PonderCubeMetric metric,
                                           PonderCubeHeuristic heuristic, PonderMonitor *monitor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderCubeSpace, ponder_cube_space_free)
