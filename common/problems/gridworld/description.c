#include "common/problems/gridworld/description.h"

#include <math.h>

#include "common/problems/gridworld/rules.h"
#include "common/problems/gridworld/wording.h"
#include "common/protocol/check.h"

#define SUM_TOLERANCE 1e-9
#define LEARNING "algorithm=q-learning"

/* One number is the chance of a slip, which goes right or left alike. */
static void
spell_out_noise (JsonArray *noise)
{
  double slip = json_array_get_double_element (noise, 0), ahead;

  slip /= slip > 1 ? 100 : 1;
  ponder_parse_number (ponder_number_rounded (1 - slip, 15).text, -1, &ahead);
  json_node_set_double (json_array_get_element (noise, 0), ahead);
  json_array_add_double_element (noise, slip / 2);
  json_array_add_double_element (noise, slip / 2);
  json_array_add_double_element (noise, 0);
}

/* Percentages become fractions. */
static gboolean
check_noise (JsonNode *value, GError **error)
{
  JsonArray *noise = json_node_get_array (value);
  double sum = 0;

  if (json_array_get_length (noise) == 1)
    spell_out_noise (noise);
  if (json_array_get_length (noise) != PONDER_GRID_N_SLIPS)
    return ponder_fail (
        error, PONDER_ERROR_USAGE,
        _ ("give the chance of a slip, or four chances: ahead, right, left and back"));
  for (guint i = 0; i < PONDER_GRID_N_SLIPS; i++)
    sum += json_array_get_double_element (noise, i);

  double whole = sum > 10 ? 100 : 1;
  if (fabs (sum / whole - 1) > SUM_TOLERANCE)
    return ponder_fail (
        error, PONDER_ERROR_USAGE,
        _ ("the chances add up to %s, and not to 1 or 100. A third can be typed 1/3"),
        ponder_number_rounded (sum, 12).text);
  for (guint i = 0; i < PONDER_GRID_N_SLIPS; i++)
    json_node_set_double (json_array_get_element (noise, i),
                          json_array_get_double_element (noise, i) / whole);
  return TRUE;
}

static const PonderChoice algorithms[] = {
  [PONDER_GRID_VALUE_ITERATION] = { "value-iteration", N_ ("Value iteration"),
                                    N_ ("Each sweep gives every cell the value of its best action, "
                                        "one step ahead.") },
  [PONDER_GRID_POLICY_ITERATION] = { "policy-iteration", N_ ("Policy iteration"),
                                     N_ ("Works out what the arrows are worth, turns those that "
                                         "can do better, and repeats.") },
  [PONDER_GRID_Q_LEARNING] = { "q-learning", N_ ("Q-learning"),
                               N_ ("Knows no rules, and learns each action’s value from the moves "
                                   "that it tries.") },
  { 0 },
};

static const PonderChoice terminals[] = {
  [PONDER_GRID_TERMINALS_FIXED] = { "fixed", N_ ("At their rewards"),
                                    N_ ("A terminal has its value before the first sweep.") },
  [PONDER_GRID_TERMINALS_ZERO] = { "zero", N_ ("At zero"),
                                   N_ ("A terminal takes its value in the first sweep, as in "
                                       "Berkeley’s CS188.") },
  { 0 },
};

