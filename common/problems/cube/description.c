#include "common/problems/cube/description.h"

#include "common/problems/cube/learning-actions.h"
#include "common/problems/cube/notation.h"
#include "common/problems/cube/steps.h"
#include "common/protocol/check.h"

#define MOST_COUNTED 30
#define MOST_THOUGHT 86400000

static const PonderChoice algorithms[] = {
  [PONDER_CUBE_AUTO] = { "auto", N_ ("Automatic"),
                         N_ ("A short search for a shortest solution, and then two-phase or "
                             "reduction. It always answers.") },
  [PONDER_CUBE_BFS] = { "bfs", N_ ("Breadth first"),
                        N_ ("Breadth-first search tries every cube one move away, then two, and "
                            "so on. It reaches about 6 moves.") },
  [PONDER_CUBE_ASTAR] = { "astar", N_ ("A*"),
                          N_ ("A* takes the cube with the least sum of moves made and moves "
                              "estimated, and finds a shortest solution."),
                          "a*" },
  [PONDER_CUBE_IDASTAR] = { "idastar", N_ ("IDA*"),
                            N_ ("IDA* finds a shortest solution of any 3×3×3, with large tables "
                                "that are built once. A deep cube can take hours."),
                            "ida*" },
  [PONDER_CUBE_TWO_PHASE] = { "two-phase", N_ ("Two-phase"),
                              N_ ("Kociemba’s method first orients a 3×3×3’s pieces, and then "
                                  "places them. It needs at most 20 moves."),
                              "kociemba" },
  [PONDER_CUBE_REDUCTION] = { "reduction", N_ ("Reduction"),
                              N_ ("Reduction solves the 3×3×3 within a cube of any size, and the "
                                  "other pieces three at a time.") },
  [PONDER_CUBE_NETWORK] = { "network", N_ ("Neural network"),
                            N_ ("A trained network proposes moves and judges the cubes that they "
                                "make, in a beam search. It is for sizes 2 and 3, and may find "
                                "nothing.") },
  { 0 },
};

static const PonderChoice heuristics[] = {
  [PONDER_CUBE_MANHATTAN] = { "manhattan", N_ ("Manhattan distance"),
                              N_ ("How far the pieces are from home, over the most that one move "
                                  "can carry them.") },
  [PONDER_CUBE_PATTERN] = { "pattern", N_ ("Pattern databases"),
                            N_ ("The exact moves that some of the pieces need, from tables.") },
  { 0 },
};

static const PonderChoice metrics[] = {
  [PONDER_CUBE_METRIC_FACE] = { "face", N_ ("Face turns"),
                                N_ ("Any turn of a face is one move, and above size 3 so is that "
                                    "of an inner layer or a block."),
                                "htm" },
  [PONDER_CUBE_METRIC_QUARTER] = { "quarter", N_ ("Quarter turns"),
                                   N_ ("A half turn counts twice."), "qtm" },
  [PONDER_CUBE_METRIC_SLICE] = { "slice", N_ ("Slice turns"),
                                 N_ ("A move is a quarter turn of any one layer, the middle "
                                     "included.") },
  { 0 },
};

static const PonderChoice notations[] = {
  [PONDER_CUBE_NOTATION_WCA] = { "wca", N_ ("R U' F2"), N_ ("WCA and SiGN notation."), "sign" },
  [PONDER_CUBE_NOTATION_SLICE] = { "slice", N_ ("(0, X, CW)"),
                                   N_ ("Slice 0 is the left, bottom or back layer, and CW turns "
                                       "as R, U or F does.") },
  { 0 },
};

#define SIZE_OPTION(default_size, help_text)                                                       \
  {                                                                                                \
    .name = "size", .type = PONDER_OPTION_INTEGER, .label = N_ ("Size"), .help = (help_text),      \
    .fallback = (default_size), .minimum = PONDER_CUBE_MIN_SIZE, .maximum = PONDER_CUBE_MAX_SIZE   \
  }
#define GIVEN_SIZE_OPTION SIZE_OPTION ("3", N_ ("The pieces along an edge"))
#define IMPLIED_SIZE_OPTION                                                                        \
  SIZE_OPTION (NULL, N_ ("The pieces along an edge; by default what the facelets imply, or 3"))

#define METRIC_OPTION                                                                              \
  {                                                                                                \
    .name = "metric", .type = PONDER_OPTION_CHOICE, .label = N_ ("Metric"),                        \
    .help = N_ ("What counts as one move"), .fallback = "face", .choices = metrics                 \
  }

