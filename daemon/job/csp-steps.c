#include "daemon/job/csp-steps.h"

PonderBacktracking
ponder_job_backtracking (PonderJob *job)
{
  ponder_job_settle (job, "inference", "forward-checking");
  ponder_job_settle (job, "order", "mrv-degree");
  return (PonderBacktracking){ .inference = ponder_job_choice (job, "inference"),
                               .order = ponder_job_choice (job, "order"),
                               .limit = 1 };
}

static void
write_choice (PonderWriter *writer, PonderVariableOrder order, PonderCspChoice choice)
{
  ponder_write_string (writer, "why",
                       order == PONDER_ORDER_STATIC ? "static"
                       : choice.n_tied == 1         ? "mrv"
                       : order == PONDER_ORDER_MRV  ? "mrv-tie"
                       : choice.n_still_tied == 1   ? "degree"
                                                    : "degree-tie");
  ponder_write_integer (writer, "remaining", choice.remaining);
  if (order == PONDER_ORDER_MRV_DEGREE)
    ponder_write_integer (writer, "degree", choice.degree);
  if (choice.n_tied > 1)
    ponder_write_integer (writer, "tied",
                          choice.n_still_tied > 1 ? choice.n_still_tied : choice.n_tied);
}

PonderWriter *
ponder_job_begin_csp_step (PonderJob *job, const PonderBacktracking *search,
                           const PonderCspStep *step)
{
  static const char *const kinds[] = {
    [PONDER_CSP_START] = "start",       [PONDER_CSP_ASSIGN] = "assign",
    [PONDER_CSP_REJECT] = "reject",     [PONDER_CSP_BACKTRACK] = "backtrack",
    [PONDER_CSP_SOLUTION] = "solution",
  };
  PonderWriter *writer = ponder_job_begin_step (job, kinds[step->event]);

  ponder_write_integer (writer, "depth", search->depth);
  if (step->is_first_value
      && (step->event == PONDER_CSP_ASSIGN || step->event == PONDER_CSP_REJECT))
    write_choice (writer, search->order, step->choice);
  if (search->ranks_values && step->event == PONDER_CSP_ASSIGN)
    ponder_write_integer (writer, "ruled_out", step->ruled_out);
  return writer;
}
