/* What the Cube page offers to the cards at its side. It emits "cube-changed" whenever it shows
 * another cube, be it after an edit or a step. */
#pragma once

#include "common/problems/cube/cube.h"
#include "gui/shell/page.h"

#define PONDER_TYPE_CUBE_PAGE (ponder_cube_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderCubePage, ponder_cube_page, PONDER, CUBE_PAGE, PonderPage)

/* The cube on screen, or NULL while that is an impossible one. */
const PonderCube *ponder_cube_page_get_cube (PonderCubePage *self);

/* Lists moves for the cube on screen, to be stepped through, until the next edit or run. */
void ponder_cube_page_suggest (PonderCubePage *self, const char *moves);

/* Makes moves on the cube on screen, as an edit. FALSE, with a complaint, if they are none. */
gboolean ponder_cube_page_turn (PonderCubePage *self, const char *moves);