#define NOTATION_OPTION                                                                            \
  {                                                                                                \
    .name = "notation", .type = PONDER_OPTION_CHOICE, .flags = PONDER_OPTION_ADVANCED,             \
    .label = N_ ("Notation"), .help = N_ ("How to write moves; both notations are always read"),   \
    .fallback = "wca", .choices = notations                                                        \
  }

static const PonderOption solve_options[] = {
  { .name = "file",
    .type = PONDER_OPTION_INPUT,
    .label = N_ ("Cubes"),
    .help = N_ ("One cube a line, as facelets or as a scramble") },
  { .name = "scramble",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Scramble"),
    .placeholder = "MOVES",
    .help = N_ ("The moves that made the cube, in place of a file") },
  { .name = "facelets",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Facelets"),
    .placeholder = "LETTERS",
    .help = N_ ("The cube’s colours, in place of a file") },
  { .name = "random_moves",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Random moves"),
    .help = N_ ("In place of a file, a cube scrambled by this many moves, as the seed decides"),
    .maximum = PONDER_CUBE_MAX_MOVES },
  IMPLIED_SIZE_OPTION,
  { .name = "algorithm",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Algorithm"),
    .help = N_ ("How to search"),
    .fallback = "auto",
    .choices = algorithms },
  { .name = "heuristic",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Heuristic"),
    .help = N_ ("A*’s estimate of the moves still needed"),
    .fallback = "pattern",
    .choices = heuristics,
    .only_with = "algorithm=astar" },
  PONDER_CUBE_MODEL_OPTION ("algorithm=network"),
  PONDER_CUBE_BEAM_OPTION ("1024", "algorithm=network"),
  PONDER_CUBE_NO_TABLE_OPTION ("algorithm=network"),
  METRIC_OPTION,
  { .name = "think_ms",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Think (ms)"),
    .placeholder = "MS",
    .help = N_ ("For each 3×3×3, look this long for shorter solutions"),
    .fallback = "0",
    .maximum = MOST_THOUGHT,
    .only_with = "algorithm=auto|two-phase" },
  { .name = "max_length",
    .type = PONDER_OPTION_INTEGER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Longest solution"),
    .help = N_ ("Accept no solution longer than this; two-phase’s default is 20 face turns"),
    .maximum = PONDER_CUBE_MAX_MOVES },
  NOTATION_OPTION,
  { 0 },
};

static const PonderFigure solve_metrics[] = {
  { "expanded", N_ ("Expanded") },
  { "created", N_ ("Created"), PONDER_FIGURE_CHARTED },
  { "frontier", N_ ("Frontier"), PONDER_FIGURE_CHARTED },
  { "bound", N_ ("Bound"), PONDER_FIGURE_CHARTED },
  { "length", N_ ("Solution’s length"), PONDER_FIGURE_CHARTED },
  { "distance", N_ ("Estimated distance"), PONDER_FIGURE_CHARTED },
  { "table_entries", N_ ("Table entries") },
  { "cubes", N_ ("Cubes") },
  { 0 },
};

