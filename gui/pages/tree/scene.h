/* A typed tree, as the picture of a game tree takes it. */
#pragma once

#include "common/problems/tree/tree.h"
#include "gui/draw/game-tree-picture.h"
#include "gui/shell/answer.h"

/* Its nodes have the numbers of the typed tree's. `run` may be NULL. */
PonderGameTree *ponder_tree_scene_new (const PonderTree *tree, const PonderLayers *layers,
                                       PonderRun *run);

/* CSV with a row for each leaf. */
char *ponder_tree_tabulate (const PonderTree *tree, JsonObject *answer);

/* It names the nodes of whatever `*tree` is at the time. */
PonderTreeStyle ponder_tree_scene_style (PonderTree **tree);
