/* The actions of `ponder hmm`. */
#include "daemon/modules/hmm/actions.h"
#include "daemon/modules/hmm/inputs.h"
#include "daemon/modules/hmm/report.h"

static gboolean
run_show (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderHmm) model = ponder_hmm_open_model (job, error);

  if (model != NULL)
    ponder_hmm_report_model (result, model);
  return model != NULL;
}

const PonderRunner ponder_hmm_runners[] = {
  { "show", run_show },
  { "decode", ponder_hmm_run_decode },
  { "posterior", ponder_hmm_run_posterior },
  { "train", ponder_hmm_run_train },
  { "generate", ponder_hmm_run_generate },
  { "check", ponder_hmm_run_check },
  { 0 },
};
