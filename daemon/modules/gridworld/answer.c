#include "daemon/modules/gridworld/answer.h"

#include "common/problems/gridworld/wording.h"
#include "common/protocol/record.h"
#include "daemon/modules/gridworld/steps.h"

#define DIGITS 6

static void
add_count (PonderResult *result, const char *key, const char *label, gint64 count)
{
  ponder_write_integer (&result->fields, key, count);
  g_string_append_printf (result->text, "%s: %" G_GINT64_FORMAT "\n", label, count);
}

/* NAN is null, and has no line. */
static void
add_amount (PonderResult *result, const char *key, const char *label, double amount)
{
  ponder_write_number (&result->fields, key, amount);
  if (!isnan (amount))
    g_string_append_printf (result->text, "%s: %s\n", label,
                            ponder_number_rounded (amount, DIGITS).text);
}

void
ponder_grid_answer_outcome (PonderResult *result, const PonderGridSolver *solver,
                            PonderOutcome outcome)
{
  PonderDigits cell = ponder_cell_name (solver->endless);

  if (outcome == PONDER_SOLVED)
    ponder_write_boolean (&result->fields, "solved", TRUE);
  else if (outcome == PONDER_STOPPED)
    ponder_result_say_stopped (result);
  else if (outcome == PONDER_GAVE_UP)
    ponder_result_say_no (result, FALSE,
                          N_ ("The value of %s is finite, but too large to compute: from there the "
                              "agent can earn the living reward for over 1e11 moves"),
                          cell.text);
  else if (solver->gains)
    ponder_result_say_no (result, TRUE,
                          N_ ("The value of %s is not finite: from there the agent can avoid every "
                              "terminal, and be paid for ever with no discount"),
                          cell.text);
  else
    ponder_result_say_no (
        result, TRUE,
        N_ ("The value of %s is not finite: from there the agent cannot be sure of "
            "reaching a terminal, and pays for ever with no discount"),
        cell.text);
  if (outcome == PONDER_GAVE_UP || outcome == PONDER_IMPOSSIBLE)
    ponder_write_cell (&result->fields, "cell", solver->endless);
  if (outcome == PONDER_IMPOSSIBLE)
    ponder_write_boolean (&result->fields, "gains", solver->gains);
}

void
ponder_grid_answer_effort (PonderResult *result, const PonderGridSolver *solver)
{
  static const char *const counted[] = { [PONDER_GRID_VALUE_ITERATION] = "Sweeps",
                                         [PONDER_GRID_POLICY_ITERATION] = "Rounds",
                                         [PONDER_GRID_Q_LEARNING] = "Episodes of learning" };
  const PonderGridRules *rules = &solver->rules;

  g_string_append_printf (
      result->text,
      "Discount: %s\nLiving reward: %s\nNoise: %s ahead, %s right, %s left, %s back\n",
      ponder_number (rules->discount).text, ponder_number (rules->living_reward).text,
      ponder_number_brief (rules->noise[0]).text, ponder_number_brief (rules->noise[1]).text,
      ponder_number_brief (rules->noise[2]).text, ponder_number_brief (rules->noise[3]).text);
  if (solver->grid->is_lake)
    g_string_append (result->text, "FrozenLake: the goal pays 1 on entry; terminals are worth 0\n");
  if (solver->max_iterations < 0 && solver->values != NULL)
    g_string_append_printf (
        result->text, "Tolerance: %s%s\n", ponder_number (solver->tolerance).text,
        rules->discount < 1 ? "" : " (estimated: at a discount of 1 the bound is not proved)");
  add_count (result, "iterations", counted[solver->algorithm], solver->iterations);
  if (solver->has_stalled)
    g_string_append (result->text, "These did not settle, so policy iteration took over\n");
  add_amount (result, "residual", "Residual", solver->residual);
  add_amount (result, "error_bound", "Error bound", solver->error_bound);
  if (solver->algorithm == PONDER_GRID_Q_LEARNING)
    add_amount (result, "distance", "Distance from V*", solver->distance);
}

