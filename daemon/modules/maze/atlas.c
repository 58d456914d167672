#include "daemon/modules/maze/atlas.h"

#include "daemon/algorithms/memory.h"

/* From the next cell's jumps, which must be known: those that way, and for a diagonal also the two
 * straight ones beside it. */
static inline void
measure_jump (PonderMazeAtlas *self, guint32 index, guint direction)
{
  guint32 next = index + (guint32) ponder_maze_offset (self->maze, direction);
  guint way = direction / 2;

  if (!(self->exits[index] >> direction & 1))
    return;

  const PonderMazeJumps *beyond = &self->jumps[next];
  if (direction % 2 == 1)
    self->jumps[index].diagonal[way] =
        beyond->straight[way] > 0 || beyond->straight[(way + 1) % PONDER_N_HEADINGS] > 0
            ? 1
            : (guint8) MIN (beyond->diagonal[way] + 1, G_MAXUINT8);
  else if (ponder_maze_forced_turns (self->exits[index], self->exits[next], direction) != 0)
    self->jumps[index].straight[way] = 1;
  else
    self->jumps[index].straight[way] =
        (gint16) (beyond->straight[way] + (beyond->straight[way] > 0 ? 1 : -1));
}

/* Going forward finds done the next cell in `first` and `second`, and going back the opposite. */
G_ALWAYS_INLINE static inline void
sweep (PonderMazeAtlas *self, guint first, guint second, PonderMonitor *monitor)
{
  guint32 last = ponder_maze_n_cells (self->maze) - 1;

  for (guint32 i = 0; i <= last && !ponder_monitor_stopped (monitor); i++)
    {
      measure_jump (self, i, first);
      measure_jump (self, i, second);
      measure_jump (self, last - i, ponder_maze_turn (first, 4));
      measure_jump (self, last - i, ponder_maze_turn (second, 4));
    }
}

static gboolean
survey (PonderMazeAtlas *self, PonderMonitor *monitor)
{
  const PonderMaze *maze = self->maze;
  guint32 index = 0;

  for (int row = 0; row < maze->rows && !ponder_monitor_stopped (monitor); row++)
    for (int column = 0; column < maze->columns; column++)
      self->exits[index++] =
          (guint8) ponder_maze_exits (maze, (PonderCell){ row, column }, self->method->moves);

  if (self->jumps != NULL)
    {
      sweep (self, 2 * PONDER_NORTH, 2 * PONDER_WEST, monitor);
      sweep (self, 2 * PONDER_NORTH + 1, 2 * PONDER_WEST + 1, monitor);
    }
  return !ponder_monitor_stopped (monitor);
}

PonderMazeAtlas *
ponder_maze_atlas_new (const PonderMaze *maze, const PonderMazeMethod *method,
                       PonderMonitor *monitor)
{
  g_autoptr (PonderMazeAtlas) self =
      g_memdup2 (&(PonderMazeAtlas){ maze, method }, sizeof (PonderMazeAtlas));

  self->exits = ponder_new (monitor, guint8, ponder_maze_n_cells (maze));
  if (method->algorithm == PONDER_MAZE_JPS)
    self->jumps = ponder_new (monitor, PonderMazeJumps, ponder_maze_n_cells (maze));
  return survey (self, monitor) ? g_steal_pointer (&self) : NULL;
}

void
ponder_maze_atlas_free (PonderMazeAtlas *self)
{
  ponder_memory_free (self->exits);
  ponder_memory_free (self->jumps);
  g_free (self);
}