/* `simulate` takes what `solve` does. */
/* clang-format off */
#define SOLVING_OPTIONS                                                                            \
  { .name = "file",                                                                                \
    .type = PONDER_OPTION_INPUT,                                                                   \
    .flags = PONDER_OPTION_REQUIRED,                                                               \
    .label = N_ ("Grid"),                                                                          \
    .help = N_ ("A table of 0 (open), “-” (wall) and the terminals’ rewards, or a FrozenLake") },  \
  { .name = "algorithm",                                                                           \
    .type = PONDER_OPTION_CHOICE,                                                                  \
    .label = N_ ("Algorithm"),                                                                     \
    .help = N_ ("How to find the values"),                                                         \
    .fallback = "value-iteration",                                                                 \
    .choices = algorithms },                                                                       \
  { .name = "discount",                                                                            \
    .type = PONDER_OPTION_NUMBER,                                                                  \
    .label = N_ ("Discount"),                                                                      \
    .help = N_ ("What a reward is worth one step later, from 0 to 1"),                             \
    .fallback = "0.9",                                                                             \
    .maximum = 1 },                                                                                \
  { .name = "living_reward",                                                                       \
    .type = PONDER_OPTION_NUMBER,                                                                  \
    .label = N_ ("Living reward"),                                                                 \
    .help = N_ ("The reward for each move; by default -0.01, and 0 on a lake"),                    \
    .minimum = -PONDER_GRID_MAX_REWARD,                                                            \
    .maximum = PONDER_GRID_MAX_REWARD },                                                           \
  { .name = "noise",                                                                               \
    .type = PONDER_OPTION_NUMBERS,                                                                 \
    .label = N_ ("Noise"),                                                                         \
    .placeholder = "A,R,L,B",                                                                      \
    .help = N_ ("The chances of going ahead, right, left and back, as fractions or percentages. "  \
                "0.2 alone means 0.8,0.1,0.1,0. By default 0.6,0.15,0.1,0.15, and "                \
                "1/3,1/3,1/3,0 on a lake"),                                                        \
    .maximum = 100,                                                                                \
    .check = check_noise },                                                                        \
  { .name = "iterations",                                                                          \
    .type = PONDER_OPTION_INTEGER,                                                                 \
    .flags = PONDER_OPTION_ADVANCED,                                                               \
    .label = N_ ("Iterations"),                                                                    \
    .help = N_ ("Do exactly this many sweeps, or at most this many rounds of policy iteration"),   \
    .maximum = 1e12,                                                                               \
    .only_with = "algorithm=value-iteration|policy-iteration" },                                   \
  { .name = "terminals",                                                                           \
    .type = PONDER_OPTION_CHOICE,                                                                  \
    .flags = PONDER_OPTION_ADVANCED,                                                               \
    .label = N_ ("Terminals start"),                                                               \
    .help = N_ ("What terminals are worth before the first sweep"),                                \
    .fallback = "fixed",                                                                           \
    .choices = terminals,                                                                          \
    .only_with = "algorithm=value-iteration" },                                                    \
  { .name = "tolerance",                                                                           \
    .type = PONDER_OPTION_NUMBER,                                                                  \
    .flags = PONDER_OPTION_ADVANCED,                                                               \
    .label = N_ ("Tolerance"),                                                                     \
    .help = N_ ("Stop when every value is provably this close to the optimum"),                    \
    .fallback = "1e-6",                                                                            \
    .minimum = 1e-15,                                                                              \
    .maximum = 1e15 },                                                                             \
  { .name = "exploration",                                                                         \
    .type = PONDER_OPTION_NUMBER,                                                                  \
    .flags = PONDER_OPTION_ADVANCED,                                                               \
    .label = N_ ("Exploration"),                                                                   \
    .help = N_ ("The chance that a learning agent tries an action at random"),                     \
    .fallback = "0.2",                                                                             \
    .maximum = 1,                                                                                  \
    .only_with = LEARNING },                                                                       \
  { .name = "learning_rate",                                                                       \
    .type = PONDER_OPTION_NUMBER,                                                                  \
    .flags = PONDER_OPTION_ADVANCED,                                                               \
    .label = N_ ("Learning rate"),                                                                 \
    .help = N_ ("A constant rate; by default it falls from 1 as an action is tried more often"),   \
    .maximum = 1,                                                                                  \
    .only_with = LEARNING }

#define EPISODES_OPTION(its_name, its_label, its_help, its_condition)                              \
  { .name = (its_name),                                                                            \
    .type = PONDER_OPTION_INTEGER,                                                                 \
    .label = (its_label),                                                                          \
    .help = (its_help),                                                                            \
    .fallback = "10000",                                                                           \
    .minimum = 1,                                                                                  \
    .maximum = 1e12,                                                                               \
    .only_with = (its_condition) }

#define EPISODE_OPTIONS(from_help, limit_help, condition)                                          \
  { .name = "from",                                                                                \
    .type = PONDER_OPTION_CELL,                                                                    \
    .flags = PONDER_OPTION_ADVANCED,                                                               \
    .label = N_ ("From"),                                                                          \
    .help = (from_help),                                                                           \
    .only_with = (condition) },                                                                    \
  { .name = "max_moves",                                                                           \
    .type = PONDER_OPTION_INTEGER,                                                                 \
    .flags = PONDER_OPTION_ADVANCED,                                                               \
    .label = N_ ("Longest episode"),                                                               \
    .help = (limit_help),                                                                          \
    .minimum = 1,                                                                                  \
    .maximum = 1e12,                                                                               \
    .only_with = (condition) },                                                                    \
  { .name = "traced_episodes",                                                                     \
    .type = PONDER_OPTION_INTEGER,                                                                 \
    .flags = PONDER_OPTION_ADVANCED,                                                               \
    .label = N_ ("Traced episodes"),                                                               \
    .help = N_ ("How many of the first episodes a trace shows move by move"),                      \
    .fallback = "5",                                                                               \
    .maximum = 1e6,                                                                                \
    .only_with = (condition) }
