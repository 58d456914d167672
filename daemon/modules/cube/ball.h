/* Every cube within some distance of solved, found breadth first. On sizes 2 and 3, one cube stands
 * for all that rotating and mirroring make of it, which takes up to 48 times less time and room. */
#pragma once

#include "daemon/algorithms/state-set.h"
#include "daemon/modules/cube/space.h"

typedef struct
{
  const PonderCubeSpace *space;
  PonderStateSet states; /* a note's depth is the distance */
  guint32 radius;
  guint32 n_expanded;
} PonderCubeBall;

/* With the solved cube alone. FALSE at the memory limit. A ball of zeros may be cleared too. */
gboolean ponder_cube_ball_init (PonderCubeBall *self, const PonderCubeSpace *space,
                                PonderMonitor *monitor);
void ponder_cube_ball_clear (PonderCubeBall *self);

/* Adds the cubes one move further out, and gives their number in `count`. With `reports` it streams
 * the metrics of a search. FALSE if the monitor stopped. */
gboolean ponder_cube_ball_widen (PonderCubeBall *self, gboolean reports, PonderMonitor *monitor,
                                 guint64 *count);

/* PONDER_DEAD_END for a cube outside the ball. From any thread. */
guint32 ponder_cube_ball_distance (const PonderCubeBall *self, const guint64 *state);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderCubeBall, ponder_cube_ball_clear)
