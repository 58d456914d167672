/* A job's tree as a game for minimax. A move is the node that it leads to. */
#pragma once

#include "common/problems/tree/tree.h"
#include "daemon/algorithms/minimax.h"
#include "daemon/job/job.h"

/* It starts as zeros. */
typedef struct
{
  PonderTree *tree;
  PonderLayers layers;
  gboolean has_chance;
  PonderPruning pruning; /* as the job's options ask */
  guint8 *is_seen;       /* of each leaf, by the latest search */

  /*< private >*/
  PonderGame game;
  guint path[PONDER_TREE_MAX_DEPTH + 1];
} PonderTreeWalk;

gboolean ponder_tree_walk_open (PonderTreeWalk *self, PonderJob *job, GError **error);
void ponder_tree_walk_clear (PonderTreeWalk *self);

/* Sets the whole of `search`. */
PonderOutcome ponder_tree_walk_search (PonderTreeWalk *self, PonderJob *job, PonderPruning pruning,
                                       PonderMinimax *search);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderTreeWalk, ponder_tree_walk_clear)
