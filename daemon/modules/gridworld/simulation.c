#include "daemon/modules/gridworld/simulation.h"

#include "daemon/algorithms/lockstep.h"
#include "daemon/algorithms/memory.h"
#include "daemon/modules/gridworld/endings.h"

/* Episodes run in batches that grow with those done, so that the curve is dense at first. */
#define BATCH_GROWTH 16
#define LARGEST_BATCH 16384
#define PARTS 64

/* What is discounted further than this cannot change a double. */
#define LEAST_WEIGHT 1e-18

/* Beside PONDER_GRID_CAN_END: from here the policy reaches no terminal and no cell that pays. */
#define IDLE 0x20

typedef struct
{
  const PonderSimulation *simulation;
  const PonderGridSolver *solver;
  const guint8
      *exits; /* PONDER_GRID_CAN_END where the policy can still reach a terminal, or idle */
  gint64 first, count; /* of this batch */
  PonderTally parts[PARTS];
} Batch;

/* Chan, Golub and LeVeque's update, which loses no digits to a large mean. */
static void
merge (PonderTally *self, const PonderTally *other)
{
  if (other->episodes == 0)
    return;

  double share = (double) other->episodes / (double) (self->episodes + other->episodes);
  double gap = other->mean - self->mean;

  self->squares += other->squares + gap * gap * share * (double) self->episodes;
  self->mean += gap * share;
  self->episodes += other->episodes;
  self->unfinished += other->unfinished;
  self->moves += other->moves;
}

/* Each episode has its own random numbers, so it is the same on any thread, traced or not. */
static PonderTally
run_episode (const Batch *batch, gint64 episode, gboolean is_traced)
{
  const PonderGridSolver *solver = batch->solver;
  const PonderGrid *grid = solver->grid;
  const PonderGridRules *rules = &solver->rules;
  gint64 max_moves = batch->simulation->max_moves;
  PonderRandom random = ponder_random_new (batch->simulation->seed, (guint64) episode);
  PonderGridMove move = { episode,
                          .agent = ponder_grid_agent_new (grid, batch->simulation->start) };
  PonderGridAgent *agent = &move.agent;
  gboolean goes_on = ponder_grid_kind (grid, agent->cell) == PONDER_GRID_OPEN;

  while (goes_on && agent->weight > LEAST_WEIGHT && (max_moves == 0 || agent->moves < max_moves)
         && !ponder_monitor_stopped (solver->monitor))
    {
      gsize at = ponder_grid_index (grid, agent->cell);

      if (max_moves == 0 && batch->exits[at] & IDLE)
        break;

      /* It is paid for ever: a geometric series, unless cells differ. */
      if (max_moves == 0 && !(batch->exits[at] & PONDER_GRID_CAN_END)
          && (grid->pays == NULL || rules->discount == 1))
        {
          agent->total += agent->weight * rules->living_reward / (1 - rules->discount);
          break;
        }
      move.from = agent->cell;
      move.action = solver->policy[at];
      goes_on = ponder_grid_agent_act (agent, grid, rules, move.action, &random);
      if (is_traced)
        solver->observe_move (solver, &move, solver->data);
    }
  return (PonderTally){ 1, goes_on, (double) agent->moves, agent->total };
}

static void
run_part (guint part, gpointer data)
{
  Batch *batch = data;
  PonderTally tally = { 0 };

  for (gint64 i = batch->count * part / PARTS; i < batch->count * (part + 1) / PARTS; i++)
    {
      PonderTally one = run_episode (batch, batch->first + i, FALSE);
      merge (&tally, &one);
    }
  batch->parts[part] = tally;
}

static PonderOutcome
run_batches (PonderSimulation *self, Batch *batch)
{
  PonderMonitor *monitor = batch->solver->monitor;
  g_autoptr (PonderLockstep) threads =
      ponder_lockstep_new (batch->solver->n_threads, PARTS, run_part, batch);
  PonderTally *tally = &self->tally;

  while (tally->episodes < self->episodes)
    {
      batch->first = tally->episodes + 1;
      batch->count = MIN (CLAMP (tally->episodes / BATCH_GROWTH, 1, LARGEST_BATCH),
                          self->episodes - tally->episodes);
      ponder_lockstep_run (threads);
      if (ponder_monitor_stopped (monitor))
        return PONDER_STOPPED;
      for (guint part = 0; part < PARTS; part++)
        merge (tally, &batch->parts[part]);
      if (!isfinite (tally->mean))
        return PONDER_IMPOSSIBLE;

      ponder_monitor_metric (monitor, "episode", (double) tally->episodes);
      ponder_monitor_metric (monitor, "mean_return", tally->mean);
      if ((ponder_monitor_due (monitor) || tally->episodes == self->episodes)
          && !ponder_monitor_report (monitor, (double) tally->episodes / (double) self->episodes))
        return PONDER_STOPPED;
    }
  return PONDER_SOLVED;
}

static gboolean
find_exits (const PonderGridSolver *solver, guint8 *exits)
{
  const PonderGrid *grid = solver->grid;

  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    {
      gboolean pays =
          grid->kinds[at] == PONDER_GRID_OPEN && ponder_grid_pay (grid, &solver->rules, at) != 0;
      exits[at] = (guint8) (1U << solver->policy[at] | (pays ? PONDER_GRID_CAN_END : 0));
    }
  if (!ponder_grid_find_exits (grid, &solver->rules, exits, solver->monitor))
    return FALSE;
  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    {
      gboolean is_idle = grid->kinds[at] == PONDER_GRID_OPEN && !(exits[at] & PONDER_GRID_CAN_END);
      exits[at] = (guint8) (1U << solver->policy[at] | (is_idle ? IDLE | PONDER_GRID_CAN_END : 0));
    }
  return ponder_grid_find_exits (grid, &solver->rules, exits, solver->monitor);
}

PonderOutcome
ponder_simulation_run (PonderSimulation *self, const PonderGridSolver *solver)
{
  ponder_autofree guint8 *exits =
      ponder_new (solver->monitor, guint8, ponder_grid_size (solver->grid));
  Batch batch = { self, solver, exits };

  if (exits == NULL || !find_exits (solver, exits))
    return PONDER_STOPPED;

  for (gint64 episode = 1;
       solver->observe_move != NULL && episode <= MIN (self->traced_episodes, self->episodes);
       episode++)
    run_episode (&batch, episode, TRUE);
  return run_batches (self, &batch);
}

double
ponder_tally_standard_error (const PonderTally *self)
{
  double count = (double) self->episodes;

  return self->episodes > 1 ? sqrt (self->squares / (count - 1) / count) : NAN;
}
