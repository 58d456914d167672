#include "daemon/modules/gridworld/q-learning.h"

#include "daemon/algorithms/memory.h"
#include "daemon/modules/gridworld/evaluation.h"

#define LONGEST_HORIZON 30.0

/* A trace has a snapshot each time the number of episodes grows by this part of itself. */
#define SNAPSHOT_GROWTH 16

/* Tries are counted as floating-point numbers of 16 bits, with this many in the mantissa. */
#define EXACT_BITS 11

/* The list of starts has only one open cell in this many. */
#define START_STRIDE 16

typedef struct
{
  double sum;
  gint64 count;
} Returns;

typedef struct
{
  PonderGridSolver *solver;
  PonderLearning *learning;
  const float *optimal; /* only a yardstick, so seven digits do */
  guint16 (*tries)[PONDER_N_HEADINGS];
  const guint32 *starts;
  guint32 n_open;
  PonderRandom random;
  Returns unreported, unplotted;
  gint64 reported_moves, next_snapshot;
} Learner;

/* Ties are drawn, or an agent that has learnt nothing would only ever go north. */
static PonderHeading
choose_action (Learner *self, const double q[PONDER_N_HEADINGS], gboolean explores)
{
  double best = ponder_grid_best_value (q);
  PonderHeading candidates[PONDER_N_HEADINGS] = { 0 };
  guint32 count = 0;

  for (PonderHeading action = 0; action < PONDER_N_HEADINGS; action++)
    {
      candidates[count] = action;
      count += explores || q[action] == best;
    }
  return candidates[count > 1 ? ponder_random_below (&self->random, count) : 0];
}

/* Morris's approximate counter: exact up to 2^EXACT_BITS, and then within a few percent, since with
 * each doubling it goes up half as often by twice as much. */
static double
count_try (Learner *self, guint16 *tries)
{
  const guint one = 1U << EXACT_BITS;
  guint exponent = *tries >> EXACT_BITS;

  if (*tries < G_MAXUINT16
      && (exponent == 0 || ponder_random_below (&self->random, 1U << exponent) == 0))
    ++*tries;
  return (double) ((guint64) (one + *tries % one) << (*tries >> EXACT_BITS)) - one;
}

/* (H + 1) / (H + n) on the nth try, for a horizon of H moves (Jin and others, 2018). Like 1 / n it
 * averages the noise away, but it soon forgets the early samples, which rested on bad values. */
static double
next_rate (Learner *self, guint16 *tries)
{
  if (!isnan (self->learning->rate))
    return self->learning->rate;

  double horizon = 1 / MAX (1 - self->solver->rules.discount, 1 / LONGEST_HORIZON);
  return (horizon + 1) / (horizon + count_try (self, tries));
}

/* FALSE once the episode has ended. */
static gboolean
learn_from_move (Learner *self, PonderGridMove *move)
{
  PonderGridSolver *solver = self->solver;
  const PonderGrid *grid = solver->grid;
  gsize at = ponder_grid_index (grid, move->agent.cell);
  double *q = solver->q[at];

  move->from = move->agent.cell;
  move->explores = ponder_random_unit (&self->random) < self->learning->exploration;
  move->action = choose_action (self, q, move->explores);

  gboolean goes_on =
      ponder_grid_agent_act (&move->agent, grid, &solver->rules, move->action, &self->random);
  gsize to = ponder_grid_index (grid, move->agent.cell);

  move->reward = ponder_grid_pay (grid, &solver->rules, at) + ponder_grid_entry_reward (grid, to);
  move->ahead = ponder_grid_solver_value (solver, to);
  move->sample = move->reward + solver->rules.discount * move->ahead;
  move->rate = next_rate (self, &self->tries[at][move->action]);
  move->before = q[move->action];
  q[move->action] += move->rate * (move->sample - move->before);
  return goes_on;
}

static PonderCell
draw_start (Learner *self)
{
  const PonderGrid *grid = self->solver->grid;
  guint32 rank = ponder_random_below (&self->random, self->n_open);
  gsize at = self->starts[rank / START_STRIDE];

  for (guint32 left = rank % START_STRIDE; left > 0;)
    left -= grid->kinds[++at] == PONDER_GRID_OPEN;
  return ponder_grid_cell (grid, at);
}

/* FALSE if the monitor stopped it. */
static gboolean
run_episode (Learner *self)
{
  PonderGridSolver *solver = self->solver;
  PonderLearning *learning = self->learning;
  PonderCell start = learning->start.row >= 0 ? learning->start : draw_start (self);
  PonderGridMove move = { solver->iterations + 1, .is_update = TRUE,
                          .agent = ponder_grid_agent_new (solver->grid, start) };

  for (gboolean goes_on = TRUE; goes_on && move.agent.moves < learning->max_moves;
       learning->moves++)
    {
      if (ponder_monitor_stopped (solver->monitor))
        return FALSE;
      goes_on = learn_from_move (self, &move);
      if (move.episode <= learning->traced_episodes && solver->observe_move != NULL)
        solver->observe_move (solver, &move, solver->data);
    }
  solver->iterations++;
  self->unreported =
      (Returns){ self->unreported.sum + move.agent.total, self->unreported.count + 1 };
  self->unplotted = (Returns){ self->unplotted.sum + move.agent.total, self->unplotted.count + 1 };
  return TRUE;
}

static double
take_mean (Returns *returns)
{
  double mean = returns->sum / (double) returns->count;

  *returns = (Returns){ 0 };
  return mean;
}

static double
measure_distance (Learner *self)
{
  PonderGridSolver *solver = self->solver;
  double distance = 0;

  for (gsize at = 0; at < ponder_grid_size (solver->grid); at++)
    distance = MAX (distance, fabs ((double) (float) ponder_grid_solver_value (solver, at)
                                    - self->optimal[at]));
  return solver->distance = distance;
}

