#include "common/problems/maze/description.h"

#include "common/problems/maze/steps.h"
#include "common/protocol/check.h"

static gboolean
check_order (JsonNode *value, GError **error)
{
  g_autofree char *order = g_ascii_strup (json_node_get_string (value), -1);

  if (strlen (order) != PONDER_N_HEADINGS
      || strspn (PONDER_HEADING_LETTERS, order) != PONDER_N_HEADINGS)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("give each of the letters N, E, S and W once"));
  json_node_set_string (value, order);
  return TRUE;
}

static const PonderChoice moves[] = {
  { "4", N_ ("4"), N_ ("Up, down, left and right.") },
  { "8", N_ ("8"), N_ ("Diagonals too, which cost √2 and cut no corner.") },
  { 0 },
};

/* clang-format off */
#define FILE_OPTION                                                                                \
  { .name = "file",                                                                                \
    .type = PONDER_OPTION_INPUT,                                                                   \
    .flags = PONDER_OPTION_REQUIRED,                                                               \
    .label = N_ ("Maze"),                                                                          \
    .help = N_ ("A matrix of 0 (open) and 1 (wall), a character map, or a Moving AI map") }

#define SEARCH_OPTIONS                                                                             \
  { .name = "moves",                                                                               \
    .type = PONDER_OPTION_CHOICE,                                                                  \
    .label = N_ ("Moves"),                                                                         \
    .placeholder = "4|8",                                                                          \
    .help = N_ ("By default 8 on a Moving AI map or with jps, and else 4"),                        \
    .choices = moves },                                                                            \
  { .name = "weight",                                                                              \
    .type = PONDER_OPTION_NUMBER,                                                                  \
    .label = N_ ("Weight of h"),                                                                   \
    .placeholder = "W",                                                                            \
    .help = N_ ("Order by g + W × h: quicker, for a path at most W times the cheapest"),           \
    .fallback = "1",                                                                               \
    .minimum = 1,                                                                                  \
    .maximum = 1000,                                                                               \
    .only_with = "algorithm=astar" },                                                              \
  { .name = "terrain",                                                                             \
    .type = PONDER_OPTION_FLAG,                                                                    \
    .label = N_ ("Terrain"),                                                                       \
    .help = N_ ("Read the digits 2 to 9 as the cost of entering a cell") }
/* clang-format on */

static const PonderOption solve_options[] = {
  FILE_OPTION,
  { .name = "from",
    .type = PONDER_OPTION_CELL,
    .label = N_ ("Start"),
    .help = N_ ("The start; by default the file’s") },
  { .name = "to",
    .type = PONDER_OPTION_CELL,
    .label = N_ ("Goal"),
    .help = N_ ("The goal; by default the file’s") },
  { .name = "algorithm",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Algorithm"),
    .help = N_ ("How to search"),
    .fallback = "astar",
    .choices = ponder_maze_algorithms },
  SEARCH_OPTIONS,
  { .name = "order",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Order of moves"),
    .placeholder = "NESW",
    .help = N_ ("The order in which a cell’s neighbours are pushed. With 8 moves, each heading is "
                "followed by the diagonal on its right"),
    .fallback = "NESW",
    .check = check_order },
  { .name = "push_once",
    .type = PONDER_OPTION_FLAG,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Push once"),
    .help = N_ ("Push no cell that already waits or has been expanded, as in Harvard’s CS50 AI"),
    .only_with = "algorithm=dfs|bfs" },
  { .name = "view",
    .type = PONDER_OPTION_FLAG,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("View"),
    .help = N_ ("Add to the result which cells were expanded, and which still waited") },
  { 0 },
};

static const PonderFigure solve_metrics[] = {
  { "expanded", N_ ("Expanded") },
  { "frontier", N_ ("Frontier"), PONDER_FIGURE_CHARTED },
  { 0 },
};

static const PonderFigure solve_scalars[] = {
  { "cost", N_ ("Cost"), PONDER_FIGURE_COMPARED },
  { "expanded", N_ ("Expanded"), PONDER_FIGURE_COMPARED },
  { "created", N_ ("Created") },
  { "max_frontier", N_ ("Largest frontier") },
  { 0 },
};

static const PonderExample solve_examples[] = {
  { "rooms", N_ ("Rooms and doors"), "rooms.txt" },
  { "small", N_ ("Small enough to trace by hand"), "small.txt" },
  { "trap", N_ ("A trap for the heuristic"), "trap.txt" },
  { "labyrinth", N_ ("A labyrinth"), "labyrinth.txt" },
  { "hills", N_ ("Hills that are costly to climb"), "hills.txt --terrain" },
  { "harbour", N_ ("A harbour town, with jump points"), "harbour.map --algorithm jps" },
  { "pantry", N_ ("A character map, with iterative deepening"), "pantry.lay --algorithm ids" },
  { 0 },
};

static const PonderUsage solve_usages[] = {
  { N_ ("A shortest path through your own maze"), "maze.txt --from 1,2 --to 3,39" },
  { N_ ("Weighted A* on a Moving AI map"), "arena.map --from 11,1 --to 46,47 --weight 1.5" },
  { N_ ("Breadth-first search, step by step"), "--example small --algorithm bfs --trace" },
  { N_ ("A* on a bundled maze"), "--example rooms" },
  { 0 },
};

static const PonderOption scenarios_options[] = {
  FILE_OPTION,
  { .name = "scenarios",
    .type = PONDER_OPTION_INPUT,
    .flags = PONDER_OPTION_REQUIRED,
    .label = N_ ("Scenarios"),
    .help = N_ ("A Moving AI .scen file") },
  { .name = "algorithm",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Algorithm"),
    .help = N_ ("How to search; by default jps, or astar with 4 moves, terrain or a weight"),
    .choices = ponder_maze_algorithms },
  SEARCH_OPTIONS,
  { 0 },
};

