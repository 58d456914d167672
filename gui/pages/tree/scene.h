/* A typed tree, as the picture of a game tree takes it. */
#pragma once

#include "common/problems/tree/tree.h"
#include "common/protocol/trace.h"
#include "gui/draw/game-tree-picture.h"

/* Its nodes have the numbers of the typed tree's. `trace` may be NULL. */
PonderGameTree *ponder_tree_scene_new (const PonderTree *tree, const PonderLayers *layers,
                                       const PonderTrace *trace);

/* It names the nodes of whatever `*tree` is at the time. */
PonderTreeStyle ponder_tree_scene_style (PonderTree **tree);