/* It is four times the size of the values, so a large grid goes without. */
static void
add_q (PonderResult *result, const PonderGridSolver *solver)
{
  static const double none[PONDER_N_HEADINGS] = { NAN, NAN, NAN, NAN };
  const PonderGrid *grid = solver->grid;

  if (PONDER_N_HEADINGS * ponder_grid_size (grid) > PONDER_RESULT_MAX_ITEMS)
    return;
  ponder_write_begin_array (&result->fields, "q");
  for (PonderCell cell = { 0, 0 }; cell.row < grid->rows; cell.row++)
    {
      ponder_write_begin_array (&result->fields, NULL);
      for (cell.column = 0; cell.column < grid->columns; cell.column++)
        ponder_write_numbers (&result->fields, NULL,
                              ponder_grid_kind (grid, cell) == PONDER_GRID_OPEN
                                  ? solver->q[ponder_grid_index (grid, cell)]
                                  : none,
                              PONDER_N_HEADINGS);
      ponder_write_end (&result->fields);
    }
  ponder_write_end (&result->fields);
}

void
ponder_grid_answer_learning (PonderResult *result, const PonderGridSolver *solver,
                             const PonderLearning *learning)
{
  add_count (result, "moves", "Moves", learning->moves);
  g_string_append (result->text, "\nLearning curve:\n   Episodes   Mean return      Distance\n");
  ponder_write_begin_array (&result->fields, "curve");
  for (const PonderCurvePoint *point = learning->curve;
       point < learning->curve + learning->n_points; point++)
    {
      ponder_write_begin_object (&result->fields, NULL);
      ponder_write_integer (&result->fields, "episode", point->episode);
      ponder_write_number (&result->fields, "mean_return", point->mean_return);
      ponder_write_number (&result->fields, "distance", point->distance);
      ponder_write_end (&result->fields);
      g_string_append_printf (result->text, "%11" G_GINT64_FORMAT " %13s %13s\n", point->episode,
                              ponder_number_fixed (point->mean_return, 4).text,
                              ponder_number_fixed (point->distance, 4).text);
    }
  ponder_write_end (&result->fields);
  add_q (result, solver);
}

void
ponder_grid_answer_simulation (PonderResult *result, const PonderGridSolver *solver,
                               const PonderSimulation *simulation)
{
  const PonderTally *tally = &simulation->tally;

  g_string_append_printf (result->text, "\nFrom: %s\n", ponder_cell_name (simulation->start).text);
  add_count (result, "episodes", "Episodes", tally->episodes);
  add_amount (result, "mean_return", "Mean return", tally->episodes > 0 ? tally->mean : NAN);
  add_amount (result, "standard_error", "Standard error", ponder_tally_standard_error (tally));
  add_amount (result, "value", "Value of the start",
              solver->values[ponder_grid_index (solver->grid, simulation->start)]);
  add_amount (result, "mean_moves", "Mean moves", tally->moves / (double) tally->episodes);
  add_count (result, "unfinished", "Episodes that reached no terminal", tally->unfinished);
}

static void
add_values (PonderResult *result, const PonderGridSolver *solver)
{
  const PonderGrid *grid = solver->grid;
  gsize columns = (gsize) grid->columns, n_cells = ponder_grid_size (grid);
  g_autofree double *shown = g_new (double, n_cells);

  for (gsize at = 0; at < n_cells; at++)
    shown[at] = grid->kinds[at] == PONDER_GRID_WALL ? NAN : solver->values[at];
  ponder_write_begin_array (&result->fields, "values");
  for (gsize start = 0; start < n_cells; start += columns)
    ponder_write_numbers (&result->fields, NULL, shown + start, columns);
  ponder_write_end (&result->fields);
  ponder_gridworld_tabulate (shown, n_cells, columns,
                             g_string_append (result->text, "\nValues:\n"));
}

void
ponder_grid_answer_tables (PonderResult *result, const PonderGridSolver *solver)
{
  const PonderGrid *grid = solver->grid;
  gboolean has_room = ponder_result_has_room (result, ponder_grid_size (grid));
  g_autofree char *letters = g_malloc0 ((gsize) grid->columns + 1);

  if (has_room)
    {
      add_values (result, solver);
      g_string_append (result->text, "\nPolicy:\n");
    }
  ponder_write_begin_array (&result->fields, "policy");
  for (PonderCell cell = { 0, 0 }; cell.row < grid->rows; cell.row++)
    {
      ponder_write_begin_array (&result->fields, NULL);
      for (cell.column = 0; cell.column < grid->columns; cell.column++)
        {
          char letter[] = { ponder_grid_policy_letter (solver, ponder_grid_index (grid, cell)), 0 };
          ponder_write_string (&result->fields, NULL, g_ascii_isalpha (*letter) ? letter : NULL);
          letters[cell.column] = *letter;
        }
      ponder_write_end (&result->fields);
      if (has_room)
        ponder_gridworld_tabulate_policy (letters, (gsize) grid->columns, result->text);
    }
  ponder_write_end (&result->fields);
}
