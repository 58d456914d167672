/* From the steps of common/protocol/game-search.h to a tree that can be drawn. */
#pragma once

#include "common/protocol/trace.h"
#include "gui/draw/game-tree.h"

/* Notes every step on a tree that has none yet, and makes the nodes that it lacks. */
void ponder_game_tree_add_trace (PonderGameTree *self, const PonderTrace *trace);
