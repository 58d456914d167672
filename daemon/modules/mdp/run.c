/* The actions of `ponder mdp`. */
#include "daemon/modules/mdp/run.h"

#include "common/problems/mdp/file.h"
#include "daemon/modules/mdp/answer.h"

static void
say_endless (PonderResult *result, const PonderMdpSolver *solver, PonderOutcome outcome)
{
  const char *name = ponder_name_table_get (solver->mdp->states, solver->endless);

  if (outcome == PONDER_GAVE_UP)
    ponder_result_say_no (
        result, FALSE, N_ ("The value of %s is too large to work out. Try a lower discount"), name);
  else if (solver->gains)
    ponder_result_say_no (result, TRUE,
                          N_ ("With no discount the value of %s is not finite: the agent can gain "
                              "there for ever. Give a --discount below 1, or --iterations"),
                          name);
  else
    ponder_result_say_no (result, TRUE,
                          N_ ("With no discount the value of %s is not finite: from there the "
                              "rewards never end. Give a --discount below 1, or --iterations"),
                          name);
  ponder_write_string (&result->fields, "state", name);
}

static void
report_effort (PonderResult *result, const PonderMdpSolver *solver)
{
  ponder_write_integer (&result->fields, "iterations", solver->iterations);
  ponder_write_number (&result->fields, "residual", solver->residual);
  ponder_write_number (&result->fields, "error_bound", solver->error_bound);
  g_string_append_printf (result->text, "%s: %" G_GINT64_FORMAT "\n",
                          solver->algorithm == PONDER_MDP_VALUE_ITERATION ? "Sweeps" : "Rounds",
                          solver->iterations);
  if (isfinite (solver->residual))
    g_string_append_printf (result->text, "Residual: %s\nError bound: %s\n",
                            ponder_number_rounded (solver->residual, 3).text,
                            isfinite (solver->error_bound)
                                ? ponder_number_rounded (solver->error_bound, 3).text
                                : "not proved, since there is no discount");
}

PonderMdpSolver
ponder_mdp_solver_for_job (PonderJob *job, const PonderMdp *mdp)
{
  return (PonderMdpSolver){
    .mdp = mdp,
    .monitor = ponder_job_monitor (job),
    .algorithm = ponder_job_choice (job, "algorithm"),
    .discount = ponder_job_number (job, "discount"),
    .tolerance = ponder_job_number (job, "tolerance"),
    .max_iterations =
        ponder_job_has (job, "iterations") ? ponder_job_integer (job, "iterations") : -1,
    .observe = ponder_mdp_trace_step,
    .data = job,
  };
}

static void
solve (PonderJob *job, PonderResult *result, const PonderMdp *mdp)
{
  g_auto (PonderMdpSolver) solver = ponder_mdp_solver_for_job (job, mdp);
  PonderOutcome outcome = ponder_mdp_plan (&solver);

  if (solver.has_stalled)
    ponder_job_warn (job, _ ("%s sweeps did not settle, so policy iteration took over"),
                     ponder_number_grouped (solver.iterations).text);
  if (outcome == PONDER_IMPOSSIBLE || outcome == PONDER_GAVE_UP)
    {
      say_endless (result, &solver, outcome);
      return;
    }
  if (outcome == PONDER_SOLVED)
    ponder_write_boolean (&result->fields, "solved", TRUE);
  else
    ponder_result_say_stopped (result);
  report_effort (result, &solver);
  if (solver.policy != NULL)
    ponder_mdp_report_tables (result, &solver);
}

PonderMdp *
ponder_mdp_open (PonderJob *job, GError **error)
{
  PonderReader *reader = ponder_job_open (job, "file", error);
  g_autoptr (PonderMdp) mdp = reader != NULL ? ponder_mdp_read (reader, error) : NULL;

  if (mdp == NULL || !ponder_mdp_check (mdp, reader, error))
    return NULL;
  ponder_job_close_inputs (job);
  return g_steal_pointer (&mdp);
}

static gboolean
run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderMdp) mdp = ponder_mdp_open (job, error);

  if (mdp != NULL)
    solve (job, result, mdp);
  return mdp != NULL;
}

const PonderRunner ponder_mdp_runners[] = {
  { "solve", run_solve },
  { "check", ponder_mdp_run_check },
  { 0 },
};
