/* The actions of `ponder gridworld`. */
#include "daemon/modules/gridworld/run.h"

#include "common/protocol/record.h"
#include "daemon/algorithms/memory.h"
#include "daemon/modules/gridworld/answer.h"
#include "daemon/modules/gridworld/generator.h"
#include "daemon/modules/gridworld/steps.h"

#define MAX_LEARNING_MOVES 1000
#define MAX_PRINTED_SIDE 30

PonderGrid *
ponder_grid_open (PonderJob *job, GError **error)
{
  PonderReader *reader = ponder_job_open (job, "file", error);
  g_autoptr (PonderGrid) grid = reader != NULL ? ponder_grid_read (reader, error) : NULL;
  PonderCell from = ponder_job_cell (job, "from");

  if (grid == NULL)
    return NULL;
  ponder_job_close_inputs (job);
  ponder_job_settle (job, "living_reward", "%s", ponder_grid_default_living_reward (grid));
  ponder_job_settle (job, "noise", "%s", ponder_grid_default_noise (grid));
  if (!ponder_job_has (job, "from") || ponder_cell_is_inside (from, grid->rows, grid->columns))
    return g_steal_pointer (&grid);

  ponder_fail (error, PONDER_ERROR_USAGE, _ ("--from: %s is off the grid, whose last cell is %s"),
               ponder_cell_name (from).text,
               ponder_cell_name (ponder_grid_cell (grid, ponder_grid_size (grid) - 1)).text);
  return NULL;
}

PonderGridSolver
ponder_grid_solver_for_job (PonderJob *job, const PonderGrid *grid, const char *episodes)
{
  PonderGridAlgorithm algorithm = ponder_job_choice (job, "algorithm");
  const char *budget = algorithm == PONDER_GRID_Q_LEARNING ? episodes : "iterations";

  return (PonderGridSolver){
    .grid = grid,
    .rules = ponder_grid_rules_from_params (ponder_job_params (job)),
    .algorithm = algorithm,
    .max_iterations = ponder_job_has (job, budget) ? ponder_job_integer (job, budget) : -1,
    .tolerance = ponder_job_number (job, "tolerance"),
    .terminals_wait = algorithm == PONDER_GRID_VALUE_ITERATION
                      && ponder_job_choice (job, "terminals") == PONDER_GRID_TERMINALS_ZERO,
    .n_threads = ponder_job_threads (job),
    .monitor = ponder_job_monitor (job),
    .data = job,
  };
}

static PonderLearning
make_learning (PonderJob *job, PonderCell start)
{
  return (PonderLearning){
    .exploration = ponder_job_number (job, "exploration"),
    .rate = ponder_job_number (job, "learning_rate"),
    .start = start,
    .max_moves = ponder_job_has (job, "max_moves") ? ponder_job_integer (job, "max_moves")
                                                   : MAX_LEARNING_MOVES,
    .traced_episodes = ponder_job_integer (job, "traced_episodes"),
    .seed = (guint64) ponder_job_integer (job, "seed"),
  };
}

static PonderOutcome
solve (PonderJob *job, PonderGridSolver *solver, PonderLearning *learning)
{
  ponder_job_set_view (job, ponder_grid_write_snapshot, solver);

  PonderOutcome outcome = solver->algorithm == PONDER_GRID_Q_LEARNING
                              ? ponder_q_learning_run (solver, learning)
                              : ponder_grid_plan (solver);
  ponder_job_set_view (job, NULL, NULL);
  if (solver->has_stalled)
    ponder_job_warn (job, _ ("The sweeps converged too slowly, so policy iteration took over"));
  return outcome;
}

static gboolean
refuse_start (PonderResult *result, PonderCell start)
{
  ponder_result_say_no (result, TRUE, N_ ("The start, %s, is not an open cell"),
                        ponder_cell_name (start).text);
  return TRUE;
}

static void
save_values (PonderResult *result, const PonderGridSolver *solver)
{
  GString *output = ponder_result_begin_output (result, "values.csv");

  if (output != NULL)
    ponder_grid_write_values (solver->grid, solver->values, output);
}

static gboolean
run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderGrid) grid = ponder_grid_open (job, error);
  if (grid == NULL)
    return FALSE;

  g_auto (PonderGridSolver) solver = ponder_grid_solver_for_job (job, grid, "episodes");
  PonderLearning learning = make_learning (job, ponder_job_cell (job, "from"));
  if (solver.algorithm == PONDER_GRID_Q_LEARNING && ponder_job_has (job, "from")
      && ponder_grid_kind (grid, learning.start) != PONDER_GRID_OPEN)
    return refuse_start (result, learning.start);
  if (ponder_job_is_tracing (job))
    {
      solver.observe = ponder_grid_record_step;
      solver.observe_move = ponder_grid_record_move;
    }

  ponder_grid_answer_outcome (result, &solver, solve (job, &solver, &learning));
  ponder_grid_answer_effort (result, &solver);
  if (solver.q != NULL)
    ponder_grid_answer_learning (result, &solver, &learning);
  if (solver.values == NULL)
    return TRUE;
  g_clear_pointer (&solver.q, ponder_memory_free); /* makes room for the text of the values */
  ponder_grid_answer_tables (result, &solver);
  save_values (result, &solver);
  return TRUE;
}

