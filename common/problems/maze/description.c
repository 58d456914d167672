#include "common/problems/maze/description.h"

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

static const PonderChoice algorithms[] = {
  [PONDER_MAZE_DFS] = { "dfs", N_ ("Depth first"),
                        N_ ("Depth-first search always takes the cell pushed last. It finds a "
                            "path, but seldom the shortest.") },
  [PONDER_MAZE_BFS] = { "bfs", N_ ("Breadth first"),
                        N_ ("Breadth-first search takes the cell that has waited longest, so it "
                            "spreads in rings and finds a shortest path.") },
  [PONDER_MAZE_ASTAR] = { "astar", N_ ("A*"),
                          N_ ("A* takes the cell with the lowest f = g + h: the steps so far, plus "
                              "the Manhattan distance to the goal. It finds a shortest path."),
                          "a*" },
  { 0 },
};

static const PonderOption solve_options[] = {
  { .name = "file",
    .type = PONDER_OPTION_INPUT,
    .flags = PONDER_OPTION_REQUIRED,
    .label = N_ ("Maze"),
    .help = N_ ("A matrix of 0 (open) and 1 (wall)") },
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
    .choices = algorithms },
  { .name = "order",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Order of moves"),
    .placeholder = "NESW",
    .help = N_ ("The order in which a cell’s neighbours are pushed"),
    .fallback = "NESW",
    .check = check_order },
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
  { 0 },
};

static const PonderUsage solve_usages[] = {
  { N_ ("A shortest path through your own maze"), "maze.txt --from 1,2 --to 3,39" },
  { N_ ("Breadth-first search, step by step"), "--example small --algorithm bfs --trace" },
  { N_ ("A* on a bundled maze"), "--example rooms" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "solve",
      .summary = N_ ("Find a path from the start to the goal"),
      .details = N_ ("The file is a matrix of 0 (open) and 1 (wall), with separators or none. A "
                     "first line “# from ROW,COLUMN to ROW,COLUMN” names the ends. Moves go up, "
                     "down, left and right. Every open neighbour is pushed, even one that is "
                     "waiting or expanded; equal priorities leave first in, first out; an expanded "
                     "cell is dropped on removal; and the goal is tested on removal."),
      .options = solve_options,
      .metrics = solve_metrics,
      .scalars = solve_scalars,
      .examples = solve_examples,
      .usages = solve_usages,
  },
  { 0 },
};

static char *
list_cells (PonderStep step, const char *key)
{
  GString *list = g_string_new (NULL);
  guint count;
  const double *numbers = ponder_step_numbers (step, key, &count);

  for (guint i = 0; i + 1 < count; i += 2)
    g_string_append_printf (
        list, "%s%s", i > 0 ? ", " : "",
        ponder_cell_name ((PonderCell){ (int) numbers[i], (int) numbers[i + 1] }).text);
  return g_string_free (list, FALSE);
}

static char *
word_choice (PonderStep step)
{
  const char *algorithm = ponder_step_string (step, "algorithm");
  double g = ponder_step_number (step, "g"), h = ponder_step_number (step, "h");

  if (g_str_equal (algorithm, "dfs"))
    return g_strdup_printf (_ ("g %s, the last one pushed"), ponder_number_brief (g).text);
  if (g_str_equal (algorithm, "bfs"))
    return g_strdup_printf (_ ("g %s, the first in the queue"), ponder_number_brief (g).text);
  return g_strdup_printf (_ ("g %s, h %s, f %s, the lowest f"), ponder_number_brief (g).text,
                          ponder_number_brief (h).text, ponder_number_brief (g + h).text);
}

static void
word_step (PonderStep step, GString *words)
{
  g_autofree char *dropped = list_cells (step, "dropped");
  g_autofree char *pushed = list_cells (step, "pushed");
  g_autofree char *choice = word_choice (step);
  PonderDigits cell = ponder_cell_name (ponder_step_cell (step, "cell"));

  if (*dropped != '\0')
    g_string_append_printf (words, _ ("Drop %s, already expanded. "), dropped);
  if (ponder_step_is (step, "exhausted"))
    g_string_append (words, _ ("The frontier is empty, so there is no path."));
  else if (ponder_step_is (step, "goal"))
    g_string_append_printf (words, _ ("Take %s: %s. It is the goal."), cell.text, choice);
  else if (*pushed == '\0')
    g_string_append_printf (words, _ ("Expand %s: %s. It has no open neighbour."), cell.text,
                            choice);
  else
    g_string_append_printf (words, _ ("Expand %s: %s. Push %s."), cell.text, choice, pushed);
}

const PonderModule ponder_maze_module = {
  .name = "maze",
  .title = N_ ("Maze"),
  .summary = N_ ("Paths through a grid of walls, by depth-first, breadth-first and A* search"),
  .actions = actions,
  .word_step = word_step,
};
