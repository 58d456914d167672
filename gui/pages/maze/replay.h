/* How a search of a maze stands: at a step of its trace, or else in its latest view. */
#pragma once

#include "common/problems/maze/method.h"
#include "gui/shell/run.h"

/* In the order of PONDER_MAZE_VIEW_MARKS. */
typedef enum
{
  PONDER_MAZE_UNSEEN,
  PONDER_MAZE_WAITING,
  PONDER_MAZE_EXPANDED,
} PonderMazeMark;

typedef struct
{
  GArray *path;       /* of PonderCell: the answer, or the way to the cell being expanded */
  PonderCell current; /* being expanded, or PONDER_NO_CELL */
  GArray *pushed;     /* of PonderCell: what that expansion pushed */
  PonderMazeMethod method;
  PonderRun *run; /* or NULL */

  /*< private >*/
  PonderMaze shape; /* has its cells only with a run */
  GArray *answer;
  const PonderTrace *trace;
  guint step;
  guint32 *pushed_at, *taken_at; /* for each cell, that step from 1, or 0 for never */
  GArray *pushes;
  guint32 *last_push; /* for each cell, its last in `pushes` from 1, or 0 */
  char *marks;
  int stride;
} PonderMazeReplay;

/* `run` is one of `solve` or `check` on this maze, or NULL. It must outlive the replay. */
PonderMazeReplay *ponder_maze_replay_new (const PonderMaze *maze, PonderRun *run);
void ponder_maze_replay_free (PonderMazeReplay *self);

void ponder_maze_replay_show_view (PonderMazeReplay *self, JsonObject *view);
void ponder_maze_replay_show_step (PonderMazeReplay *self, PonderStep step);

PonderMazeMark ponder_maze_replay_mark (const PonderMazeReplay *self, PonderCell cell);

/* Whether it knows what was searched, and not only the path. */
gboolean ponder_maze_replay_has_marks (const PonderMazeReplay *self);

/* FALSE where they are not known. */
gboolean ponder_maze_replay_costs (const PonderMazeReplay *self, PonderCell cell, double *g,
                                   double *h);