/* clang-format on */

static const PonderOption solve_options[] = {
  SOLVING_OPTIONS,
  EPISODES_OPTION ("episodes", N_ ("Episodes"), N_ ("How many episodes to learn from"), LEARNING),
  EPISODE_OPTIONS (N_ ("Where each episode starts; by default in an open cell drawn at random"),
                   N_ ("Cut an episode off after this many moves; by default 1000"), LEARNING),
  { 0 },
};

static const PonderOption simulate_options[] = {
  SOLVING_OPTIONS,
  EPISODES_OPTION ("training_episodes", N_ ("Training episodes"),
                   N_ ("How many episodes to learn the policy from"), LEARNING),
  EPISODES_OPTION ("episodes", N_ ("Episodes"), N_ ("How many episodes to simulate"), NULL),
  EPISODE_OPTIONS (
      N_ ("Where each episode starts; by default at the S, or else at the bottom left"),
      N_ ("Cut an episode off after this many moves; by default never"), NULL),
  { 0 },
};

static const PonderOption generate_options[] = {
  { .name = "rows",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Rows"),
    .help = N_ ("The height of the grid"),
    .fallback = "10",
    .minimum = 1,
    .maximum = PONDER_GRID_MAX_SIDE },
  { .name = "columns",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Columns"),
    .help = N_ ("The width of the grid"),
    .fallback = "10",
    .minimum = 1,
    .maximum = PONDER_GRID_MAX_SIDE },
  { .name = "walls",
    .type = PONDER_OPTION_NUMBER,
    .label = N_ ("Walls"),
    .placeholder = "SHARE",
    .help = N_ ("The share of the cells that are walls"),
    .fallback = "0.15",
    .maximum = 1 },
  { .name = "goals",
    .type = PONDER_OPTION_NUMBER,
    .label = N_ ("Goals"),
    .placeholder = "SHARE",
    .help = N_ ("The share that are terminals worth 1 to 10; there is always one"),
    .fallback = "0.02",
    .maximum = 1 },
  { .name = "pits",
    .type = PONDER_OPTION_NUMBER,
    .label = N_ ("Pits"),
    .placeholder = "SHARE",
    .help = N_ ("The share that are terminals worth -1 to -10"),
    .fallback = "0.04",
    .maximum = 1 },
  { 0 },
};

/* Each algorithm streams one of the first three, and is charted against it. */
static const PonderFigure metrics[] = {
  { "episode", N_ ("Episode") },
  { "round", N_ ("Round") },
  { "sweep", N_ ("Sweep") },
  { "residual", N_ ("Residual"), PONDER_FIGURE_CHARTED | PONDER_FIGURE_LOGARITHMIC },
  { "changed", N_ ("Arrows turned"), PONDER_FIGURE_CHARTED },
  { "distance", N_ ("Distance from V*"), PONDER_FIGURE_CHARTED | PONDER_FIGURE_LOGARITHMIC },
  { "mean_return", N_ ("Mean return"), PONDER_FIGURE_CHARTED },
  { 0 },
};

static const PonderFigure solve_scalars[] = {
  { "iterations", N_ ("Iterations"), PONDER_FIGURE_COMPARED },
  { "residual", N_ ("Residual") },
  { "distance", N_ ("Distance from V*") },
  { 0 },
};

static const PonderFigure simulate_scalars[] = {
  { "mean_return", N_ ("Mean return"), PONDER_FIGURE_COMPARED },
  { "standard_error", N_ ("Standard error") },
  { "value", N_ ("Value of the start") },
  { "mean_moves", N_ ("Mean moves") },
  { 0 },
};

static const PonderFigure generate_scalars[] = {
  { "walls", N_ ("Walls") },
  { "goals", N_ ("Goals") },
  { "pits", N_ ("Pits") },
  { 0 },
};

