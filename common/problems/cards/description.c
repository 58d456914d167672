#include "common/problems/cards/description.h"

#include "common/problems/cards/deal.h"
#include "common/protocol/check.h"
#include "common/protocol/path-search.h"

static const PonderChoice goals[] = {
  [PONDER_CARDS_SPLIT] = { "split", N_ ("Colours may be split"),
                           N_ ("Each column is of one colour, and descends.") },
  [PONDER_CARDS_WHOLE] = { "whole", N_ ("One column a colour"),
                           N_ ("Each colour lies in one column of its own, which descends.") },
  { 0 },
};

static const PonderChoice heuristics[] = {
  [PONDER_CARDS_MISPLACED] = { "misplaced", N_ ("Misplaced cards"),
                               N_ ("The number of cards that must move at least once.") },
  [PONDER_CARDS_BEST] = { "best", N_ ("Pattern database"),
                          N_ ("The moves that the game needs with its colours erased, or the "
                              "misplaced cards if they are more.") },
  { 0 },
};

static const PonderOption solve_options[] = {
  { .name = "file",
    .type = PONDER_OPTION_INPUT,
    .flags = PONDER_OPTION_REQUIRED,
    .label = N_ ("Deal"),
    .help = N_ ("A line “K M N”, and then the cards of each column") },
  PONDER_PATH_ALGORITHM_OPTION,
  { .name = "goal",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Goal"),
    .help = N_ ("What counts as sorted"),
    .fallback = "split",
    .choices = goals },
  { .name = "heuristic",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Heuristic"),
    .help = N_ ("How to estimate the moves left"),
    .fallback = "best",
    .choices = heuristics,
    .only_with = "algorithm=astar|idastar" },
  { .name = "start_depth",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("First depth limit"),
    .placeholder = "D",
    .help = N_ ("The first depth limit; above the fewest moves, the answer may be longer"),
    .fallback = "0",
    .minimum = 0,
    .maximum = 100000,
    .only_with = "algorithm=ids" },
  PONDER_PATH_STEPS_OPTION,
  { 0 },
};

static const PonderFigure solve_metrics[] = {
  PONDER_PATH_METRICS,
  { "patterns", N_ ("Patterns") },
  { 0 },
};

static const PonderFigure solve_scalars[] = {
  PONDER_PATH_SCALARS,
  { "patterns", N_ ("Patterns") },
  { 0 },
};

static const PonderExample solve_examples[] = {
  { "shuffled", N_ ("Three colours, shuffled"), "shuffled.txt" },
  { "tiny", N_ ("Small enough to trace by hand"), "tiny.txt" },
  { "hanoi", N_ ("The Tower of Hanoi in disguise"), "hanoi.txt --goal whole" },
  { "stuck", N_ ("A deal with no solution"), "stuck.txt" },
  { "four-colours", N_ ("Four colours, each in one column"), "four-colours.txt --goal whole" },
  { 0 },
};

static const PonderUsage solve_usages[] = {
  { N_ ("The fewest moves for your own deal"), "deal.txt" },
  { N_ ("Each colour in one column, by iterative deepening"),
    "deal.txt --goal whole --algorithm ids" },
  { N_ ("Breadth-first search, step by step"), "--example tiny --algorithm bfs --trace" },
  { N_ ("A* on a bundled deal"), "--example shuffled" },
  { 0 },
};

static const PonderOption generate_options[] = {
  { .name = "columns",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Columns"),
    .placeholder = "K",
    .help = N_ ("The number of columns; at least as many as colours"),
    .fallback = "5",
    .minimum = 1,
    .maximum = PONDER_DEAL_MAX_COLUMNS },
  { .name = "colours",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Colours"),
    .placeholder = "M",
    .help = N_ ("The number of colours"),
    .fallback = "3",
    .minimum = 1,
    .maximum = sizeof PONDER_CARDS_COLOURS - 1 },
  { .name = "cards",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Cards of each colour"),
    .placeholder = "N",
    .help = N_ ("The number of cards of each colour"),
    .fallback = "4",
    .minimum = 1,
    .maximum = PONDER_DEAL_MAX_CARDS },
  { 0 },
};

