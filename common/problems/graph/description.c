#include "common/problems/graph/description.h"

#include "common/problems/graph/steps.h"
#include "common/protocol/check.h"

const PonderChoice ponder_graph_algorithms[] = {
  [PONDER_GRAPH_DFS] = { "dfs", N_ ("Depth first"),
                         N_ ("Depth-first search takes the node that was pushed last.") },
  [PONDER_GRAPH_BFS] = { "bfs", N_ ("Breadth first"),
                         N_ ("Breadth-first search takes the node that was pushed first, and finds "
                             "the fewest edges.") },
  [PONDER_GRAPH_UCS] = { "ucs", N_ ("Uniform cost"),
                         N_ ("Uniform-cost search takes the lowest cost so far, g, and finds the "
                             "cheapest path."),
                         "dijkstra" },
  [PONDER_GRAPH_GREEDY] = { "greedy", N_ ("Greedy"),
                            N_ ("Greedy search takes the lowest estimate, h.") },
  [PONDER_GRAPH_ASTAR] = { "astar", N_ ("A*"),
                           N_ ("A* takes the lowest f = g + h. With a consistent h it finds the "
                               "cheapest path."),
                           "a*" },
  [PONDER_GRAPH_IDS] = { "ids", N_ ("Iterative deepening"),
                         N_ ("Iterative deepening searches depth first to a limit of 0, 1, 2 and "
                             "so on, and finds the fewest edges.") },
  { 0 },
};

static const PonderChoice duplicates[] = {
  [PONDER_GRAPH_SKIP] = { "skip", N_ ("Skip"), N_ ("Graph search: no node is expanded twice.") },
  [PONDER_GRAPH_KEEP] = { "keep", N_ ("Keep"),
                          N_ ("Tree search, which on a cycle may run to a limit.") },
  { 0 },
};

static const PonderChoice ties[] = {
  [PONDER_GRAPH_BY_FILE] = { "file", N_ ("As in the file"), N_ ("In the order of their edges.") },
  [PONDER_GRAPH_BY_NAME] = { "name", N_ ("By name"), N_ ("In the byte order of their names.") },
  { 0 },
};

static const PonderOption options[] = {
  { .name = "file",
    .type = PONDER_OPTION_INPUT,
    .flags = PONDER_OPTION_REQUIRED,
    .label = N_ ("Graph"),
    .help = N_ ("The start, the goals, the edges and the estimates, one a line") },
  { .name = "algorithm",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Algorithm"),
    .help = N_ ("How to search"),
    .fallback = "astar",
    .choices = ponder_graph_algorithms },
  { .name = "duplicates",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Duplicates"),
    .help = N_ ("What becomes of a node that has been expanded before"),
    .fallback = "skip",
    .choices = duplicates },
  { .name = "ties",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Ties"),
    .help = N_ ("The order in which a node’s successors are pushed"),
    .fallback = "file",
    .choices = ties },
  { .name = "from",
    .type = PONDER_OPTION_TEXT,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Other start"),
    .placeholder = "NAME",
    .help = N_ ("The start, in place of the file’s") },
  { .name = "to",
    .type = PONDER_OPTION_TEXT,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Other goal"),
    .placeholder = "NAME",
    .help = N_ ("The goal, in place of all the file’s") },
  { 0 },
};

static const PonderFigure metrics[] = {
  { "expanded", N_ ("Expanded") },
  { "frontier", N_ ("Frontier"), PONDER_FIGURE_CHARTED },
  { 0 },
};

static const PonderFigure scalars[] = {
  { "cost", N_ ("Cost"), PONDER_FIGURE_COMPARED },
  { "expanded", N_ ("Expanded"), PONDER_FIGURE_COMPARED },
  { "max_frontier", N_ ("Largest frontier") },
  { 0 },
};

static const PonderExample examples[] = {
  { "romania", N_ ("From Arad to Bucharest"), "romania.txt" },
  { "inconsistent", N_ ("An estimate that misleads A*"), "inconsistent.txt" },
  { "tree", N_ ("Iterative deepening on a tree"), "tree.txt --algorithm ids" },
  { 0 },
};

static const PonderUsage usages[] = {
  { N_ ("Your own graph, with successors pushed by name"),
    "graph.txt --algorithm bfs --ties name" },
  { N_ ("A* as a tree search, with the frontier at each step"),
    "--example inconsistent --duplicates keep --trace" },
  { N_ ("A* from Arad to Bucharest"), "--example romania" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "solve",
      .title = N_ ("Solve"),
      .summary = N_ ("Find a path from the start to a goal, and judge the heuristic"),
      .details = N_ ("The lines are “start S”, “goal G H”, “A -> B 2” for an edge and its cost (by "
                     "default 1), “A -- B 2” for one that goes both ways, and “h A 5” for an "
                     "estimate (by default 0). “#” starts a comment. Every successor is pushed. "
                     "The goal is tested on removal, and is not counted as expanded. Of equal "
                     "priorities the first in leaves first, and from a stack the last."),
      .options = options,
      .metrics = metrics,
      .scalars = scalars,
      .examples = examples,
      .usages = usages,
  },
  PONDER_CHECK_ACTION (
      &actions[0], ponder_check_options, metrics, ponder_check_cost_scalars,
      "romania.txt --answer romania-answer.txt", "graph.txt --algorithm ucs",
      N_ ("The answer is a path, or after “order:” the nodes expanded, or both. The path must be "
          "a cheapest one, but with bfs or ids may have the fewest edges, and with dfs or greedy "
          "may be any. The order is that of solve, with or without the goal at its end.")),
  { 0 },
};

const PonderModule ponder_graph_module = {
  .name = "graph",
  .title = N_ ("Graph"),
  .summary = N_ ("Your own graph, by the six textbook searches"),
  .actions = actions,
  .word_step = ponder_graph_word_step,
  .show_step = ponder_graph_show_step,
};
