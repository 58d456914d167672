#include "daemon/modules/tiles/space.h"

/* The gap goes north, east, south and west. */
static guint
successors (const guint64 *state, guint64 *children, gpointer data)
{
  const PonderTilesSpace *self = data;
  const guint8 *tiles = (const guint8 *) state;
  int gap = 0;
  guint count = 0;

  while (tiles[gap] != 0)
    gap++;
  for (PonderHeading heading = 0; heading < PONDER_N_HEADINGS; heading++)
    {
      PonderCell cell =
          ponder_cell_step ((PonderCell){ gap / self->columns, gap % self->columns }, heading);
      if (!ponder_cell_is_inside (cell, self->rows, self->columns))
        continue;

      guint64 *child = children + (gsize) count++ * self->states.n_words;
      int place = cell.row * self->columns + cell.column;
      ponder_state_copy (child, state, self->states.n_words);
      ((guint8 *) child)[gap] = tiles[place];
      ((guint8 *) child)[place] = 0;
    }
  return count;
}

static gboolean
is_goal (const guint64 *state, gpointer data)
{
  const PonderTilesSpace *self = data;

  return ponder_state_equal (state, self->goal, self->states.n_words);
}

/* Of the tiles that belong in a line, a longest run that rises may stay in it, and the others must
 * leave. `ends` has a bit for the lowest end of such a run of each length. Adds the next tile's
 * `home` along the line, and gives 1 if that makes one more leave. */
static inline guint
add_to_line (guint *ends, int home)
{
  guint higher = *ends >> home << home;

  *ends = (*ends ^ (higher & -higher)) | 1U << home;
  return higher != 0;
}

static guint32
estimate (const guint64 *state, gpointer data)
{
  const PonderTilesSpace *self = data;
  const guint8 *tile = (const guint8 *) state;
  guint row_ends[PONDER_TILES_MAX_SIDE] = { 0 }, column_ends[PONDER_TILES_MAX_SIDE] = { 0 };
  guint32 misplaced = 0, distance = 0, leaving = 0;

  for (int row = 0; row < self->rows; row++)
    for (int column = 0; column < self->columns; column++, tile++)
      {
        PonderCell home = self->homes[*tile];

        if (*tile == 0)
          continue;
        misplaced += home.row != row || home.column != column;
        distance += (guint32) (ABS (home.row - row) + ABS (home.column - column));
        if (home.row == row)
          leaving += add_to_line (&row_ends[row], home.column);
        if (home.column == column)
          leaving += add_to_line (&column_ends[column], home.row);
      }
  return self->heuristic == PONDER_TILES_MISPLACED   ? misplaced
         : self->heuristic == PONDER_TILES_MANHATTAN ? distance
                                                     : distance + 2 * leaving;
}

void
ponder_tiles_space_init (PonderTilesSpace *self, const PonderTiles *start, const PonderTiles *goal,
                         PonderTilesHeuristic heuristic)
{
  *self = (PonderTilesSpace){
    .states = { .n_words = ((guint) ponder_tiles_count (start) + 7) / 8,
                .max_children = PONDER_N_HEADINGS,
                .start = self->start,
                .data = self,
                .successors = successors,
                .is_goal = is_goal,
                .estimate = estimate },
    .rows = start->rows,
    .columns = start->columns,
    .heuristic = heuristic,
  };
  memcpy (self->start, start->tiles, sizeof self->start);
  memcpy (self->goal, goal->tiles, sizeof self->goal);
  for (int place = 0; place < ponder_tiles_count (goal); place++)
    self->homes[goal->tiles[place]] = (PonderCell){ place / goal->columns, place % goal->columns };
}

PonderTiles
ponder_tiles_space_unpack (const PonderTilesSpace *self, const guint64 *state)
{
  PonderTiles board = { self->rows, self->columns };

  memcpy (board.tiles, state, self->states.n_words * sizeof *state);
  return board;
}
