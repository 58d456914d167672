/* The actions of `ponder gridworld`. */
#include "common/problems/gridworld/description.h"
#include "daemon/job/result.h"
#include "daemon/modules/gridworld/value-iteration.h"

/* At 15 bytes a value, a snapshot of this side fits in a view. */
#define MAX_SNAPSHOT_SIDE 64
#define SNAPSHOT_DIGITS 7

static void
write_snapshot (PonderWriter *writer, gpointer data)
{
  const PonderValueIteration *solver = data;
  const PonderGrid *grid = solver->grid;
  int stride = (MAX (grid->rows, grid->columns) + MAX_SNAPSHOT_SIDE - 1) / MAX_SNAPSHOT_SIDE;

  ponder_write_integer (writer, "stride", stride);
  ponder_write_integer (writer, "columns", grid->columns);
  ponder_write_begin_array (writer, "values");
  for (int row = 0; row < grid->rows; row += stride)
    {
      ponder_write_begin_array (writer, NULL);
      for (int column = 0; column < grid->columns; column += stride)
        {
          gsize at = ponder_grid_index (grid, (PonderCell){ row, column });
          ponder_write_rounded (writer, NULL,
                                grid->kinds[at] == PONDER_GRID_WALL ? NAN : solver->values[at],
                                SNAPSHOT_DIGITS);
        }
      ponder_write_end (writer);
    }
  ponder_write_end (writer);
}

static void
record_step (const PonderValueIteration *solver, gpointer job)
{
  if (!ponder_job_is_tracing (job))
    return;

  PonderWriter *step = ponder_job_begin_step (job, solver->sweeps == 0 ? "start" : "sweep");
  ponder_write_integer (step, "sweep", solver->sweeps);
  if (solver->sweeps > 0)
    {
      ponder_write_number (step, "residual", solver->residual);
      ponder_write_cell (step, "cell",
                         (PonderCell){ (int) solver->changed_most / solver->grid->columns,
                                       (int) solver->changed_most % solver->grid->columns });
    }
  write_snapshot (step, (gpointer) solver);
  ponder_job_end_step (job);
}

/* The letter of the best move, "-" for a wall, or "*" for a terminal. */
static char
policy_letter (const PonderValueIteration *solver, PonderCell cell)
{
  PonderGridKind kind = solver->grid->kinds[ponder_grid_index (solver->grid, cell)];

  if (kind != PONDER_GRID_OPEN)
    return kind == PONDER_GRID_WALL ? '-' : '*';
  return PONDER_HEADING_LETTERS[ponder_grid_best_action (solver->grid, &solver->rules,
                                                         solver->values, cell)];
}

static void
report_policy (PonderResult *result, const PonderValueIteration *solver, gboolean in_text)
{
  ponder_write_begin_array (&result->fields, "policy");
  g_string_append (result->text, in_text ? "\nPolicy:\n" : "");
  for (int row = 0; row < solver->grid->rows; row++)
    {
      ponder_write_begin_array (&result->fields, NULL);
      for (int column = 0; column < solver->grid->columns; column++)
        {
          char letter[] = { policy_letter (solver, (PonderCell){ row, column }), '\0' };
          ponder_write_string (&result->fields, NULL, g_ascii_isalpha (*letter) ? letter : NULL);
          if (in_text)
            g_string_append_printf (result->text, " %s%s", letter,
                                    column + 1 == solver->grid->columns ? "\n" : "");
        }
      ponder_write_end (&result->fields);
    }
  ponder_write_end (&result->fields);
}

static void
report_values (PonderResult *result, const PonderValueIteration *solver)
{
  const PonderGrid *grid = solver->grid;
  gsize columns = (gsize) grid->columns, n_cells = (gsize) grid->rows * columns;
  gboolean has_room = ponder_result_has_room (result, n_cells);

  if (has_room)
    {
      g_autofree double *shown = g_new (double, n_cells);
      for (gsize i = 0; i < n_cells; i++)
        shown[i] = grid->kinds[i] == PONDER_GRID_WALL ? NAN : solver->values[i];

      ponder_write_begin_array (&result->fields, "values");
      for (gsize start = 0; start < n_cells; start += columns)
        ponder_write_numbers (&result->fields, NULL, shown + start, columns);
      ponder_write_end (&result->fields);
      ponder_gridworld_tabulate (shown, n_cells, columns,
                                 g_string_append (result->text, "\nValues:\n"));
    }
  report_policy (result, solver, has_room);

  GString *output = ponder_result_begin_output (result, "values.csv");
  if (output != NULL)
    ponder_grid_write (grid, solver->values, output);
}

static void
state_rules (const PonderValueIteration *solver, GString *text)
{
  const PonderGridRules *rules = &solver->rules;

  g_string_append_printf (
      text, "Discount: %s\nLiving reward: %s\nNoise: %s ahead, %s right, %s left, %s back\n",
      ponder_number (rules->discount).text, ponder_number (rules->living_reward).text,
      ponder_number_brief (rules->noise[0]).text, ponder_number_brief (rules->noise[1]).text,
      ponder_number_brief (rules->noise[2]).text, ponder_number_brief (rules->noise[3]).text);
  if (solver->max_sweeps < 0)
    g_string_append_printf (text, "Tolerance: %s\n", ponder_number (solver->tolerance).text);
  g_string_append_printf (text, "Sweeps: %" G_GINT64_FORMAT "\n", solver->sweeps);
  if (solver->sweeps > 0)
    g_string_append_printf (text, "Residual: %s\n",
                            ponder_number_rounded (solver->residual, 4).text);
}

static gboolean
run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  PonderReader *reader = ponder_job_open (job, "file", error);
  g_autoptr (PonderGrid) grid = reader != NULL ? ponder_grid_read (reader, error) : NULL;
  if (grid == NULL)
    return FALSE;
  ponder_job_close_inputs (job);

  g_auto (PonderValueIteration) solver = {
    .grid = grid,
    .rules = ponder_grid_rules_from_params (ponder_job_params (job)),
    .max_sweeps = ponder_job_has (job, "iterations") ? ponder_job_integer (job, "iterations") : -1,
    .tolerance = ponder_job_number (job, "tolerance"),
    .observe = record_step,
    .data = job,
  };
  ponder_job_set_view (job, write_snapshot, &solver);
  PonderOutcome outcome = ponder_value_iteration_run (&solver, ponder_job_monitor (job));
  ponder_job_set_view (job, NULL, NULL);

  if (outcome == PONDER_SOLVED)
    ponder_write_boolean (&result->fields, "solved", TRUE);
  else
    ponder_result_say_stopped (result);
  ponder_write_integer (&result->fields, "iterations", solver.sweeps);
  ponder_write_number (&result->fields, "residual", solver.residual);
  state_rules (&solver, result->text);
  if (solver.values != NULL)
    report_values (result, &solver);
  return TRUE;
}

const PonderRunner ponder_gridworld_runners[] = {
  { "solve", run_solve },
  { 0 },
};
