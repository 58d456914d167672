#include "daemon/modules/gridworld/steps.h"

/* At 15 bytes a number, a snapshot within these limits fits in a view. */
#define MAX_SNAPSHOT_SIDE 60
#define MAX_CELLS_WITH_Q 625
#define SNAPSHOT_DIGITS 7

char
ponder_grid_policy_letter (const PonderGridSolver *solver, gsize at)
{
  if (solver->grid->kinds[at] != PONDER_GRID_OPEN)
    return solver->grid->kinds[at] == PONDER_GRID_WALL ? '-' : '*';
  return PONDER_HEADING_LETTERS[solver->q != NULL ? ponder_grid_best_action (solver->q[at])
                                                  : solver->policy[at]];
}

static void
write_sampled_values (PonderWriter *writer, const PonderGridSolver *solver, int stride)
{
  const PonderGrid *grid = solver->grid;

  ponder_write_begin_array (writer, "values");
  for (int row = 0; row < grid->rows; row += stride)
    {
      ponder_write_begin_array (writer, NULL);
      for (int column = 0; column < grid->columns; column += stride)
        {
          gsize at = ponder_grid_index (grid, (PonderCell){ row, column });
          ponder_write_rounded (
              writer, NULL,
              grid->kinds[at] == PONDER_GRID_WALL ? NAN : ponder_grid_solver_value (solver, at),
              SNAPSHOT_DIGITS);
        }
      ponder_write_end (writer);
    }
  ponder_write_end (writer);
}

static void
write_q (PonderWriter *writer, const PonderGridSolver *solver, gsize first, gsize end)
{
  ponder_write_begin_array (writer, "q");
  for (gsize at = first; at < end; at++)
    for (PonderHeading action = 0; action < PONDER_N_HEADINGS; action++)
      ponder_write_rounded (writer, NULL, solver->q[at][action], SNAPSHOT_DIGITS);
  ponder_write_end (writer);
}

void
ponder_grid_write_snapshot (PonderWriter *writer, gpointer data)
{
  const PonderGridSolver *solver = data;
  const PonderGrid *grid = solver->grid;
  gsize n_cells = ponder_grid_size (grid);
  int stride = (MAX (grid->rows, grid->columns) + MAX_SNAPSHOT_SIDE - 1) / MAX_SNAPSHOT_SIDE;

  if (solver->values == NULL && solver->q == NULL)
    return;
  ponder_write_integer (writer, "stride", stride);
  ponder_write_integer (writer, "columns", grid->columns);
  write_sampled_values (writer, solver, stride);
  if (stride > 1 || solver->algorithm == PONDER_GRID_VALUE_ITERATION)
    return;

  g_autofree char *letters = g_malloc0 (n_cells + 1);
  for (gsize at = 0; at < n_cells; at++)
    letters[at] = ponder_grid_policy_letter (solver, at);
  ponder_write_string (writer, "policy", letters);
  if (solver->q != NULL && n_cells <= MAX_CELLS_WITH_Q)
    write_q (writer, solver, 0, n_cells);
}

static PonderCell
find_largest_change (const PonderGridSolver *solver)
{
  gsize at = 0;

  while (at + 1 < ponder_grid_size (solver->grid)
         && fabs (solver->values[at] - solver->previous[at]) < solver->residual)
    at++;
  return ponder_grid_cell (solver->grid, at);
}

void
ponder_grid_record_step (const PonderGridSolver *solver, const char *kind, gpointer job)
{
  static const char *const counters[] = { [PONDER_GRID_VALUE_ITERATION] = "sweep",
                                          [PONDER_GRID_POLICY_ITERATION] = "round",
                                          [PONDER_GRID_Q_LEARNING] = "episode" };

  if (!ponder_job_is_tracing (job))
    return;

  PonderWriter *step = ponder_job_begin_step (job, kind);
  ponder_write_integer (step, counters[solver->algorithm], solver->iterations);
  if (g_str_equal (kind, "start"))
    {
      ponder_write_number (step, "floor", solver->floor);
      ponder_write_boolean (step, "terminals_wait", solver->terminals_wait);
      ponder_write_boolean (step, "from_policy", solver->starts_from_policy);
    }
  else if (g_str_equal (kind, "sweep"))
    {
      ponder_write_number (step, "residual", solver->residual);
      ponder_write_cell (step, "cell", find_largest_change (solver));
    }
  else if (g_str_equal (kind, "guess"))
    ponder_write_number (step, "discount", solver->rules.discount);
  else if (g_str_equal (kind, "improve"))
    ponder_write_integer (step, "changed", (gint64) solver->n_changed);
  else if (g_str_equal (kind, "episode"))
    ponder_write_number (step, "distance", solver->distance);
  ponder_grid_write_snapshot (step, (gpointer) solver);
  ponder_job_end_step (job);
}

static void
write_heading (PonderWriter *step, const char *key, PonderHeading heading)
{
  ponder_write_string (step, key, (char[]){ PONDER_HEADING_LETTERS[heading], '\0' });
}

static void
write_update (PonderWriter *step, const PonderGridSolver *solver, const PonderGridMove *move)
{
  gsize at = ponder_grid_index (solver->grid, move->from);

  ponder_write_boolean (step, "explores", move->explores);
  ponder_write_number (step, "reward", move->reward);
  ponder_write_number (step, "discount", solver->rules.discount);
  ponder_write_number (step, "ahead", move->ahead);
  ponder_write_number (step, "sample", move->sample);
  ponder_write_number (step, "rate", move->rate);
  ponder_write_number (step, "before", move->before);
  ponder_write_number (step, "after", solver->q[at][move->action]);
  write_q (step, solver, at, at + 1);
}

void
ponder_grid_record_move (const PonderGridSolver *solver, const PonderGridMove *move, gpointer job)
{
  if (!ponder_job_is_tracing (job))
    return;

  PonderWriter *step = ponder_job_begin_step (job, move->is_update ? "update" : "move");
  ponder_write_integer (step, "episode", move->episode);
  ponder_write_cell (step, "cell", move->from);
  write_heading (step, "action", move->action);
  write_heading (step, "heading", move->agent.heading);
  ponder_write_cell (step, "to", move->agent.cell);
  ponder_write_boolean (step, "ends",
                        ponder_grid_kind (solver->grid, move->agent.cell) == PONDER_GRID_TERMINAL);
  ponder_write_number (step, "return", move->agent.total);
  if (move->is_update)
    write_update (step, solver, move);
  ponder_job_end_step (job);
}