static const PonderFigure solve_scalars[] = {
  { "cost", N_ ("Moves"), PONDER_FIGURE_COMPARED },
  { "expanded", N_ ("Expanded"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderExample solve_examples[] = {
  { "mixed", N_ ("A real cube, well mixed"), "real.txt" },
  { "short", N_ ("Five moves from solved, by A*"),
    "short.txt --algorithm astar --heuristic manhattan" },
  { "pocket", N_ ("A 2×2×2"), "pocket.txt" },
  { "superflip", N_ ("The superflip, which needs 20 moves"), "superflip.txt --max-length 22" },
  { "five", N_ ("A 5×5×5"), "five.txt" },
  { 0 },
};

static const PonderUsage solve_usages[] = {
  { N_ ("A real cube, by its colours"),
    "--facelets WWGWWGWWGRRRRRRRRRGGYGGYGGYYYBYYBYYBOOOOOOOOOWBBWBBWBB" },
  { N_ ("Shortest solutions for a file of cubes"), "cubes.txt --algorithm idastar" },
  { N_ ("The textbook’s A*, step by step"),
    "--scramble \"R U F\" --algorithm astar --heuristic manhattan --trace" },
  { N_ ("By the best network so far"), "cubes.txt --algorithm network" },
  { N_ ("Undo a few turns of a 4×4×4"), "--size 4 --scramble \"Rw U2 2F\"" },
  { 0 },
};

static const PonderOption apply_options[] = {
  { .name = "moves",
    .type = PONDER_OPTION_TEXT,
    .flags = PONDER_OPTION_REQUIRED,
    .label = N_ ("Moves"),
    .placeholder = "MOVES",
    .help = N_ ("The moves to make") },
  { .name = "facelets",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Facelets"),
    .placeholder = "LETTERS",
    .help = N_ ("The cube to start from; by default a solved one") },
  IMPLIED_SIZE_OPTION,
  NOTATION_OPTION,
  { 0 },
};

static const PonderUsage apply_usages[] = {
  { N_ ("Moves by slice and axis"), "--moves \"(0, X, CW) (2, Y, CCW)\"" },
  { N_ ("A chequerboard"), "--moves \"M2 E2 S2\"" },
  { 0 },
};

static const PonderOption scramble_options[] = {
  GIVEN_SIZE_OPTION,
  { .name = "depth",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Depth"),
    .help = N_ ("The number of random moves; by default the cube is wholly mixed"),
    .maximum = PONDER_CUBE_MAX_MOVES },
  METRIC_OPTION,
  NOTATION_OPTION,
  { 0 },
};

static const PonderUsage scramble_usages[] = {
  { N_ ("Any 3×3×3, each as likely as another"), "--size 3" },
  { N_ ("Seven random moves"), "--depth 7" },
  { 0 },
};

static const PonderOption count_options[] = {
  GIVEN_SIZE_OPTION,
  { .name = "depth",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Depth"),
    .help = N_ ("The greatest distance to count"),
    .fallback = "5",
    .maximum = MOST_COUNTED },
  METRIC_OPTION,
  { 0 },
};

static const PonderFigure count_metrics[] = {
  { "expanded", N_ ("Expanded") },
  { "created", N_ ("Created"), PONDER_FIGURE_CHARTED },
  { "frontier", N_ ("Frontier"), PONDER_FIGURE_CHARTED },
  { "bound", N_ ("Depth"), PONDER_FIGURE_CHARTED },
  { 0 },
};

static const PonderFigure count_scalars[] = {
  { "states", N_ ("States"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderUsage count_usages[] = {
  { N_ ("Every state of the 2×2×2"), "--size 2 --depth 11" },
  { N_ ("The 3×3×3, up to four moves from solved"), "--depth 4" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "solve",
      .title = N_ ("Solve"),
      .summary = N_ ("Find moves that solve a cube"),
      .details = N_ ("Give a file, --scramble or --facelets. Facelets are a letter each, in any "
                     "six letters, face by face in the order up, right, front, down, left, back, "
                     "and row by row as in the net that “cube apply” draws. The cube may be held "
                     "any way up."),
      .flags = PONDER_ACTION_PARALLEL,
      .options = solve_options,
      .metrics = solve_metrics,
      .scalars = solve_scalars,
      .examples = solve_examples,
      .usages = solve_usages,
  },
  {
      .name = "apply",
      .title = N_ ("Apply moves"),
      .summary = N_ ("Make moves, and show the cube"),
      .details = N_ ("R, U, F, D, L and B turn a face clockwise, R' anticlockwise and R2 twice. Rw "
                     "or r turns two layers, 3Rw three, 2R the second alone and 2-3Rw the second "
                     "and third. M, E and S turn the middle layer, m, e and s all inner layers, "
                     "and x, y and z the whole cube. (R U)3 repeats."),
      .options = apply_options,
      .usages = apply_usages,
  },
  {
      .name = "scramble",
      .title = N_ ("Scramble"),
      .summary = N_ ("Mix a cube"),
      .details = N_ ("No move cancels or merges with another. With no depth, every state of a "
                     "2×2×2 or 3×3×3 is equally likely, and a larger cube gets many random moves."),
      .flags = PONDER_ACTION_DRAWS_SEED,
      .options = scramble_options,
      .usages = scramble_usages,
  },
  {
      .name = "count",
      .title = N_ ("Count states"),
      .summary = N_ ("Count the states at each distance from solved"),
      .details = N_ ("A cube that is only held another way is the same state. On a 3×3×3 each "
                     "further move takes about 13 times as long."),
      .options = count_options,
      .metrics = count_metrics,
      .scalars = count_scalars,
      .usages = count_usages,
  },
  PONDER_CUBE_LEARNING_ACTIONS,
  PONDER_CHECK_ACTION (
      &actions[0], ponder_check_options, solve_metrics, ponder_check_cost_scalars,
      "short.txt --answer short-answer.txt", "--scramble \"R U F\" --max-length 3",
      N_ ("The answer is moves, in either notation; for several cubes, a line for each. Any that "
          "solve the cube are correct, unless they are more than --max-length.")),
  { 0 },
};

const PonderModule ponder_cube_module = {
  .name = "cube",
  .title = N_ ("Cube"),
  .summary = N_ ("Rubik’s cube of any size, from breadth-first search to Kociemba’s method"),
  .actions = actions,
  .word_step = ponder_cube_word_step,
  .draws_in_colour = TRUE,
};
