#include "common/base/random.h"
#include "daemon/modules/maze/racer.h"
#include "daemon/modules/maze/walk.h"

static PonderMazeMethod
make_method (const char *algorithm, const char *moves)
{
  g_autoptr (JsonObject) params = json_object_new ();

  json_object_set_string_member (params, "algorithm", algorithm);
  json_object_set_string_member (params, "moves", moves);
  return ponder_maze_method_from_params (params);
}

/* Scattered cells and blocks of the `symbols`, from almost none to many. */
static PonderMaze *
scatter (PonderRandom *random, const char *symbols, guint32 max_side)
{
  int rows = 1 + (int) ponder_random_below (random, max_side);
  PonderMaze *maze = ponder_maze_new (rows, 1 + (int) ponder_random_below (random, max_side), TRUE);
  guint32 n_cells = ponder_maze_n_cells (maze), side = 1 + ponder_random_below (random, 3);

  for (guint32 left = ponder_random_below (random, 1 + n_cells / (2 * side * side)); left > 0;
       left--)
    {
      guint32 corner = ponder_random_below (random, n_cells);
      char symbol = symbols[ponder_random_below (random, (guint32) strlen (symbols))];
      for (guint32 i = 0; i < side * side; i++)
        maze->cells[(corner + i / side * (guint32) maze->columns + i % side) % n_cells] = symbol;
    }
  return maze;
}

static PonderCell
pick (PonderRandom *random, const PonderMaze *maze)
{
  return ponder_maze_cell (maze, ponder_random_below (random, ponder_maze_n_cells (maze)));
}

/* -1 for no path. */
static double
walk (const PonderMaze *maze, PonderMazeMethod method, PonderCell start, PonderCell goal)
{
  PonderMonitor monitor;
  g_auto (PonderMazeWalk) walker = { maze, &method, start, goal, &monitor };

  ponder_monitor_init (&monitor);
  return ponder_maze_walk (&walker) == PONDER_SOLVED
             ? ponder_maze_length ((guint64) walker.search.cost)
             : -1;
}

/* The tuned search and the textbook's agree to the last bit with the textbook's Dijkstra. */
static void
compare (const char *algorithm, const char *moves, const char *symbols)
{
  PonderRandom random = ponder_random_new (1, 0);
  PonderMazeMethod method = make_method (algorithm, moves), plain = make_method ("dijkstra", moves);
  PonderMonitor monitor;
  guint64 expanded = 0;

  ponder_monitor_init (&monitor);
  for (int round = 0; round < (g_test_thorough () ? 4000 : 60); round++)
    {
      g_autoptr (PonderMaze) maze = scatter (&random, symbols, round % 20 == 0 ? 120 : 30);
      g_autoptr (PonderMazeAtlas) atlas = ponder_maze_atlas_new (maze, &method, &monitor);
      g_autoptr (PonderMazeRacer) racer = ponder_maze_racer_new (atlas, &monitor);

      for (int query = 0; query < 12; query++)
        {
          PonderCell start = pick (&random, maze), goal = pick (&random, maze);
          if (!ponder_maze_is_open (maze, start) || !ponder_maze_is_open (maze, goal))
            continue;

          double least = walk (maze, plain, start, goal);
          g_assert_cmpfloat (walk (maze, method, start, goal), ==, least);
          g_assert_cmpfloat (fmax (ponder_maze_racer_run (racer, start, goal, &expanded), -1), ==,
                             least);
        }
    }
  g_assert_cmpuint (expanded, >, 1000);
}

static void
test_jump_points (void)
{
  compare ("jps", "8", "@");
  compare ("jps", "8", "@WW");
}

static void
test_astar (void)
{
  compare ("astar", "8", "@@W29");
  compare ("astar", "4", "@359");
}

static void
test_dijkstra (void)
{
  compare ("dijkstra", "8", "@49");
}

/* Diagonals longer than an entry of the table can hold. */
static void
test_long_jumps (void)
{
  g_autoptr (PonderMaze) maze = ponder_maze_new (600, 560, FALSE);
  PonderMazeMethod method = make_method ("jps", "8");
  PonderRandom random = ponder_random_new (1, 0);
  PonderMonitor monitor;
  guint64 expanded = 0;

  ponder_monitor_init (&monitor);
  g_autoptr (PonderMazeAtlas) atlas = ponder_maze_atlas_new (maze, &method, &monitor);
  g_autoptr (PonderMazeRacer) racer = ponder_maze_racer_new (atlas, &monitor);
  for (int i = 0; i < 300; i++)
    {
      PonderCell start = pick (&random, maze), goal = pick (&random, maze);
      int down = abs (start.row - goal.row), right = abs (start.column - goal.column);
      g_assert_cmpfloat (ponder_maze_racer_run (racer, start, goal, &expanded), ==,
                         abs (down - right) + MIN (down, right) * G_SQRT2);
    }
}

/* More queries than there are epochs, so that the racer has to start afresh. */
static void
test_many_queries (void)
{
  g_autoptr (PonderMaze) maze = ponder_maze_new (1, 5, FALSE);
  PonderMazeMethod method = make_method ("astar", "4");
  PonderMonitor monitor;
  guint64 expanded = 0;

  ponder_monitor_init (&monitor);
  g_autoptr (PonderMazeAtlas) atlas = ponder_maze_atlas_new (maze, &method, &monitor);
  g_autoptr (PonderMazeRacer) racer = ponder_maze_racer_new (atlas, &monitor);
  for (int i = 0; i < 40000; i++)
    g_assert_cmpfloat (ponder_maze_racer_run (racer, (PonderCell){ 0, i % 5 },
                                              (PonderCell){ 0, i / 5 % 5 }, &expanded),
                       ==, abs (i % 5 - i / 5 % 5));
}

static void
test_length (void)
{
  for (guint64 straight = 0; straight < 100000000; straight = 3 * straight + 1)
    for (guint64 diagonal = 0; diagonal < 100000000; diagonal = 3 * diagonal + 1)
      {
        double exact = (double) straight + (double) diagonal * G_SQRT2;
        double length =
            ponder_maze_length (straight * PONDER_MAZE_STRAIGHT + diagonal * PONDER_MAZE_DIAGONAL);
        g_assert_cmpfloat (fabs (length - exact), <=,
                           diagonal < PONDER_MAZE_STRAIGHT ? 0 : 2e-12 * exact);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/maze/jump-points", test_jump_points);
  g_test_add_func ("/maze/astar", test_astar);
  g_test_add_func ("/maze/dijkstra", test_dijkstra);
  g_test_add_func ("/maze/long-jumps", test_long_jumps);
  g_test_add_func ("/maze/many-queries", test_many_queries);
  g_test_add_func ("/maze/length", test_length);
  return g_test_run ();
}
