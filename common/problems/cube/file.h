/* Cubes as text: facelets, scrambles, and files with one of either a line.
 *
 * A `size` of 0 stands for what the facelets imply, or else 3. What is read may be impossible: see
 * check.h. */
#pragma once

#include "common/base/reader.h"
#include "common/problems/cube/cube.h"

#define PONDER_CUBE_DEFAULT_SIZE 3

/* White, red, green, yellow, orange and blue: the usual colours of the faces URFDLB. */
#define PONDER_CUBE_COLOUR_LETTERS "WRGYOB"

/* Up to six letters, with any spaces. Those of faces, and of the usual colours, get the numbers of
 * their faces. A negative `length` means up to the NUL. */
PonderCube *ponder_cube_parse (int size, const char *text, gssize length, GError **error);

/* A solved cube after `moves`. `fault` is as for ponder_cube_moves_parse(). */
PonderCube *ponder_cube_parse_scramble (int size, const char *moves, gssize length,
                                        const char **fault, GError **error);

/* How to read a file. `goes_on`, which may be NULL, can end the reading before any line. An
 * impossible cube is refused by its line if `checks`. */
typedef struct
{
  int size;
  gboolean checks;
  gboolean (*goes_on) (gpointer data);
  gpointer data;
} PonderCubeReading;

/* An array that frees its cubes. */
GPtrArray *ponder_cube_read_all (PonderReader *reader, const PonderCubeReading *how,
                                 GError **error);
