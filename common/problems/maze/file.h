/* A maze's two formats: a matrix of digits, and Moving AI's map. Either may follow a line
 * "# from R,C to R,C". */
#pragma once

#include "common/base/reader.h"
#include "common/problems/maze/maze.h"

/* Without `with_terrain`, the digits 2 to 9 are refused. */
PonderMaze *ponder_maze_read (PonderReader *reader, gboolean with_terrain, GError **error);

/* In the format that it came in, and with its ends if it has both. */
char *ponder_maze_write (const PonderMaze *self);
