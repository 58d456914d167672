#include "common/problems/sudoku/description.h"

#include "common/problems/sudoku/steps.h"
#include "common/problems/sudoku/sudoku.h"
#include "common/protocol/backtracking.h"
#include "common/protocol/check.h"

static const PonderChoice algorithms[] = {
  [PONDER_SUDOKU_AUTO] = { "auto", N_ ("Auto"),
                           N_ ("The fastest way, or backtracking when its steps or its options are "
                               "asked for.") },
  [PONDER_SUDOKU_BACKTRACKING] = { "backtracking", N_ ("Backtracking"),
                                   N_ ("Backtracking fills one number or colour at a time, prunes "
                                       "what that rules out, and takes it back at a dead end.") },
  [PONDER_SUDOKU_SAT] = { "sat", N_ ("SAT"),
                          N_ ("The rules become clauses for the SAT solver CaDiCaL, which learns "
                              "from each dead end. It has no steps to show.") },
  { 0 },
};

#define SEARCH_OPTIONS                                                                             \
  { .name = "file",                                                                                \
    .type = PONDER_OPTION_INPUT,                                                                   \
    .flags = PONDER_OPTION_REQUIRED,                                                               \
    .label = N_ ("Puzzle"),                                                                        \
    .help = N_ ("The colours, and a grid of cells such as 1#, *b and 12r; or ordinary sudokus") }, \
      { .name = "algorithm",                                                                       \
        .type = PONDER_OPTION_CHOICE,                                                              \
        .label = N_ ("Algorithm"),                                                                 \
        .help = N_ ("How to search"),                                                              \
        .fallback = "auto",                                                                        \
        .choices = algorithms },                                                                   \
      PONDER_BACKTRACKING_OPTIONS ("algorithm=auto|backtracking")

static const PonderOption solve_options[] = {
  SEARCH_OPTIONS,
  { 0 },
};

static const PonderOption count_options[] = {
  SEARCH_OPTIONS,
  { .name = "limit",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Limit"),
    .help = N_ ("Stop at this many solutions; by default count them all"),
    .minimum = 1,
    .maximum = PONDER_SUDOKU_MAX_COUNT },
  { 0 },
};

static const PonderOption generate_options[] = {
  { .name = "size",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Size"),
    .help = N_ ("The number of rows and of columns"),
    .fallback = "5",
    .minimum = 1,
    .maximum = PONDER_SUDOKU_MAX_SIZE },
  { .name = "colours",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Colours"),
    .help = N_ ("The number of colours"),
    .fallback = "5",
    .minimum = 1,
    .maximum = PONDER_SUDOKU_MAX_COLOURS },
  { 0 },
};

static const PonderFigure solve_metrics[] = {
  { "assignments", N_ ("Assignments") },
  { "backtracks", N_ ("Backtracks") },
  { "depth", N_ ("Depth"), PONDER_FIGURE_CHARTED },
  { "puzzles", N_ ("Puzzles") },
  { 0 },
};

static const PonderFigure count_metrics[] = {
  { "assignments", N_ ("Assignments") },
  { "backtracks", N_ ("Backtracks") },
  { "depth", N_ ("Depth") },
  { "count", N_ ("Solutions"), PONDER_FIGURE_CHARTED },
  { "puzzles", N_ ("Puzzles") },
  { 0 },
};

static const PonderFigure solve_scalars[] = {
  { "assignments", N_ ("Assignments"), PONDER_FIGURE_COMPARED },
  { "backtracks", N_ ("Backtracks"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderFigure count_scalars[] = {
  { "count", N_ ("Solutions"), PONDER_FIGURE_COMPARED },
  { "assignments", N_ ("Assignments"), PONDER_FIGURE_COMPARED },
  { "backtracks", N_ ("Backtracks") },
  { 0 },
};

static const PonderFigure generate_figures[] = {
  { "clues", N_ ("Clues"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderExample examples[] = {
  { "five", N_ ("Five by five"), "five.txt" },
  { "three", N_ ("Small enough to trace by hand"), "three.txt" },
  { "nine", N_ ("Nine by nine"), "nine.txt" },
  { "ordinary", N_ ("An ordinary sudoku, with boxes"), "ordinary.txt" },
  { "sixteen", N_ ("Sixteen by sixteen, by SAT"), "sixteen.txt --algorithm sat" },
  { 0 },
};

static const PonderUsage solve_usages[] = {
  { N_ ("Solve your own puzzle"), "puzzle.txt" },
  { N_ ("Backtracking with forward checking, MRV and degree, step by step"),
    "--example three --algorithm backtracking --trace" },
  { N_ ("A bundled puzzle"), "--example nine" },
  { 0 },
};

static const PonderUsage count_usages[] = {
  { N_ ("Whether your puzzle has exactly one solution"), "puzzle.txt --limit 2" },
  { N_ ("Count by the textbook’s backtracking"), "--example three --algorithm backtracking" },
  { N_ ("The solutions of a bundled puzzle"), "--example three" },
  { 0 },
};

static const PonderUsage generate_usages[] = {
  { N_ ("An exercise in a file"), "--size 9 --colours 5 --output puzzle.txt" },
  { N_ ("A small puzzle on the terminal"), "--size 4 --colours 3" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "solve",
      .title = N_ ("Solve"),
      .summary = N_ ("Give every cell a number and a colour"),
      .details = N_ ("The first line is the number of colours and the size, N. The second lists "
                     "the colours, highest priority first. Then come N rows of cells such as 1#, "
                     "*b and 12r, where * is no number and # no colour. Each number from 1 to N "
                     "stands once in each row and column. Of two cells that share a side, the "
                     "greater number has the colour of higher priority. An ordinary sudoku is 81 "
                     "characters on a line, or nine rows of nine, with 0 or . for a blank, and a "
                     "file may hold many."),
      .options = solve_options,
      .metrics = solve_metrics,
      .scalars = solve_scalars,
      .examples = examples,
      .usages = solve_usages,
  },
  {
      .name = "count",
      .title = N_ ("Count solutions"),
      .summary = N_ ("Count a puzzle’s solutions"),
      .details = N_ ("The file is as for solve. Solutions differ if any number or colour does."),
      .options = count_options,
      .metrics = count_metrics,
      .scalars = count_scalars,
      .examples = examples,
      .usages = count_usages,
  },
  {
      .name = "generate",
      .title = N_ ("Generate"),
      .summary = N_ ("Make a puzzle with exactly one solution"),
      .details = N_ ("Numbers and colours are taken off a random solution for as long as a short "
                     "search can prove that no other fits. An odd size needs three colours, and an "
                     "even size two."),
      .flags = PONDER_ACTION_DRAWS_SEED,
      .options = generate_options,
      .metrics = generate_figures,
      .scalars = generate_figures,
      .usages = generate_usages,
  },
  PONDER_CHECK_ACTION (
      &actions[0], ponder_check_options, solve_metrics, ponder_check_scalars,
      "three.txt --answer three-answer.txt", "puzzle.txt",
      N_ ("The answer is the filled grid, or “no solution”. Any grid that keeps the clues and the"
          " rules is correct. A file of many ordinary sudokus takes an answer for each, in "
          "order.")),
  { 0 },
};

const PonderModule ponder_sudoku_module = {
  .name = "sudoku",
  .title = N_ ("Sudoku"),
  .summary = N_ ("Colourful and ordinary sudoku, by backtracking with inference, and by SAT"),
  .actions = actions,
  .word_step = ponder_sudoku_word_step,
  .show_step = ponder_sudoku_show_step,
  .largest_input = 128,
};
