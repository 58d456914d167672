#include "common/problems/queens/description.h"

#include "common/problems/queens/queens.h"
#include "common/problems/queens/steps.h"
#include "common/protocol/backtracking.h"
#include "common/protocol/check.h"
#include "common/protocol/learning.h"

static const PonderChoice algorithms[] = {
  [PONDER_QUEENS_MIN_CONFLICTS] = { "min-conflicts", N_ ("Min-conflicts"),
                                    N_ ("Min-conflicts picks an attacked queen at random, and "
                                        "moves it to a least-attacked row of its column. It "
                                        "restarts when stuck.") },
  [PONDER_QUEENS_SWAP] = { "swap", N_ ("Swap"),
                           N_ ("Sosič and Gu’s search keeps one queen in each row, and swaps the "
                               "rows of two queens whenever that leaves fewer conflicts.") },
  [PONDER_QUEENS_BACKTRACKING] = { "backtracking", N_ ("Backtracking"),
                                   N_ ("Backtracking fills an empty board a column at a time, and "
                                       "takes a queen back when another column has no safe row.") },
  [PONDER_QUEENS_GENETIC] = { "genetic", N_ ("Genetic"),
                              N_ ("A population of boards keeps its best and most varied, and "
                                  "breeds the rest from them: by swapping two queens, or by mixing "
                                  "the columns of two boards.") },
  { 0 },
};

static const PonderChoice starts[] = {
  [PONDER_QUEENS_RANDOM] = { "random", N_ ("Random"), N_ ("Each queen starts in a random row.") },
  [PONDER_QUEENS_GREEDY] = { "greedy", N_ ("Greedy"),
                             N_ ("Each queen starts in a row that those before it leave safe, if "
                                 "there is one.") },
  { 0 },
};

static const PonderOption solve_options[] = {
  { .name = "file",
    .type = PONDER_OPTION_INPUT,
    .label = N_ ("Board"),
    .help = N_ ("A starting board: a matrix of 0 and 1, with one queen in each column") },
  { .name = "size",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Size"),
    .help = N_ ("The number of queens, in place of a file"),
    .minimum = 1,
    .maximum = PONDER_QUEENS_MAX_SIZE },
  { .name = "algorithm",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Algorithm"),
    .help = N_ ("How to search"),
    .fallback = "min-conflicts",
    .choices = algorithms },
  { .name = "start",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Fresh boards"),
    .help = N_ ("How a fresh board is laid out; by default random up to 1,000 queens, and greedy "
                "above"),
    .choices = starts,
    .only_with = "algorithm=min-conflicts|swap" },
  PONDER_BACKTRACKING_OPTIONS ("algorithm=backtracking"),
  PONDER_GENETIC_OPTIONS ("algorithm=genetic", "100000", "0.5"),
  { 0 },
};

static const PonderFigure solve_metrics[] = {
  { "steps", N_ ("Steps") },
  { "conflicts", N_ ("Conflicts"), PONDER_FIGURE_CHARTED },
  { "placed", N_ ("Queens placed"), PONDER_FIGURE_CHARTED },
  PONDER_GENETIC_METRICS (0),
  { 0 },
};

static const PonderFigure solve_scalars[] = {
  { "steps", N_ ("Steps"), PONDER_FIGURE_COMPARED },
  { "restarts", N_ ("Restarts"), PONDER_FIGURE_COMPARED },
  { "backtracks", N_ ("Backtracks") },
  { "conflicts", N_ ("Conflicts") },
  { 0 },
};

static const PonderExample solve_examples[] = {
  { "eight", N_ ("Eight queens on a diagonal"), "diagonal.txt" },
  { "four", N_ ("Small enough to trace by hand"), "four.txt" },
  { "one-row", N_ ("Sixteen queens in one row"), "one-row.txt" },
  { "thousand", N_ ("A thousand queens"), "--size 1000" },
  { "million", N_ ("A million queens"), "--size 1000000" },
  { 0 },
};

static const PonderUsage solve_usages[] = {
  { N_ ("Repair your own board"), "board.txt" },
  { N_ ("Ten million queens"), "--size 10000000 --algorithm swap --output rows.txt" },
  { N_ ("The textbook’s backtracking, step by step"),
    "--size 4 --algorithm backtracking --order static --trace" },
  { N_ ("The genetic algorithm"), "--size 20 --algorithm genetic" },
  { N_ ("Min-conflicts on the usual board"), "--size 8" },
  { 0 },
};

static const PonderOption count_options[] = {
  { .name = "size",
    .type = PONDER_OPTION_INTEGER,
    .flags = PONDER_OPTION_REQUIRED,
    .label = N_ ("Size"),
    .help = N_ ("The number of queens"),
    .minimum = 1,
    .maximum = PONDER_QUEENS_MAX_COUNTED },
  { 0 },
};

static const PonderFigure count_figures[] = {
  { "count", N_ ("Solutions"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderUsage count_usages[] = {
  { N_ ("Sixteen queens, on all cores"), "--size 16" },
  { N_ ("The 92 solutions of the usual board"), "--size 8" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "solve",
      .title = N_ ("Solve"),
      .summary = N_ ("Place the queens so that none attacks another"),
      .details = N_ ("Give a starting board, or --size. The answer is each column’s row, from 0 at "
                     "the top; --output writes one a line. A conflict is a pair of queens on one "
                     "row or diagonal."),
      .options = solve_options,
      .metrics = solve_metrics,
      .scalars = solve_scalars,
      .examples = solve_examples,
      .usages = solve_usages,
  },
  {
      .name = "count",
      .title = N_ ("Count solutions"),
      .summary = N_ ("Count the solutions"),
      .details = N_ ("Rotations and reflections count as different solutions. Each further queen "
                     "takes about seven times as long."),
      .flags = PONDER_ACTION_PARALLEL,
      .options = count_options,
      .metrics = count_figures,
      .scalars = count_figures,
      .usages = count_usages,
  },
  PONDER_CHECK_ACTION (
      &actions[0], ponder_check_options, NULL, ponder_check_scalars,
      "--size 8 --answer eight-answer.txt", "--size 12",
      N_ ("The answer is each column’s row, from 0 or from 1; or a board of 0 and 1, or of dots "
          "and Q; or “no solution”. Of a starting board only the size counts.")),
  { 0 },
};

const PonderModule ponder_queens_module = {
  .name = "queens",
  .title = N_ ("Queens"),
  .summary = N_ ("N queens, by min-conflicts, swaps, backtracking and evolution"),
  .actions = actions,
  .word_step = ponder_queens_word_step,
  .show_step = ponder_queens_show_step,
  .draws_in_colour = TRUE,
};
