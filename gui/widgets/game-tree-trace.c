#include "gui/widgets/game-tree-trace.h"

#include "common/protocol/game-search.h"

/* Where the search stands: in `node`, from whose child `latest` it has last come back. */
typedef struct
{
  PonderGameTree *tree;
  guint node, latest;
} Walk;

static PonderStanding
read_standing (PonderStep step)
{
  double best = ponder_step_number (step, "best");

  return (PonderStanding){ ponder_step_number (step, "value"), ponder_game_step_alpha (step),
                           ponder_game_step_beta (step),
                           isnan (best) ? PONDER_NO_NODE : (guint) best };
}

static PonderGameNode *
go_down (Walk *self, PonderStep step)
{
  if (ponder_step_integer (step, "ply") > 0)
    self->node = ponder_game_tree_next_child (self->tree, self->node, self->latest);
  self->latest = PONDER_NO_NODE;
  ponder_game_tree_node (self->tree, self->node)->entered = step.index;
  return ponder_game_tree_node (self->tree, self->node);
}

static void
enter (Walk *self, PonderStep step)
{
  PonderGameNode *node = go_down (self, step);

  node->turn = ponder_game_step_turn (step);
  node->n_children = (guint) ponder_step_integer (step, "children");
  node->on_entry = read_standing (step);
  self->tree->depth = MAX (self->tree->depth, node->depth + 1);
  self->tree->prunes = ponder_step_integer (step, "prunes") != 0;
}

static void
go_up (Walk *self, PonderStep step)
{
  PonderGameNode *node = ponder_game_tree_node (self->tree, self->node);
  const char *bound = ponder_step_string (step, "bound");

  node->returned = step.index;
  node->value = ponder_step_number (step, node->depth > 0 ? "worth" : "value");
  node->bound = g_str_equal (bound, "lower") ? "≥" : g_str_equal (bound, "upper") ? "≤" : "";
  node->parent_after = read_standing (step);
  self->latest = self->node;
  self->node = node->parent;
}

static void
cut (Walk *self, PonderStep step)
{
  PonderGameNode *node = ponder_game_tree_node (self->tree, self->node);

  node->cut = step.index;
  node->n_searched = node->n_children - (guint) ponder_step_integer (step, "skipped");
  self->tree->is_strict = ponder_step_integer (step, "strict") != 0;
}

void
ponder_game_tree_add_trace (PonderGameTree *self, const PonderTrace *trace)
{
  Walk walk = { self, 0, PONDER_NO_NODE };

  for (guint i = 0; i < ponder_trace_length (trace) && walk.node != PONDER_NO_NODE; i++)
    {
      PonderStep step = ponder_trace_step (trace, i);

      if (ponder_step_is (step, "enter"))
        enter (&walk, step);
      else if (ponder_step_is (step, "leaf"))
        go_down (&walk, step);
      g_array_append_val (self->visited, walk.node);
      if (ponder_step_is (step, "cut"))
        cut (&walk, step);
      else if (!ponder_step_is (step, "enter"))
        go_up (&walk, step);
    }
}
