/* The actions of `ponder csp`. */
#include "daemon/modules/csp/run.h"

#include "common/problems/csp/description.h"
#include "common/problems/csp/file.h"
#include "daemon/job/result.h"
#include "daemon/modules/csp/watch.h"

static void
report_figure (PonderResult *result, const char *key, const char *label, guint64 value)
{
  ponder_write_integer (&result->fields, key, (gint64) value);
  g_string_append_printf (result->text, "%s: %" G_GUINT64_FORMAT "\n", label, value);
}

static void
write_value (PonderResult *result, const char *key, const PonderCspModel *model, guint32 variable,
             guint32 place)
{
  PonderCspValue value = ponder_csp_problem_domain (model->problem, variable)->values[place];
  PonderDigits room;

  if (value < PONDER_CSP_FIRST_WORD)
    ponder_write_integer (&result->fields, key, value);
  else
    ponder_write_string (&result->fields, key,
                         ponder_csp_problem_spell (model->problem, value, &room));
}

/* As a value for each variable, or else as a list. */
static void
report_variables (PonderResult *result, const PonderCspModel *model, gboolean are_assigned)
{
  ponder_write_begin_object (&result->fields, are_assigned ? "assignment" : "domains");
  for (guint32 variable = 0; variable < model->csp->domains.n_variables; variable++)
    {
      const char *name = ponder_name_table_get (model->problem->variables, variable);

      if (!are_assigned)
        ponder_write_begin_array (&result->fields, name);
      for (guint32 place = 0; ponder_domains_seek (&model->csp->domains, variable, &place); place++)
        write_value (result, are_assigned ? name : NULL, model, variable, place);
      if (!are_assigned)
        ponder_write_end (&result->fields);

      g_string_append (g_string_append (result->text, name), are_assigned ? " = " : " : {");
      ponder_csp_append_domain (result->text, model, variable);
      g_string_append (result->text, are_assigned ? "\n" : "}\n");
    }
  ponder_write_end (&result->fields);
}

static PonderBacktracking
plan_search (PonderJob *job)
{
  PonderBacktracking search = ponder_job_backtracking (job);

  search.ranks_values = ponder_job_choice (job, "values") == PONDER_CSP_LCV;
  return search;
}

static void
report_effort (PonderResult *result, const PonderBacktracking *search)
{
  report_figure (result, "assignments", "Assignments", search->assignments);
  report_figure (result, "backtracks", "Backtracks", search->backtracks);
}

static void
say_emptied (PonderResult *result, const PonderCspModel *model)
{
  const char *name = ponder_name_table_get (model->problem->variables, model->csp->domains.emptied);

  ponder_result_say_no (result, TRUE, N_ ("No solution: the constraints leave %s no value"), name);
  ponder_write_string (&result->fields, "emptied", name);
}

static void
solve (PonderJob *job, PonderResult *result, PonderCspModel *model)
{
  PonderBacktracking search = plan_search (job);
  PonderOutcome outcome = ponder_csp_watch_search (job, model, &search);

  if (outcome == PONDER_SOLVED)
    {
      ponder_write_boolean (&result->fields, "solved", TRUE);
      report_variables (result, model, TRUE);
    }
  else if (outcome != PONDER_IMPOSSIBLE)
    ponder_result_say_stopped (result);
  else if (model->csp->domains.emptied != PONDER_NO_VARIABLE)
    say_emptied (result, model);
  else
    ponder_result_say_no (result, TRUE, N_ ("No solution: every assignment breaks a constraint"));
  report_effort (result, &search);
}

static void
count (PonderJob *job, PonderResult *result, PonderCspModel *model)
{
  PonderBacktracking search = plan_search (job);

  search.limit =
      ponder_job_has (job, "limit") ? (guint64) ponder_job_integer (job, "limit") : G_MAXUINT64;

  gboolean is_complete = ponder_csp_watch_search (job, model, &search) == PONDER_IMPOSSIBLE;
  report_figure (result, "count", is_complete ? "Solutions" : "Solutions so far", search.solutions);
  ponder_write_boolean (&result->fields, "complete", is_complete);
  report_effort (result, &search);
}

static void
propagate (PonderJob *job, PonderResult *result, PonderCspModel *model)
{
  guint64 n_revisions;
  PonderOutcome outcome = ponder_csp_watch_propagation (job, model, &n_revisions);

  if (outcome == PONDER_SOLVED)
    ponder_write_boolean (&result->fields, "solved", TRUE);
  else if (outcome == PONDER_IMPOSSIBLE)
    say_emptied (result, model);
  else
    ponder_result_say_stopped (result);
  report_variables (result, model, FALSE);
  report_figure (result, "revisions", "Revisions", n_revisions);
  report_figure (result, "pruned", "Values pruned", model->csp->domains.trail_length);
}

static gboolean
run (PonderJob *job, PonderResult *result,
     void (*work) (PonderJob *job, PonderResult *result, PonderCspModel *model), GError **error)
{
  PonderReader *reader = ponder_job_open (job, "file", error);
  g_autoptr (PonderCspProblem) problem =
      reader != NULL ? ponder_csp_problem_read (reader, error) : NULL;
  g_auto (PonderCspModel) model = { 0 };

  if (problem == NULL)
    return FALSE;
  ponder_job_close_inputs (job);
  if (ponder_csp_model_init (&model, problem, ponder_job_monitor (job)))
    work (job, result, &model);
  else
    ponder_result_say_stopped (result);
  return TRUE;
}

static gboolean
run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  return run (job, result, solve, error);
}

static gboolean
run_count (PonderJob *job, PonderResult *result, GError **error)
{
  return run (job, result, count, error);
}

static gboolean
run_propagate (PonderJob *job, PonderResult *result, GError **error)
{
  return run (job, result, propagate, error);
}

const PonderRunner ponder_csp_runners[] = {
  { "solve", run_solve },
  { "count", run_count },
  { "propagate", run_propagate },
  { "check", ponder_csp_run_check },
  { 0 },
};