static gboolean
report (Learner *self, gboolean is_last)
{
  PonderGridSolver *solver = self->solver;

  /* On a large grid, measuring would take longer than learning. */
  if (!is_last && self->learning->moves - self->reported_moves < (gint64) self->n_open / 16)
    return TRUE;
  self->reported_moves = self->learning->moves;
  ponder_grid_solver_metric (solver, "episode", (double) solver->iterations);
  ponder_grid_solver_metric (solver, "distance", measure_distance (self));
  if (self->unreported.count > 0)
    ponder_grid_solver_metric (solver, "mean_return", take_mean (&self->unreported));
  return ponder_monitor_report (solver->monitor,
                                (double) solver->iterations / (double) solver->max_iterations);
}

static void
take_snapshot (Learner *self)
{
  PonderGridSolver *solver = self->solver;
  gint64 episode = solver->iterations;

  if (solver->observe == NULL
      || (episode < self->next_snapshot && episode < solver->max_iterations))
    return;
  self->next_snapshot =
      episode + 1 + (episode < self->learning->traced_episodes ? 0 : episode / SNAPSHOT_GROWTH);
  measure_distance (self);
  ponder_grid_solver_tell (solver, "episode");
}

static gboolean
learn (Learner *self)
{
  PonderGridSolver *solver = self->solver;
  PonderLearning *learning = self->learning;
  gint64 n_points = MIN (PONDER_CURVE_POINTS, solver->max_iterations);

  take_snapshot (self);
  while (self->n_open > 0 && solver->iterations < solver->max_iterations)
    {
      if (!run_episode (self))
        return FALSE;
      take_snapshot (self);
      if (solver->iterations * n_points >= (learning->n_points + 1) * solver->max_iterations)
        learning->curve[learning->n_points++] =
            (PonderCurvePoint){ solver->iterations, take_mean (&self->unplotted),
                                measure_distance (self) };
      if (ponder_monitor_due (solver->monitor) && !report (self, FALSE))
        return FALSE;
    }
  return TRUE;
}

static PonderOutcome
learn_beside (PonderGridSolver *solver, PonderLearning *learning, const float *optimal)
{
  const PonderGrid *grid = solver->grid;
  gsize n_cells = ponder_grid_size (grid);
  ponder_autofree guint32 *starts =
      ponder_new (solver->monitor, guint32, n_cells / START_STRIDE + 1);
  ponder_autofree gpointer tries =
      ponder_memory_new (solver->monitor, n_cells, sizeof (guint16[PONDER_N_HEADINGS]));
  Learner self = { solver, learning, optimal,
                   tries,  starts,   .random = ponder_random_new (learning->seed, 0) };

  if (starts == NULL || tries == NULL
      || (solver->q = ponder_memory_new (solver->monitor, n_cells, sizeof *solver->q)) == NULL)
    return PONDER_STOPPED;
  for (guint32 at = 0; at < n_cells; at++)
    if (grid->kinds[at] == PONDER_GRID_OPEN && self.n_open++ % START_STRIDE == 0)
      starts[self.n_open / START_STRIDE] = at;

  gboolean is_done = learn (&self);
  report (&self, TRUE);
  return is_done ? PONDER_SOLVED : PONDER_STOPPED;
}

/* Sets `optimal` to V*, if it is solved. */
static PonderOutcome
plan (PonderGridSolver *solver, float *optimal)
{
  g_auto (PonderGridSolver) planner = {
    .grid = solver->grid,
    .rules = solver->rules,
    .algorithm = ponder_grid_can_evaluate (solver->grid) ? PONDER_GRID_POLICY_ITERATION
                                                         : PONDER_GRID_VALUE_ITERATION,
    .max_iterations = -1,
    .tolerance = solver->tolerance,
    .n_threads = solver->n_threads,
    .monitor = solver->monitor,
    .is_quiet = TRUE,
  };
  PonderOutcome outcome = ponder_grid_plan (&planner);

  solver->endless = planner.endless;
  solver->gains = planner.gains;
  for (gsize at = 0; outcome == PONDER_SOLVED && at < ponder_grid_size (solver->grid); at++)
    optimal[at] = (float) planner.values[at];
  return outcome;
}

/* The values and the policy take the memory that learning has given back. */
static void
conclude (PonderGridSolver *solver)
{
  gsize n_cells = ponder_grid_size (solver->grid);
  double *values = ponder_new (solver->monitor, double, n_cells);

  solver->policy = ponder_new (solver->monitor, guint8, n_cells);
  for (gsize at = 0; values != NULL && solver->policy != NULL && at < n_cells; at++)
    {
      values[at] = ponder_grid_solver_value (solver, at);
      solver->policy[at] = ponder_grid_best_action (solver->q[at]);
    }
  solver->values = values;
  if (values == NULL || solver->policy == NULL)
    ponder_grid_solver_clear (solver);
}

PonderOutcome
ponder_q_learning_run (PonderGridSolver *solver, PonderLearning *learning)
{
  float *optimal = ponder_new (solver->monitor, float, ponder_grid_size (solver->grid));

  solver->residual = solver->error_bound = solver->distance = NAN;

  PonderOutcome outcome = optimal != NULL ? plan (solver, optimal) : PONDER_STOPPED;
  if (outcome == PONDER_SOLVED)
    outcome = learn_beside (solver, learning, optimal);
  ponder_memory_free (optimal);
  if (solver->q != NULL)
    conclude (solver);
  return outcome == PONDER_SOLVED && solver->values == NULL ? PONDER_STOPPED : outcome;
}
