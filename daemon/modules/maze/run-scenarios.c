/* `ponder maze scenarios`. */
#include "daemon/modules/maze/batch.h"
#include "daemon/modules/maze/run.h"

#define MOST_MISMATCHES_LISTED 20

static PonderDigits
word_cost (double cost)
{
  return isnan (cost) ? (PonderDigits){ "none" } : ponder_number_rounded (cost, 10);
}

/* As CSV, a row for each scenario. */
static void
write_table (GString *output, GArray *scenarios, const PonderMazeAnswer *answers, guint n_answers)
{
  g_string_append (output, "from_row,from_column,to_row,to_column,length,cost,expanded\n");
  for (guint i = 0; i < n_answers; i++)
    {
      const PonderMazeScenario *scenario = &g_array_index (scenarios, PonderMazeScenario, i);
      g_string_append_printf (output, "%d,%d,%d,%d,%s,%s,%" G_GUINT64_FORMAT "\n",
                              scenario->start.row, scenario->start.column, scenario->goal.row,
                              scenario->goal.column, ponder_number (scenario->length).text,
                              isnan (answers[i].cost) ? "" : ponder_number (answers[i].cost).text,
                              answers[i].expanded);
    }
}

static void
report_costs (PonderResult *result, GArray *scenarios, const PonderMazeAnswer *answers,
              guint n_answers)
{
  if (ponder_result_has_room (result, n_answers))
    {
      ponder_write_begin_array (&result->fields, "costs");
      for (guint i = 0; i < n_answers; i++)
        ponder_write_number (&result->fields, NULL, answers[i].cost);
      ponder_write_end (&result->fields);
    }

  GString *output = ponder_result_begin_output (result, "costs.csv");
  if (output != NULL)
    write_table (output, scenarios, answers, n_answers);
}

/* Gives the number of mismatches. */
static guint
report_counts (PonderResult *result, GArray *scenarios, const PonderMazeAnswer *answers,
               guint n_answers)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint64 expanded = 0;
  guint mismatches = 0;

  for (guint i = 0; i < n_answers; i++)
    {
      const PonderMazeScenario *scenario = &g_array_index (scenarios, PonderMazeScenario, i);
      expanded += answers[i].expanded;
      if (!ponder_maze_scenario_agrees (scenario, answers[i].cost)
          && mismatches++ < MOST_MISMATCHES_LISTED)
        g_string_append_printf (
            list, "  scenario %u, %s to %s: found %s, but the file says %s\n", i + 1,
            ponder_cell_name (scenario->start).text, ponder_cell_name (scenario->goal).text,
            word_cost (answers[i].cost).text, ponder_number (scenario->length).text);
    }
  if (mismatches > MOST_MISMATCHES_LISTED)
    g_string_append_printf (list, "  and %u more\n", mismatches - MOST_MISMATCHES_LISTED);

  ponder_write_integer (&result->fields, "queries", n_answers);
  ponder_write_integer (&result->fields, "mismatches", mismatches);
  ponder_write_integer (&result->fields, "expanded", (gint64) expanded);
  g_string_append_printf (result->text,
                          "Queries: %u\nExpanded: %" G_GUINT64_FORMAT "\nMismatches: %u\n%s",
                          n_answers, expanded, mismatches, list->str);
  return mismatches;
}

gboolean
ponder_maze_run_scenarios (PonderJob *job, PonderResult *result, GError **error)
{
  PonderMazeMethod method;
  g_autoptr (PonderMaze) maze = ponder_maze_open (job, &method, error);
  PonderReader *reader = maze != NULL ? ponder_job_open (job, "scenarios", error) : NULL;
  g_autoptr (GArray) scenarios =
      reader != NULL ? ponder_maze_read_scenarios (reader, maze, error) : NULL;

  if (scenarios == NULL)
    return FALSE;
  ponder_job_close_inputs (job);

  g_autofree PonderMazeAnswer *answers = g_new0 (PonderMazeAnswer, scenarios->len);
  guint n_answers = 0;
  ponder_maze_answer_all (maze, &method, scenarios, answers, ponder_job_threads (job),
                          ponder_job_monitor (job));
  while (n_answers < scenarios->len && answers[n_answers].is_answered)
    n_answers++;

  ponder_maze_append_method (g_string_append (result->text, "Search: "), &method);
  g_string_append_c (result->text, '\n');
  report_costs (result, scenarios, answers, n_answers);

  guint mismatches = report_counts (result, scenarios, answers, n_answers);
  if (n_answers < scenarios->len)
    ponder_result_say_stopped (result);
  else if (mismatches > 0)
    ponder_result_say_no (result, TRUE, N_ ("Costs that differ from the file’s: %u of %u"),
                          mismatches, n_answers);
  else
    ponder_write_boolean (&result->fields, "solved", TRUE);
  return TRUE;
}
