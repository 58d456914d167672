#include "common/problems/maze/method.h"

const PonderChoice ponder_maze_algorithms[] = {
  [PONDER_MAZE_DFS] = { "dfs", N_ ("Depth first"),
                        N_ ("Depth-first search always takes the cell pushed last. It finds a "
                            "path, but seldom the shortest.") },
  [PONDER_MAZE_BFS] = { "bfs", N_ ("Breadth first"),
                        N_ ("Breadth-first search takes the cell that has waited longest, so it "
                            "spreads in rings and finds a path of the fewest moves.") },
  [PONDER_MAZE_ASTAR] = { "astar", N_ ("A*"),
                          N_ ("A* takes the cell with the lowest f = g + h: the cost so far, plus "
                              "the distance to the goal were nothing in the way. With a weight of "
                              "1 it finds a cheapest path."),
                          "a*" },
  [PONDER_MAZE_DIJKSTRA] = { "dijkstra", N_ ("Dijkstra"),
                             N_ ("Dijkstra’s algorithm takes the cell with the lowest cost so far, "
                                 "g. It spreads in all directions, and finds a cheapest path."),
                             "ucs" },
  [PONDER_MAZE_GREEDY] = { "greedy", N_ ("Greedy"),
                           N_ ("Greedy search takes the cell that seems nearest the goal, with the "
                               "lowest h. It is quick, but its path may be costly.") },
  [PONDER_MAZE_JPS] = { "jps", N_ ("Jump points"),
                        N_ ("Jump point search is A* that runs along each line, and stops only "
                            "where a wall’s corner opens a new way. It finds a cheapest path, with "
                            "8 moves and no terrain.") },
  [PONDER_MAZE_IDS] = { "ids", N_ ("Iterative deepening"),
                        N_ ("Iterative deepening repeats depth-first search, one move deeper each "
                            "round. It finds a path of the fewest moves.") },
  { 0 },
};

PonderMazeAlgorithm
ponder_maze_algorithm_from_name (const char *name)
{
  for (PonderMazeAlgorithm algorithm = 0; algorithm < PONDER_MAZE_N_ALGORITHMS; algorithm++)
    if (g_str_equal (name, ponder_maze_algorithms[algorithm].name))
      return algorithm;
  return PONDER_MAZE_ASTAR;
}

PonderMazeMethod
ponder_maze_method_from_params (JsonObject *params)
{
  PonderMazeMethod self = {
    .algorithm = ponder_maze_algorithm_from_name (ponder_json_string (params, "algorithm", "")),
    .moves = g_str_equal (ponder_json_string (params, "moves", ""), "8") ? 8 : 4,
  };
  const char *letter = ponder_json_string (params, "order", PONDER_HEADING_LETTERS);

  self.weight = self.algorithm == PONDER_MAZE_ASTAR ? ponder_json_number (params, "weight", 1) : 1;
  self.pushes_once = (self.algorithm == PONDER_MAZE_DFS || self.algorithm == PONDER_MAZE_BFS)
                     && ponder_json_boolean (params, "push_once");
  for (guint n_ordered = 0; *letter != '\0' && n_ordered < self.moves; letter++)
    for (guint turn = 0; turn < self.moves / 4; turn++)
      self.order[n_ordered++] = (guint8) (2 * ponder_heading_from_letter (*letter) + turn);
  return self;
}

gboolean
ponder_maze_is_informed (PonderMazeAlgorithm algorithm)
{
  return algorithm == PONDER_MAZE_ASTAR || algorithm == PONDER_MAZE_GREEDY
         || algorithm == PONDER_MAZE_JPS;
}

double
ponder_maze_priority (PonderMazeAlgorithm algorithm, double weight, double g, double h)
{
  if (!ponder_maze_is_informed (algorithm))
    return g;
  return algorithm == PONDER_MAZE_GREEDY ? h : g + weight * h;
}
