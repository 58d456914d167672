#include "common/problems/gridworld/description.h"

#include <math.h>

#include "common/base/words.h"
#include "common/problems/gridworld/grid.h"

#define SUM_TOLERANCE 1e-9

/* Percentages become fractions. */
static gboolean
check_noise (JsonNode *value, GError **error)
{
  JsonArray *noise = json_node_get_array (value);
  double sum = 0;

  if (json_array_get_length (noise) != PONDER_N_HEADINGS)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("give four chances: ahead, right, left and back"));
  for (guint i = 0; i < PONDER_N_HEADINGS; i++)
    sum += json_array_get_double_element (noise, i);

  double whole = sum > 10 ? 100 : 1;
  if (fabs (sum / whole - 1) > SUM_TOLERANCE)
    return ponder_fail (
        error, PONDER_ERROR_USAGE,
        _ ("the chances add up to %s, and not to 1 or 100. A third can be typed 1/3"),
        ponder_number_rounded (sum, 12).text);
  for (guint i = 0; i < PONDER_N_HEADINGS; i++)
    json_node_set_double (json_array_get_element (noise, i),
                          json_array_get_double_element (noise, i) / whole);
  return TRUE;
}

static const PonderOption solve_options[] = {
  { .name = "file",
    .type = PONDER_OPTION_INPUT,
    .flags = PONDER_OPTION_REQUIRED,
    .label = N_ ("Grid"),
    .help = N_ ("A table of 0 (open), “-” (wall), and the terminals’ rewards") },
  { .name = "discount",
    .type = PONDER_OPTION_NUMBER,
    .label = N_ ("Discount"),
    .help = N_ ("What a reward is worth one step later"),
    .fallback = "0.9",
    .maximum = 0.999999 },
  { .name = "living_reward",
    .type = PONDER_OPTION_NUMBER,
    .label = N_ ("Living reward"),
    .help = N_ ("The reward for each step in an open cell"),
    .fallback = "-0.01",
    .minimum = -PONDER_GRID_MAX_REWARD,
    .maximum = PONDER_GRID_MAX_REWARD },
  { .name = "noise",
    .type = PONDER_OPTION_NUMBERS,
    .label = N_ ("Noise"),
    .placeholder = "A,R,L,B",
    .help = N_ ("The chances of going ahead, right, left and back, as fractions or percentages"),
    .fallback = "0.6,0.15,0.1,0.15",
    .maximum = 100,
    .check = check_noise },
  { .name = "iterations",
    .type = PONDER_OPTION_INTEGER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Sweeps"),
    .help = N_ ("Do exactly this many sweeps, and ignore the tolerance"),
    .maximum = 1e12 },
  { .name = "tolerance",
    .type = PONDER_OPTION_NUMBER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Tolerance"),
    .help = N_ ("Stop when every value is provably this close to the optimum"),
    .fallback = "1e-6",
    .minimum = 1e-15,
    .maximum = 1e15 },
  { 0 },
};

static const PonderFigure solve_metrics[] = {
  { "sweep", N_ ("Sweep") },
  { "residual", N_ ("Residual"), PONDER_FIGURE_CHARTED | PONDER_FIGURE_LOGARITHMIC },
  { 0 },
};

static const PonderFigure solve_scalars[] = {
  { "iterations", N_ ("Sweeps"), PONDER_FIGURE_COMPARED },
  { "residual", N_ ("Residual") },
  { 0 },
};

static const PonderExample solve_examples[] = {
  { "garden", N_ ("A garden with two exits and some pits"), "garden.csv" },
  { "textbook", N_ ("The 4×3 world, with a discount of 0.9"),
    "textbook.csv --noise 0.8,0.1,0.1,0 --living-reward 0" },
  { "cliff", N_ ("A walk along a cliff"), "cliff.csv --noise 0.8,0.1,0.1,0 --discount 0.95" },
  { 0 },
};

static const PonderUsage solve_usages[] = {
  { N_ ("A hundred sweeps of your own grid, saved as CSV"),
    "grid.csv --iterations 100 --output values.csv" },
  { N_ ("The first sweeps of value iteration, one by one"),
    "--example textbook --iterations 3 --trace" },
  { N_ ("The optimal values and policy of a bundled grid"), "--example garden" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "solve",
      .summary = N_ ("Find each cell’s value, and the best move from it"),
      .details = N_ ("In the file 0 is an open cell, “-” is a wall, and any other number is a "
                     "terminal cell that keeps that value. Open cells start at 0, and each sweep "
                     "sets all of them at once to V = living reward + discount × max Σ P·V. A wall "
                     "or the edge leaves the agent in place. --output writes the values as CSV."),
      .options = solve_options,
      .metrics = solve_metrics,
      .scalars = solve_scalars,
      .examples = solve_examples,
      .usages = solve_usages,
  },
  { 0 },
};

void
ponder_gridworld_tabulate (const double *values, gsize n_values, gsize columns, GString *lines)
{
  double largest = 0;

  for (gsize i = 0; i < n_values; i++)
    largest = fmax (largest, fabs (values[i]));

  int decimals = largest >= 100 ? 2 : 4;
  int width = (int) strlen (ponder_number_fixed (-largest, decimals).text) + 1;
  for (gsize i = 0; i < n_values; i++)
    {
      ponder_append_padded (
          lines, isnan (values[i]) ? "-" : ponder_number_fixed (values[i], decimals).text, width);
      if ((i + 1) % columns == 0)
        g_string_append_c (lines, '\n');
    }
}

static void
word_step (PonderStep step, GString *words)
{
  if (ponder_step_is (step, "start"))
    g_string_append (words, _ ("Open cells start at 0, and terminals keep their rewards."));
  else if (ponder_step_number (step, "residual") == 0)
    g_string_append_printf (words, _ ("Sweep %s changes no value."),
                            ponder_number_grouped (ponder_step_integer (step, "sweep")).text);
  else
    g_string_append_printf (
        words,
        _ ("Sweep %s gives each open cell its best Q-value. The largest change is %s, at %s."),
        ponder_number_grouped (ponder_step_integer (step, "sweep")).text,
        ponder_number_rounded (ponder_step_number (step, "residual"), 4).text,
        ponder_cell_name (ponder_step_cell (step, "cell")).text);
}

static void
show_step (PonderStep step, GString *lines)
{
  guint count;
  const double *values = ponder_step_numbers (step, "values", &count);

  if (ponder_step_integer (step, "stride") == 1)
    ponder_gridworld_tabulate (values, count,
                               (gsize) MAX (1, ponder_step_integer (step, "columns")), lines);
}

const PonderModule ponder_gridworld_module = {
  .name = "gridworld",
  .title = N_ ("Grid World"),
  .summary = N_ ("Values and policies for an agent whose moves slip, by value iteration"),
  .actions = actions,
  .word_step = word_step,
  .show_step = show_step,
};
