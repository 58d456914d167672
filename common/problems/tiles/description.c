#include "common/problems/tiles/description.h"

#include "common/problems/tiles/format.h"
#include "common/protocol/path-search.h"

static gboolean
check_board (JsonNode *value, GError **error)
{
  PonderTiles board;

  if (!ponder_tiles_parse (&board, json_node_get_string (value), error))
    return FALSE;

  g_autofree char *typed = ponder_tiles_type (&board);
  json_node_set_string (value, typed);
  return TRUE;
}

static const PonderChoice heuristics[] = {
  [PONDER_TILES_MISPLACED] = { "misplaced", N_ ("Misplaced tiles"),
                               N_ ("The number of tiles that are not in their place.") },
  [PONDER_TILES_MANHATTAN] = { "manhattan", N_ ("Manhattan"),
                               N_ ("The rows and columns between each tile and its place.") },
  [PONDER_TILES_LINEAR_CONFLICT] = { "linear-conflict", N_ ("Linear conflict"),
                                     N_ ("The Manhattan distance, and 2 for each tile that must "
                                         "leave its own row or column to let others by.") },
  { 0 },
};

static const PonderOption solve_options[] = {
  { .name = "file",
    .type = PONDER_OPTION_INPUT,
    .label = N_ ("Board"),
    .help = N_ ("A table of the tiles, in place of --board") },
  { .name = "board",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Board"),
    .help = N_ ("The tiles, with 0 for the gap and a slash between rows"),
    .placeholder = "TILES",
    .check = check_board },
  PONDER_PATH_ALGORITHM_OPTION,
  { .name = "heuristic",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Heuristic"),
    .help = N_ ("How to estimate the moves left"),
    .fallback = "linear-conflict",
    .choices = heuristics,
    .only_with = "algorithm=astar|idastar" },
  { .name = "goal",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Goal"),
    .help = N_ ("The board to reach. By default the tiles rise, with the gap last"),
    .placeholder = "TILES",
    .check = check_board },
  PONDER_PATH_STEPS_OPTION,
  { 0 },
};

static const PonderFigure solve_metrics[] = { PONDER_PATH_METRICS, { 0 } };
static const PonderFigure solve_scalars[] = { PONDER_PATH_SCALARS, { 0 } };

static const PonderExample solve_examples[] = {
  { "eight", N_ ("The 8-puzzle"), "eight.txt" },
  { "tiny", N_ ("Small enough to trace by hand"), "tiny.txt" },
  { "hardest", N_ ("An 8-puzzle that is as hard as any"), "hardest.txt" },
  { "fifteen", N_ ("The 15-puzzle"), "fifteen.txt --steps moves" },
  { 0 },
};

static const PonderUsage solve_usages[] = {
  { N_ ("To a goal with the gap first"), "board.txt --goal 0,1,2/3,4,5/6,7,8" },
  { N_ ("The textbook’s A*, step by step"), "--example tiny --heuristic manhattan --trace" },
  { N_ ("The fewest moves for a board that is typed"), "--board 8,6,7/2,5,4/3,0,1" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "solve",
      .summary = N_ ("Put the tiles in order in the fewest moves"),
      .details = N_ ("A board has 2 to 8 rows and columns. Its tiles are numbered from 1, and the "
                     "gap is 0 or _. A move slides a tile that is beside the gap into it."),
      .options = solve_options,
      .metrics = solve_metrics,
      .scalars = solve_scalars,
      .examples = solve_examples,
      .usages = solve_usages,
  },
  { 0 },
};

static void
word_step (PonderStep step, GString *words)
{
  int depth = (int) ponder_step_integer (step, "depth");

  if (ponder_step_is (step, "move"))
    g_string_append_printf (words, _ ("Move %d of %d slides tile %d into the gap."),
                            (int) ponder_step_integer (step, "move"), depth,
                            (int) ponder_step_integer (step, "tile"));
  else if (!ponder_path_word_step (step, words))
    g_string_append_printf (words,
                            ngettext ("From the start, the solution takes %d move.",
                                      "From the start, the solution takes %d moves.",
                                      (gulong) depth),
                            depth);
}

static void
show_step (PonderStep step, GString *lines)
{
  PonderTiles board;

  if (ponder_tiles_parse (&board, ponder_step_string (step, "board"), NULL))
    ponder_tiles_show (&board, "    ", lines);
}

const PonderModule ponder_tiles_module = {
  .name = "tiles",
  .title = N_ ("Tiles"),
  .summary = N_ ("The sliding-tile puzzle, by breadth-first search, iterative deepening, A* and "
                 "IDA*"),
  .actions = actions,
  .word_step = word_step,
  .show_step = show_step,
};
