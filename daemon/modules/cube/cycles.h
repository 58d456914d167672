/* Moves that cycle three pieces of one orbit and disturb nothing else, and a search for a short
 * series of them that puts the whole orbit right.
 *
 * Turns of faces neither make nor spoil what a reduction builds: they carry finished centres and
 * edges along whole. So those at the end of a cycle's moves are left out, and what is wanted in
 * each place moves with them. */
#pragma once

#include "common/problems/cube/moves.h"
#include "common/problems/cube/pieces.h"
#include "daemon/algorithms/monitor.h"

typedef struct _PonderCubeCycles PonderCubeCycles;

/* What lies in each place of an orbit, and what should, as any labels. Unless some are alike, the
 * one must be an even permutation of the other. */
typedef struct
{
  guint8 has[PONDER_CUBE_ORBIT], wants[PONDER_CUBE_ORBIT];
} PonderCubeFilling;

PonderCubeCycles *ponder_cube_cycles_new (int size, PonderCubeMetric metric);
void ponder_cube_cycles_free (PonderCubeCycles *self);

/* Appends the moves for ponder_cube_orbit() of `row` and `column`: edges if `row` is 0, and else
 * centres. Adds to `expanded`. FALSE if the monitor stopped. */
gboolean ponder_cube_cycles_solve (PonderCubeCycles *self, int row, int column,
                                   const PonderCubeFilling *filling, GArray *moves,
                                   guint64 *expanded, PonderMonitor *monitor);
