#include "common/problems/csp/description.h"

#include "common/problems/csp/steps.h"
#include "common/protocol/backtracking.h"
#include "common/protocol/check.h"

static const PonderChoice value_orders[] = {
  [PONDER_CSP_AS_LISTED] = { "file", N_ ("As in the file"),
                             N_ ("Values are tried as they are listed.") },
  [PONDER_CSP_LCV] = { "lcv", N_ ("Least constraining"),
                       N_ ("The value that rules out the fewest of its neighbours’ values is tried "
                           "first.") },
  { 0 },
};

/* clang-format off */
#define FILE_OPTION                                                                                \
  { .name = "file",                                                                                \
    .type = PONDER_OPTION_INPUT,                                                                   \
    .flags = PONDER_OPTION_REQUIRED,                                                               \
    .label = N_ ("Problem"),                                                                       \
    .help = N_ ("The variables and the constraints, one a line") }

#define SEARCH_OPTIONS                                                                             \
  FILE_OPTION,                                                                                     \
  PONDER_BACKTRACKING_OPTIONS (NULL),                                                              \
  { .name = "values",                                                                              \
    .type = PONDER_OPTION_CHOICE,                                                                  \
    .label = N_ ("Values"),                                                                        \
    .help = N_ ("The order in which a variable’s values are tried"),                               \
    .fallback = "file",                                                                            \
    .choices = value_orders }
/* clang-format on */

static const PonderOption solve_options[] = { SEARCH_OPTIONS, { 0 } };
static const PonderOption propagate_options[] = { FILE_OPTION, { 0 } };

static const PonderOption count_options[] = {
  SEARCH_OPTIONS,
  { .name = "limit",
    .type = PONDER_OPTION_INTEGER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Limit"),
    .help = N_ ("Stop at this many solutions; by default count them all"),
    .minimum = 1,
    .maximum = 1e15 },
  { 0 },
};

static const PonderFigure search_metrics[] = {
  { "assignments", N_ ("Assignments") },
  { "depth", N_ ("Variables assigned"), PONDER_FIGURE_CHARTED },
  { "count", N_ ("Solutions") },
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
  { 0 },
};

static const PonderFigure propagate_figures[] = {
  { "revisions", N_ ("Revisions"), PONDER_FIGURE_COMPARED },
  { "pruned", N_ ("Pruned"), PONDER_FIGURE_CHARTED | PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderExample examples[] = {
  { "australia", N_ ("Colouring Australia"), "australia.txt" },
  { "timetable", N_ ("Five talks in four slots"), "timetable.txt" },
  { "queens", N_ ("Four queens, by allowed pairs"), "queens.txt" },
  { 0 },
};

static const PonderUsage solve_usages[] = {
  { N_ ("Your own problem, with arc consistency and the least constraining value"),
    "problem.txt --inference arc-consistency --values lcv" },
  { N_ ("Plain backtracking, step by step"),
    "--example queens --inference none --order static --trace" },
  { N_ ("Colour Australia"), "--example australia" },
  { 0 },
};

static const PonderUsage count_usages[] = {
  { N_ ("Whether your own problem has just one solution"), "problem.txt --limit 2" },
  { N_ ("The 18 colourings of Australia"), "--example australia" },
  { 0 },
};

static const PonderUsage propagate_usages[] = {
  { N_ ("Each arc that AC-3 revises"), "problem.txt --trace" },
  { N_ ("What AC-3 leaves of a timetable"), "--example timetable" },
  { 0 },
};

#define FORMAT                                                                                                 \
  N_ ("The lines are “var A B C : 1 2 3”, with whole numbers or words; “A != B” or “A < 3”, with " \
      "any of = != < <= > >=; “alldiff A B C”; and “allow A B : 1,2 2,3” for any other relation. "     \
      "Each line is an arc of its own, and alldiff is one for each pair. “#” starts a comment.")

static const PonderAction actions[] = {
  {
      .name = "solve",
      .title = N_ ("Solve"),
      .summary = N_ ("Find one solution by backtracking"),
      .details = FORMAT,
      .options = solve_options,
      .metrics = search_metrics,
      .scalars = solve_scalars,
      .examples = examples,
      .usages = solve_usages,
  },
  {
      .name = "count",
      .title = N_ ("Count solutions"),
      .summary = N_ ("Count the solutions"),
      .details = FORMAT,
      .options = count_options,
      .metrics = search_metrics,
      .scalars = count_scalars,
      .examples = examples,
      .usages = count_usages,
  },
  {
      .name = "propagate",
      .title = N_ ("Propagate with AC-3"),
      .summary = N_ ("Make the domains arc consistent, with AC-3"),
      .details = FORMAT,
      .options = propagate_options,
      .metrics = propagate_figures,
      .scalars = propagate_figures,
      .examples = examples,
      .usages = propagate_usages,
  },
  PONDER_CHECK_ACTION (
      &actions[0], ponder_check_options, search_metrics, ponder_check_scalars,
      "australia.txt --answer australia-answer.txt", "problem.txt",
      N_ ("The answer is a variable and its value on each line, such as “WA = red”, or “no "
          "solution”. Any assignment that keeps the constraints is correct.")),
  { 0 },
};

const PonderModule ponder_csp_module = {
  .name = "csp",
  .title = N_ ("CSP"),
  .summary = N_ ("Your own constraint problem, by backtracking and AC-3"),
  .actions = actions,
  .word_step = ponder_csp_word_step,
  .show_step = ponder_csp_show_step,
};
