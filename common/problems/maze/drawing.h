/* A maze drawn with characters, as Berkeley's CS188 and Harvard's CS50 AI give theirs: "%" or "#"
 * is a wall, a space is floor, "P" or "A" the start, and "." or "B" a goal. */
#pragma once

#include "common/base/reader.h"
#include "common/problems/maze/maze.h"

/* Whether the lines that `reader` has yet to give look like one. It takes none of them. */
gboolean ponder_maze_is_drawing (PonderReader *reader);

/* Ends that `self` already has stand. */
gboolean ponder_maze_read_drawing (PonderMaze *self, PonderReader *reader, GError **error);

/* Whether the maze came as a drawing, and one can still say all about it. */
gboolean ponder_maze_can_be_drawn (const PonderMaze *self);

/* Whether a drawing of it would be read with the same goal. */
gboolean ponder_maze_drawing_tells_goal (const PonderMaze *self);

void ponder_maze_write_drawing (const PonderMaze *self, GString *text);