static gboolean
run_simulate (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderGrid) grid = ponder_grid_open (job, error);
  if (grid == NULL)
    return FALSE;

  PonderCell usual = ponder_grid_find_start (grid);
  ponder_job_settle (job, "from", "%d,%d", MAX (usual.row, 0), MAX (usual.column, 0));

  g_auto (PonderGridSolver) solver = ponder_grid_solver_for_job (job, grid, "training_episodes");
  PonderLearning learning = make_learning (job, PONDER_NO_CELL);
  PonderSimulation simulation = { .start = ponder_job_cell (job, "from"),
                                  .episodes = ponder_job_integer (job, "episodes"),
                                  .traced_episodes = learning.traced_episodes,
                                  .max_moves = ponder_job_integer (job, "max_moves"),
                                  .seed = learning.seed };
  if (ponder_grid_kind (grid, simulation.start) == PONDER_GRID_WALL)
    return refuse_start (result, simulation.start);

  solver.is_quiet = TRUE;
  PonderOutcome planned = solve (job, &solver, &learning);
  solver.observe_move = ponder_job_is_tracing (job) ? ponder_grid_record_move : NULL;
  PonderOutcome outcome =
      planned == PONDER_SOLVED ? ponder_simulation_run (&simulation, &solver) : planned;

  if (planned == PONDER_SOLVED && outcome == PONDER_IMPOSSIBLE)
    ponder_result_say_no (result, TRUE,
                          N_ ("The return from %s is not finite: this policy may never end, and "
                              "there is no discount"),
                          ponder_cell_name (simulation.start).text);
  else
    ponder_grid_answer_outcome (result, &solver, outcome);
  ponder_grid_answer_effort (result, &solver);
  if (planned == PONDER_SOLVED && outcome != PONDER_IMPOSSIBLE)
    ponder_grid_answer_simulation (result, &solver, &simulation);
  if (solver.values != NULL && ponder_grid_size (grid) <= PONDER_RESULT_MAX_ITEMS)
    ponder_grid_answer_tables (result, &solver);
  return TRUE;
}

static void
describe_generated (PonderResult *result, const PonderGrid *grid, gint64 seed)
{
  int walls = 0, goals = 0, pits = 0;

  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    {
      walls += grid->kinds[at] == PONDER_GRID_WALL;
      goals += grid->rewards[at] > 0;
      pits += grid->rewards[at] < 0;
    }
  ponder_write_integer (&result->fields, "rows", grid->rows);
  ponder_write_integer (&result->fields, "columns", grid->columns);
  ponder_write_integer (&result->fields, "walls", walls);
  ponder_write_integer (&result->fields, "goals", goals);
  ponder_write_integer (&result->fields, "pits", pits);
  g_string_append_printf (
      result->text, "Seed: %" G_GINT64_FORMAT "\nSize: %d×%d\nWalls: %d\nGoals: %d\nPits: %d\n",
      seed, grid->rows, grid->columns, walls, goals, pits);
  if (MAX (grid->rows, grid->columns) <= MAX_PRINTED_SIDE)
    ponder_grid_write (grid, g_string_append_c (result->text, '\n'));
}

static gboolean
run_generate (PonderJob *job, PonderResult *result, GError **error)
{
  PonderGridRecipe recipe = { ponder_job_number (job, "walls"), ponder_job_number (job, "goals"),
                              ponder_job_number (job, "pits") };
  gint64 seed = ponder_job_integer (job, "seed");

  if (recipe.walls + recipe.goals + recipe.pits > 1 + PONDER_GRID_ROUNDING)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("--walls, --goals and --pits are shares, and add up to more than 1"));

  g_autoptr (PonderGrid) grid = ponder_grid_new ((int) ponder_job_integer (job, "rows"),
                                                 (int) ponder_job_integer (job, "columns"));
  if (!ponder_grid_generate (grid, recipe, (guint64) seed, ponder_job_monitor (job)))
    {
      ponder_result_say_stopped (result);
      return TRUE;
    }
  describe_generated (result, grid, seed);
  ponder_grid_write (grid, ponder_result_begin_output (result, "grid.csv"));
  return TRUE;
}

const PonderRunner ponder_gridworld_runners[] = {
  { "solve", run_solve },
  { "simulate", run_simulate },
  { "generate", run_generate },
  { "check", ponder_grid_run_check },
  { 0 },
};
