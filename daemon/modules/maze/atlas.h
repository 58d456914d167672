/* What many searches of one maze share, worked out once in time linear in its cells. */
#pragma once

#include "common/problems/maze/method.h"
#include "daemon/algorithms/monitor.h"

/* How far one can go from a cell without looking, by half the direction. The idea is that of JPS+
 * (Harabor and Grastien). */
typedef struct
{
  /* The steps to the next jump point, or where a wall comes first, minus those that can be made. */
  gint16 straight[PONDER_N_HEADINGS];

  /* The steps to the next cell with a jump point straight ahead, or to the last, but at most 255.
   */
  guint8 diagonal[PONDER_N_HEADINGS];
} PonderMazeJumps;

typedef struct
{
  const PonderMaze *maze;
  const PonderMazeMethod *method;
  guint8 *exits;          /* of each cell */
  PonderMazeJumps *jumps; /* of each cell, for JPS only */
} PonderMazeAtlas;

/* NULL if the monitor stopped. The arguments must outlive it. */
PonderMazeAtlas *ponder_maze_atlas_new (const PonderMaze *maze, const PonderMazeMethod *method,
                                        PonderMonitor *monitor);
void ponder_maze_atlas_free (PonderMazeAtlas *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderMazeAtlas, ponder_maze_atlas_free)
