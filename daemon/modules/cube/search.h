/* The search behind the solvers `bfs` and `astar`, for those who want no trace of it. */
#pragma once

#include "common/problems/cube/description.h"
#include "daemon/algorithms/state-search.h"
#include "daemon/modules/cube/solver.h"

typedef struct _PonderCubeSearcher PonderCubeSearcher;

/* These three are as the functions of a PonderCubeSolver. */
PonderCubeSearcher *ponder_cube_searcher_new (const PonderCubeSettings *settings,
                                              PonderSearchAlgorithm algorithm,
                                              PonderCubeHeuristic heuristic);
PonderOutcome ponder_cube_searcher_solve (PonderCubeSearcher *self, const PonderCube *cube,
                                          PonderCubeSolution *solution);
void ponder_cube_searcher_free (PonderCubeSearcher *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderCubeSearcher, ponder_cube_searcher_free)
