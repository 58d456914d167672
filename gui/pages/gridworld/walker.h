/* An agent that walks the policy on screen, episode after episode, while its button is down. */
#pragma once

#include "gui/pages/gridworld/values.h"
#include "gui/shell/page.h"
#include "gui/widgets/board.h"

typedef struct _PonderGridWalker PonderGridWalker;

/* Adds its button and its card to `page`, which owns it. Where there are no `values` to follow, it
 * asks the page for some. */
PonderGridWalker *ponder_grid_walker_new (PonderPage *page, PonderBoard *board,
                                          const PonderGridValues *values);

/* Starts its tally afresh: call it whenever the grid or the run changes. Episodes begin at `start`
 * if that is open, and otherwise at the grid's own. `grid` must last until the next call. */
void ponder_grid_walker_place (PonderGridWalker *self, const PonderGrid *grid, PonderCell start);

/* NULL while it does not walk. */
const PonderGridTrail *ponder_grid_walker_trail (PonderGridWalker *self);
