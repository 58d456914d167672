/* A list of suggested moves to step through. It is hidden while it has none. It emits "chosen",
 * with the number of moves made, when the user has gone to another. */
#pragma once

#include "common/problems/cube/notation.h"
#include "gui/pages/cube/view.h"

#define PONDER_TYPE_CUBE_SUGGESTIONS (ponder_cube_suggestions_get_type ())
G_DECLARE_FINAL_TYPE (PonderCubeSuggestions, ponder_cube_suggestions, PONDER, CUBE_SUGGESTIONS,
                      GtkBox)

/* Its moves are made on `view`, which must outlive it. */
PonderCubeSuggestions *ponder_cube_suggestions_new (PonderCubeView *view);

/* Lists `moves`, or with NULL none, for the cube that the view now shows. Text that is no list of
 * moves shows none. */
void ponder_cube_suggestions_set (PonderCubeSuggestions *self, const char *moves);

/* Shows the cube after that many of them. */
void ponder_cube_suggestions_go (PonderCubeSuggestions *self, int position);
