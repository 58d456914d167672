#include "gui/pages/maze/editor.h"

#include "common/problems/maze/file.h"

void
ponder_maze_editor_take (PonderMazeEditor *self, PonderMaze *maze)
{
  const char *dot = memchr (maze->cells, PONDER_MAZE_DOT, ponder_maze_n_cells (maze));

  if (maze->n_goals > 1 && maze->goal.row < 0 && dot != NULL)
    maze->goal = ponder_maze_cell (maze, (guint32) (dot - maze->cells));

  gboolean has_start = ponder_cell_is_inside (maze->start, maze->rows, maze->columns),
           has_goal = ponder_cell_is_inside (maze->goal, maze->rows, maze->columns);

  g_clear_pointer (&self->maze, ponder_maze_free);
  self->maze = maze;
  self->held = NULL;
  self->has_own_ends = has_start || has_goal;
  if (has_start && has_goal)
    return;

  g_autofree guint32 *scratch = g_new (guint32, ponder_maze_n_cells (maze));
  PonderCell unused;
  ponder_maze_suggest_ends (maze, scratch, has_start ? &unused : &maze->start,
                            has_goal ? &unused : &maze->goal);
}

char *
ponder_maze_editor_write (const PonderMazeEditor *self)
{
  PonderMaze written = *self->maze;

  if (written.is_map && !self->has_own_ends)
    written.start = PONDER_NO_CELL;
  return ponder_maze_write (&written);
}

void
ponder_maze_editor_set_end (PonderMazeEditor *self, PonderCell *end, PonderCell cell)
{
  if (!ponder_cell_is_inside (cell, self->maze->rows, self->maze->columns)
      || ponder_cell_equal (*end, cell))
    return;
  *end = cell;
  self->has_own_ends = TRUE;
}

void
ponder_maze_editor_drag (PonderMazeEditor *self, PonderCell cell)
{
  PonderMaze *maze = self->maze;
  gboolean is_end = ponder_cell_equal (cell, maze->start) || ponder_cell_equal (cell, maze->goal);

  if (self->held != NULL)
    {
      if (ponder_maze_is_open (maze, cell))
        ponder_maze_editor_set_end (self, self->held, cell);
    }
  else if (!is_end && (!self->spares_walls || ponder_maze_is_open (maze, cell)))
    maze->cells[ponder_maze_index (maze, cell)] = self->paint;
}

void
ponder_maze_editor_press (PonderMazeEditor *self, PonderCell cell)
{
  PonderMaze *maze = self->maze;
  gboolean is_terrain = self->tool == PONDER_MAZE_TOOL_TERRAIN;
  char brush = ponder_maze_symbol (maze, is_terrain ? self->price : 0);
  gboolean erases = is_terrain ? maze->cells[ponder_maze_index (maze, cell)] == brush
                               : !ponder_maze_is_open (maze, cell);

  if (ponder_cell_equal (cell, maze->start)
      || (self->tool == PONDER_MAZE_TOOL_START && !ponder_cell_equal (cell, maze->goal)))
    self->held = &maze->start;
  else if (ponder_cell_equal (cell, maze->goal) || self->tool == PONDER_MAZE_TOOL_GOAL)
    self->held = &maze->goal;
  else
    self->held = NULL;
  self->paint = brush;
  if (erases)
    self->paint = ponder_maze_symbol (maze, 1);
  self->spares_walls = is_terrain;
  ponder_maze_editor_drag (self, cell);
}

gboolean
ponder_maze_editor_type (PonderMazeEditor *self, PonderCell cell, gunichar character)
{
  character = g_unichar_tolower (character);
  if (character == 's' || character == 'g')
    self->held = character == 's' ? &self->maze->start : &self->maze->goal;
  else if (character >= '1' && character <= '9')
    {
      self->held = NULL;
      self->paint = ponder_maze_symbol (self->maze, character - '0');
      self->spares_walls = FALSE;
    }
  else
    return FALSE;
  ponder_maze_editor_drag (self, cell);
  return TRUE;
}

void
ponder_maze_editor_resize (PonderMazeEditor *self, int rows, int columns)
{
  const PonderMaze *old = self->maze;
  PonderMaze *maze = ponder_maze_new (rows, columns, old->is_map);

  for (PonderCell cell = { 0, 0 }; cell.row < MIN (rows, old->rows); cell.row++)
    memcpy (maze->cells + ponder_maze_index (maze, cell),
            old->cells + ponder_maze_index (old, cell), (gsize) MIN (columns, old->columns));
  maze->signs = old->signs;
  if (self->has_own_ends || !old->is_map)
    {
      maze->start = old->start;
      maze->goal = old->goal;
    }
  ponder_maze_editor_take (self, maze);
}

void
ponder_maze_editor_erase_all (PonderMazeEditor *self)
{
  memset (self->maze->cells, ponder_maze_symbol (self->maze, 1), ponder_maze_n_cells (self->maze));
}