static const PonderExample examples[] = {
  { "garden", N_ ("A garden with two exits and some pits"), "garden.csv" },
  { "textbook", N_ ("The 4×3 world, with a discount of 0.9"),
    "textbook.csv --noise 0.8,0.1,0.1,0 --living-reward 0" },
  { "undiscounted", N_ ("The 4×3 world, with no discount"),
    "textbook.csv --noise 0.8,0.1,0.1,0 --living-reward -0.04 --discount 1" },
  { "berkeley", N_ ("The 4×3 world after two sweeps, as in CS188"),
    "textbook.csv --noise 0.2 --living-reward 0 --terminals zero --iterations 2" },
  { "cliff", N_ ("A walk along a cliff"), "cliff.csv --noise 0.8,0.1,0.1,0 --discount 0.95" },
  { "lake", N_ ("FrozenLake, 4×4"), "lake.txt --discount 0.99" },
  { "large-lake", N_ ("FrozenLake, 8×8"), "large-lake.txt --discount 0.99" },
  { 0 },
};

static const PonderUsage solve_usages[] = {
  { N_ ("A hundred sweeps of your own grid, saved as CSV"),
    "grid.csv --iterations 100 --output values.csv" },
  { N_ ("The first sweeps of value iteration, one by one"),
    "--example textbook --iterations 3 --trace" },
  { N_ ("Each round of policy iteration, with no discount"),
    "--example undiscounted --algorithm policy-iteration --trace" },
  { N_ ("Learn FrozenLake from experience"),
    "--example lake --algorithm q-learning --episodes 100000" },
  { N_ ("The optimal values and policy of a bundled grid"), "--example garden" },
  { 0 },
};

static const PonderUsage simulate_usages[] = {
  { N_ ("The return from one cell of your own grid"), "grid.csv --from 2,0 --episodes 100000" },
  { N_ ("One episode, move by move"), "--example textbook --episodes 1 --trace" },
  { N_ ("The mean return beside the value of the start"), "--example garden" },
  { 0 },
};

static const PonderUsage generate_usages[] = {
  { N_ ("A million cells with few terminals"),
    "--rows 1000 --columns 1000 --goals 0.01% --pits 0.1% --output large.csv" },
  { N_ ("A small world for an exercise"), "--rows 6 --columns 8 --output world.csv" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "solve",
      .summary = N_ ("Find each cell’s value, and the best move from it"),
      .details =
          N_ ("In the file 0, _ and S are open cells, - and # are walls, ~3 is an open cell that "
              "pays 3 in place of the living reward, and any other number is a "
              "terminal cell that keeps that value. Open cells start at 0, and each sweep "
              "sets all of them at once to V = living reward + discount × max Σ P·V. A wall "
              "or the edge leaves the agent in place. A map of S, F, H and G is a FrozenLake: "
              "its goal pays 1 on entry, and its terminals are worth 0. --output writes the "
              "values as CSV."),
      .flags = PONDER_ACTION_PARALLEL,
      .options = solve_options,
      .metrics = metrics,
      .scalars = solve_scalars,
      .examples = examples,
      .usages = solve_usages,
  },
  {
      .name = "simulate",
      .summary = N_ ("Follow the optimal policy, and measure its return"),
      .details =
          N_ ("Solves the grid as solve does, and then lets an agent follow the policy, with "
              "its moves slipping at random. The mean of the discounted returns should lie "
              "within a few standard errors of the value of the start."),
      .flags = PONDER_ACTION_PARALLEL,
      .options = simulate_options,
      .metrics = metrics,
      .scalars = simulate_scalars,
      .examples = examples,
      .usages = simulate_usages,
  },
  {
      .name = "generate",
      .summary = N_ ("Make a random grid world"),
      .details = N_ ("Every open cell can reach a terminal, so the world can be solved with no "
                     "discount too. To that end, a pocket that the walls cut off is filled in."),
      .flags = PONDER_ACTION_DRAWS_SEED | PONDER_ACTION_NEEDS_OUTPUT,
      .options = generate_options,
      .scalars = generate_scalars,
      .usages = generate_usages,
  },
  PONDER_CHECK_ACTION (
      &actions[0], ponder_check_number_options, metrics, ponder_check_scalars,
      "textbook.csv --noise 0.2 --living-reward 0 --answer textbook-answer.txt",
      "grid.csv --iterations 10",
      N_ ("The answer is the table of values, with anything or nothing for a wall. Each must be "
          "right to the digits that the table shows, or to --within. Learnt values are compared "
          "with the optimal ones.")),
  { 0 },
};

const PonderModule ponder_gridworld_module = {
  .name = "gridworld",
  .title = N_ ("Grid World"),
  .summary = N_ ("Values and policies for an agent whose moves slip, by planning or by learning"),
  .actions = actions,
  .word_step = ponder_gridworld_word_step,
  .show_step = ponder_gridworld_show_step,
};
