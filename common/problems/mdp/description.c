#include "common/problems/mdp/description.h"

#include "common/problems/mdp/steps.h"
#include "common/protocol/check.h"

static const PonderChoice algorithms[] = {
  [PONDER_MDP_VALUE_ITERATION] = { "value-iteration", N_ ("Value iteration"),
                                   N_ ("Each sweep gives every state the Q-value of its best "
                                       "action, from the values of the sweep before.") },
  [PONDER_MDP_POLICY_ITERATION] = { "policy-iteration", N_ ("Policy iteration"),
                                    N_ ("Each round works out what the policy is worth, and then "
                                        "changes it wherever another action looks better.") },
  { 0 },
};

static const PonderOption options[] = {
  { .name = "file",
    .type = PONDER_OPTION_INPUT,
    .flags = PONDER_OPTION_REQUIRED,
    .label = N_ ("Process"),
    .help = N_ ("Lines of STATE ACTION NEXT PROBABILITY REWARD") },
  { .name = "algorithm",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Algorithm"),
    .help = N_ ("How to solve"),
    .fallback = "value-iteration",
    .choices = algorithms },
  { .name = "discount",
    .type = PONDER_OPTION_NUMBER,
    .label = N_ ("Discount"),
    .help = N_ ("What a reward is worth one step later, from 0 to 1"),
    .fallback = "1",
    .maximum = 1 },
  { .name = "iterations",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Iterations"),
    .help = N_ ("Do exactly this many sweeps, or at most this many rounds of policy iteration"),
    .maximum = 1e12 },
  { .name = "tolerance",
    .type = PONDER_OPTION_NUMBER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Tolerance"),
    .help = N_ ("Stop when every value is this close to the optimum"),
    .fallback = "1e-6",
    .minimum = 1e-15,
    .maximum = 1e15 },
  { 0 },
};

static const PonderFigure metrics[] = {
  { "iteration", N_ ("Iteration") },
  { "residual", N_ ("Residual"), PONDER_FIGURE_CHARTED | PONDER_FIGURE_LOGARITHMIC },
  { "changed", N_ ("Actions changed"), PONDER_FIGURE_CHARTED },
  { 0 },
};

static const PonderFigure scalars[] = {
  { "iterations", N_ ("Iterations"), PONDER_FIGURE_COMPARED },
  { "residual", N_ ("Residual") },
  { 0 },
};

static const PonderExample examples[] = {
  { "racing", N_ ("A racing car that may overheat"), "racing.txt --discount 0.9" },
  { "dice", N_ ("Stay in the game, or quit"), "dice.txt" },
  { "robot", N_ ("A robot whose first policy never ends"),
    "robot.txt --algorithm policy-iteration" },
  { 0 },
};

static const PonderUsage usages[] = {
  { N_ ("Your own process, by policy iteration"),
    "process.txt --discount 0.9 --algorithm policy-iteration" },
  { N_ ("The first two sweeps of value iteration, with every Q-value"),
    "--example racing --discount 1 --iterations 2 --trace" },
  { N_ ("The optimal values and policy of a bundled process"), "--example racing" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "solve",
      .title = N_ ("Solve"),
      .summary = N_ ("Find the values, the Q-values and the best policy"),
      .details = N_ ("A line is STATE ACTION NEXT PROBABILITY REWARD, and “#” starts a comment. A "
                     "probability may be a fraction such as 1/3. A state with no line is terminal, "
                     "and worth 0. Each sweep sets all values at once to "
                     "V = max Σ P × (reward + discount × V). The Q-values and the policy look one "
                     "step ahead from the final values."),
      .options = options,
      .metrics = metrics,
      .scalars = scalars,
      .examples = examples,
      .usages = usages,
  },
  PONDER_CHECK_ACTION (
      &actions[0], ponder_check_number_options, metrics, ponder_check_scalars,
      "racing.txt --iterations 2 --answer racing-answer.txt", "process.txt --discount 0.9",
      N_ ("The answer is a state and its value on each line; terminal states may be left out. "
          "Each value must be right to the digits that the answer shows, or to --within.")),
  { 0 },
};

const PonderModule ponder_mdp_module = {
  .name = "mdp",
  .title = N_ ("MDP"),
  .summary = N_ ("Your own Markov decision process, by value and policy iteration"),
  .actions = actions,
  .word_step = ponder_mdp_word_step,
  .show_step = ponder_mdp_show_step,
};