static const PonderFigure generate_scalars[] = {
  { "misplaced", N_ ("Misplaced cards") },
  { 0 },
};

static const PonderUsage generate_usages[] = {
  { N_ ("An exercise, saved in a file"), "--columns 5 --colours 3 --cards 5 --output deal.txt" },
  { N_ ("A small deal"), "--columns 4 --colours 2 --cards 4" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "solve",
      .summary = N_ ("Sort the cards in the fewest moves"),
      .details = N_ ("The first line is “K M N”: the columns, the colours, and the cards of each "
                     "colour. Then comes a line for each column, bottom card first, such as “5g 5r "
                     "4y”, or “#” for an empty one. A move takes a column’s top card to an empty "
                     "column, or onto a greater number of any colour. Columns count from 1."),
      .options = solve_options,
      .metrics = solve_metrics,
      .scalars = solve_scalars,
      .examples = solve_examples,
      .usages = solve_usages,
  },
  {
      .name = "generate",
      .summary = N_ ("Deal a game that can be solved"),
      .details =
          N_ ("The deal is a whole deck, made by playing backwards from the sorted cards, so "
              "it can be solved for either goal."),
      .flags = PONDER_ACTION_DRAWS_SEED,
      .options = generate_options,
      .scalars = generate_scalars,
      .usages = generate_usages,
  },
  PONDER_CHECK_ACTION (
      &actions[0], ponder_check_options, solve_metrics, ponder_check_cost_scalars,
      "tiny.txt --answer tiny-answer.txt", "deal.txt",
      N_ ("The answer is lines such as “3 => 2”, with columns from 1, or “no solution”. It must "
          "have the fewest moves.")),
  { 0 },
};

static guint
count_of (PonderStep step, const char *key)
{
  return (guint) ponder_step_integer (step, key);
}

static void
word_move (PonderStep step, GString *words)
{
  const char *card = ponder_step_string (step, "card"), *onto = ponder_step_string (step, "onto");

  if (*onto == '\0')
    g_string_append_printf (words,
                            _ ("Move %u of %u takes %s from column %u to the empty column %u."),
                            count_of (step, "move"), count_of (step, "depth"), card,
                            count_of (step, "from"), count_of (step, "to"));
  else
    g_string_append_printf (words,
                            _ ("Move %u of %u takes %s from column %u onto %s in column %u."),
                            count_of (step, "move"), count_of (step, "depth"), card,
                            count_of (step, "from"), onto, count_of (step, "to"));
  if (count_of (step, "move") == count_of (step, "depth"))
    g_string_append (g_string_append_c (words, ' '), _ ("The cards are sorted."));
}

static void
word_step (PonderStep step, GString *words)
{
  guint depth = count_of (step, "depth");

  if (ponder_path_word_step (step, words))
    return;
  if (ponder_step_is (step, "move"))
    word_move (step, words);
  else if (ponder_step_is (step, "deal"))
    g_string_append_printf (words,
                            ngettext ("From the deal, the solution takes %u move.",
                                      "From the deal, the solution takes %u moves.", depth),
                            depth);
  else
    g_string_append (words, _ ("No position is left to try, so there is no solution."));
}

static void
show_step (PonderStep step, GString *lines)
{
  g_string_append_printf (lines, "    %s\n", ponder_step_string (step, "table"));
}

const PonderModule ponder_cards_module = {
  .name = "cards",
  .title = N_ ("Cards"),
  .summary = N_ ("A card-sorting game, by breadth-first search, iterative deepening, A* and IDA*"),
  .actions = actions,
  .word_step = word_step,
  .show_step = show_step,
  .largest_input = 16,
};
