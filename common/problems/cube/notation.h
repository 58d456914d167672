/* Moves as text: WCA and SiGN notation, and the form "(slice, axis, CW)". */
#pragma once

#include "common/base/numbers.h"
#include "common/problems/cube/moves.h"

#define PONDER_CUBE_MAX_MOVES 100000

typedef enum
{
  PONDER_CUBE_NOTATION_WCA,
  PONDER_CUBE_NOTATION_SLICE,
} PonderCubeNotation;

/* Reads either notation. A negative `length` means up to the NUL. An input error quotes the bad
 * move, and sets `fault`, which may be NULL, to its place in `text`. */
GArray *ponder_cube_moves_parse (int size, const char *text, gssize length, const char **fault,
                                 GError **error);

/* Such as "R'", "3Fw2" or "x". */
PonderDigits ponder_cube_move_name (int size, PonderCubeMove move);

/* With spaces between. The slice notation spells out each quarter turn of each layer. */
char *ponder_cube_moves_write (int size, const GArray *moves, PonderCubeNotation notation);
char *ponder_cube_move_write (int size, PonderCubeMove move, PonderCubeNotation notation);
