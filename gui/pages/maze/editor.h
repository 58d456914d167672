/* A maze being edited: what strokes, keys and buttons do to it. */
#pragma once

#include "common/problems/maze/maze.h"

typedef enum
{
  PONDER_MAZE_TOOL_WALL,
  PONDER_MAZE_TOOL_TERRAIN,
  PONDER_MAZE_TOOL_START,
  PONDER_MAZE_TOOL_GOAL,
} PonderMazeTool;

/* It starts as zeros. */
typedef struct
{
  PonderMaze *maze; /* always with both ends inside it */
  guint tool;
  guint price; /* of the terrain brush */

  /*< private >*/
  gboolean has_own_ends; /* chosen by the file or the user, and not just suggested */
  PonderCell *held;      /* the end that this stroke moves, or NULL */
  char paint;            /* or else, what it paints */
  gboolean spares_walls;
} PonderMazeEditor;

/* Takes over `maze`, and suggests the ends that it lacks. */
void ponder_maze_editor_take (PonderMazeEditor *self, PonderMaze *maze);

/* A map stays plain Moving AI until its ends are moved. */
char *ponder_maze_editor_write (const PonderMazeEditor *self);

/* Moves an end, if `cell` is on the grid. */
void ponder_maze_editor_set_end (PonderMazeEditor *self, PonderCell *end, PonderCell cell);

/* A stroke that begins on what it would paint erases instead. */
void ponder_maze_editor_press (PonderMazeEditor *self, PonderCell cell);
void ponder_maze_editor_drag (PonderMazeEditor *self, PonderCell cell);

/* S or G puts that end here, and 1 to 9 paint land of that price. FALSE for any other. */
gboolean ponder_maze_editor_type (PonderMazeEditor *self, PonderCell cell, gunichar character);

void ponder_maze_editor_resize (PonderMazeEditor *self, int rows, int columns);
void ponder_maze_editor_erase_all (PonderMazeEditor *self);