static const PonderFigure scenarios_metrics[] = {
  { "queries", N_ ("Queries") },
  { "expanded", N_ ("Expanded"), PONDER_FIGURE_CHARTED },
  { 0 },
};

static const PonderFigure scenarios_scalars[] = {
  { "queries", N_ ("Queries") },
  { "mismatches", N_ ("Mismatches"), PONDER_FIGURE_COMPARED },
  { "expanded", N_ ("Expanded"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderExample scenarios_examples[] = {
  { "harbour", N_ ("Journeys through a harbour town"), "harbour.map --scenarios harbour.map.scen" },
  { 0 },
};

static const PonderUsage scenarios_usages[] = {
  { N_ ("A benchmark, by A* on one core"),
    "arena.map --scenarios arena.map.scen --algorithm astar --threads 1" },
  { N_ ("Bundled scenarios"), "--example harbour" },
  { 0 },
};

const PonderChoice ponder_maze_styles[] = {
  [PONDER_MAZE_PERFECT] = { "perfect", N_ ("Perfect maze"),
                            N_ ("Corridors, with exactly one way between any two cells.") },
  [PONDER_MAZE_ROOMS] = { "rooms", N_ ("Rooms"), N_ ("Rooms, all joined by doors.") },
  [PONDER_MAZE_RANDOM] = { "random", N_ ("Random walls"),
                           N_ ("Each cell is a wall by chance, so some may be cut off.") },
  { 0 },
};

static const PonderOption generate_options[] = {
  { .name = "rows",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Rows"),
    .help = N_ ("The height, with the outer wall"),
    .fallback = "21",
    .minimum = 1,
    .maximum = PONDER_MAZE_MAX_SIDE },
  { .name = "columns",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Columns"),
    .help = N_ ("The width, with the outer wall"),
    .fallback = "31",
    .minimum = 1,
    .maximum = PONDER_MAZE_MAX_SIDE },
  { .name = "style",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Style"),
    .help = N_ ("The kind of maze"),
    .fallback = "perfect",
    .choices = ponder_maze_styles },
  { .name = "density",
    .type = PONDER_OPTION_NUMBER,
    .label = N_ ("Density"),
    .help = N_ ("The chance that a cell is a wall"),
    .fallback = "0.25",
    .maximum = 1,
    .only_with = "style=random" },
  { 0 },
};

static const PonderFigure generate_scalars[] = {
  { "rows", N_ ("Rows") },
  { "columns", N_ ("Columns") },
  { "walls", N_ ("Walls") },
  { 0 },
};

static const PonderUsage generate_usages[] = {
  { N_ ("A large map of rooms"), "--rows 1024 --columns 1024 --style rooms --output rooms.txt" },
  { N_ ("A small maze, printed"), "--rows 11 --columns 21" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "solve",
      .summary = N_ ("Find a path from the start to the goal"),
      .details = N_ ("The file is a matrix of 0 (open) and 1 (wall), with separators or none, or a "
                     "Moving AI map. A first line “# from ROW,COLUMN to ROW,COLUMN” names the "
                     "ends. A diagonal move costs √2, and cuts no corner. Every open neighbour is "
                     "pushed, even one that is waiting or expanded; equal priorities leave first "
                     "in, first out; an expanded cell is dropped on removal; and the goal is "
                     "tested on removal."),
      .options = solve_options,
      .metrics = solve_metrics,
      .scalars = solve_scalars,
      .examples = solve_examples,
      .usages = solve_usages,
  },
  {
      .name = "scenarios",
      .summary = N_ ("Run a map’s benchmark scenarios, and check their lengths"),
      .details =
          N_ ("Each line of the scenario file is a bucket, the map’s name, width and height, "
              "the start’s x and y, the goal’s x and y, and the length; x is the column. A "
              "cost that is further than 0.00001 × length + 0.0001 from the length is a "
              "mismatch, and makes the exit status 1. Ties are broken for speed."),
      .flags = PONDER_ACTION_PARALLEL,
      .options = scenarios_options,
      .metrics = scenarios_metrics,
      .scalars = scenarios_scalars,
      .examples = scenarios_examples,
      .usages = scenarios_usages,
  },
  {
      .name = "generate",
      .summary = N_ ("Make a maze"),
      .details = N_ ("It writes a matrix of 0 (open) and 1 (wall) to --output, and suggests two "
                     "ends that a path joins. With no --output it prints the matrix."),
      .flags = PONDER_ACTION_DRAWS_SEED,
      .options = generate_options,
      .scalars = generate_scalars,
      .usages = generate_usages,
  },
  PONDER_CHECK_ACTION (
      &actions[0], ponder_check_options, solve_metrics, ponder_check_cost_scalars,
      "small.txt --answer small-answer.txt", "maze.txt --from 1,2 --to 3,39",
      N_ ("The answer is the cells in order, both ends included, as (1, 34) or 1,34; or compass "
          "moves; or just yes or no. The path must be a cheapest one, but with bfs or ids may "
          "have the fewest moves, and with dfs, greedy or a weight may be any.")),
  { 0 },
};

const PonderModule ponder_maze_module = {
  .name = "maze",
  .title = N_ ("Maze"),
  .summary = N_ ("Paths through mazes and maps, from depth-first search to A* and jump points"),
  .actions = actions,
  .word_step = ponder_maze_word_step,
  .draws_in_colour = TRUE,
};
