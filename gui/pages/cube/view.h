/* The picture of a cube, turned and painted by pointer or keyboard.
 *
 * It emits "changed" whenever it shows another cube, and then "edited" if the user made it. */
#pragma once

#include "common/problems/cube/moves.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_CUBE_VIEW (ponder_cube_view_get_type ())
G_DECLARE_FINAL_TYPE (PonderCubeView, ponder_cube_view, PONDER, CUBE_VIEW, AdwBin)

#define PONDER_CUBE_NO_BRUSH (-1)

/* Where the cube's letters are those of faces, this one's are those of the colours drawn. */
const PonderCube *ponder_cube_view_get_cube (PonderCubeView *self);

/* Shows a copy of `cube`, as it comes out of the move `last` unless that has no quarters. */
void ponder_cube_view_show (PonderCubeView *self, const PonderCube *cube, PonderCubeMove last);

/* Makes the moves at once, as an edit, and lets the picture catch up with them one by one. */
void ponder_cube_view_turn (PonderCubeView *self, const GArray *moves);

/* Draws arrows for the move that comes next, until another cube is shown. */
void ponder_cube_view_point (PonderCubeView *self, PonderCubeMove next);

/* Crosses the facelets that keep it from being solved, until another cube is shown. */
void ponder_cube_view_mark_strays (PonderCubeView *self);

/* Why the cube is impossible, or NULL. */
const char *ponder_cube_view_get_fault (PonderCubeView *self);

/* With a colour, clicks and keys paint. With PONDER_CUBE_NO_BRUSH they turn. */
void ponder_cube_view_set_brush (PonderCubeView *self, int colour);
