#include "common/problems/tree/description.h"

#include "common/problems/tree/tree.h"
#include "common/protocol/check.h"
#include "common/protocol/game-search.h"

#define TEXTBOOK "--tree '[[3,12,8],[2,4,6],[14,5,2]]'"

static const PonderChoice algorithms[] = {
  [PONDER_TREE_ALPHA_BETA] = { "alpha-beta", N_ ("Alpha-beta"),
                               N_ ("Alpha-beta carries α, what Max can already get, and β, what "
                                   "Min "
                                   "can already hold it to, and skips what cannot matter."),
                               "alphabeta" },
  [PONDER_TREE_MINIMAX] = { "minimax", N_ ("Minimax"),
                            N_ ("Minimax looks at every leaf. Max takes its highest child, Min its "
                                "lowest, and a chance node their mean."),
                            "expectimax" },
  { 0 },
};

static gboolean
check_layers (JsonNode *value, GError **error)
{
  PonderLayers layers;

  return ponder_layers_parse (&layers, ponder_node_string (value), error);
}

static const PonderOption options[] = {
  { .name = "file",
    .type = PONDER_OPTION_INPUT,
    .label = N_ ("File"),
    .help = N_ ("A file that holds the tree, in place of --tree") },
  { .name = "tree",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Tree"),
    .placeholder = "TREE",
    .help = N_ ("Lists within lists, with numbers as leaves") },
  { .name = "algorithm",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Algorithm"),
    .help = N_ ("How to search"),
    .fallback = "alpha-beta",
    .choices = algorithms },
  PONDER_PRUNE_OPTION ("algorithm=alpha-beta"),
  { .name = "layers",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Layers"),
    .placeholder = "TURN,…",
    .help = N_ ("Whose turn each row is, from the root: max, min or chance. The list repeats"),
    .fallback = "max,min",
    .check = check_layers },
  { 0 },
};

static const PonderFigure metrics[] = {
  { "nodes", N_ ("Nodes") },
  { 0 },
};

static const PonderFigure scalars[] = {
  { "value", N_ ("Value"), PONDER_FIGURE_COMPARED },
  { "nodes", N_ ("Nodes"), PONDER_FIGURE_COMPARED },
  { "cutoffs", N_ ("Cuts"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderExample examples[] = {
  { "textbook", N_ ("The textbook’s two-ply tree"), TEXTBOOK },
  { "deep", N_ ("Four plies, with a deep cut-off"),
    "--tree '[[[[5,7],[4,9]],[[8,6],[1,3]]],[[[3,9],[2,8]],[[7,4],[6,1]]]]'" },
  { "ties", N_ ("Ties, on which the two rules differ"), "--tree '[[4,7],[4,9,1],[6,4,2]]'" },
  { "chance", N_ ("Max against chance"), TEXTBOOK " --layers max,chance" },
  { "dice", N_ ("Max, a coin, and then Min"),
    "--tree '[[[2,4],[7,4]],[[6,0],[5,-2]]]' --layers max,chance,min" },
  { "two-ghosts", N_ ("Max against two opponents"),
    "--tree '[[[8,6],[9,5]],[[7,3],[4,9]],[[6,8],[7,9]]]' --layers max,min,min" },
  { 0 },
};

static const PonderUsage usages[] = {
  { N_ ("Your own tree, step by step"), "tree.txt --trace" },
  { N_ ("Never cut on a tie"), "--tree '[[3,5],[3,9]]' --prune strict" },
  { N_ ("Expectimax"), TEXTBOOK " --layers max,chance" },
  { N_ ("The textbook’s alpha-beta"), TEXTBOOK },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "solve",
      .title = N_ ("Solve"),
      .summary =
          N_ ("Find the value of a game tree, the best move, and the leaves that are pruned"),
      .details = N_ ("A tree is a number, or a list of trees in brackets. Children are tried from "
                     "the left. Leaves are numbered from 0, and the other nodes lettered row by "
                     "row. Nothing is pruned in a tree that has chance nodes."),
      .options = options,
      .metrics = metrics,
      .scalars = scalars,
      .examples = examples,
      .usages = usages,
  },
  PONDER_CHECK_ACTION (
      &actions[0], ponder_check_options, metrics, ponder_check_scalars,
      TEXTBOOK " --answer textbook-answer.txt", "tree.txt",
      N_ ("The answer is the value, and after “pruned:” the leaves that are never looked at, "
          "numbered from 0 at the left.")),
  { 0 },
};

static void
word_step (PonderStep step, GString *words)
{
  ponder_game_word_step (step, ponder_tree_name_value, words);
}

const PonderModule ponder_tree_module = {
  .name = "tree",
  .title = N_ ("Game Tree"),
  .summary = N_ ("A typed game tree, by minimax, alpha-beta and expectimax"),
  .actions = actions,
  .word_step = word_step,
  .largest_input = 64,
};
