#include "daemon/algorithms/memory.h"
#include "daemon/modules/network/actions.h"

static gpointer
allocate (gsize count, gsize size, gpointer monitor)
{
  return ponder_memory_new (monitor, count, size);
}

static gboolean
is_stopped (gpointer monitor)
{
  return ponder_monitor_stopped (monitor) != PONDER_STOP_NONE;
}

PonderSheet *
ponder_network_read_sheet (PonderJob *job, PonderSheetFormat format, GError **error)
{
  PonderReader *reader = ponder_job_open (job, "file", error);

  format.header = ponder_job_choice (job, "header");
  format.allocate = allocate;
  format.release = ponder_memory_free;
  format.is_stopped = is_stopped;
  format.data = ponder_job_monitor (job);

  PonderSheet *sheet = reader != NULL ? ponder_sheet_read (reader, &format, error) : NULL;
  ponder_job_close_inputs (job);
  return sheet;
}

gboolean
ponder_network_end_early (PonderResult *result, GError **error)
{
  if (*error == NULL)
    ponder_result_say_stopped (result);
  return *error == NULL;
}

const PonderRunner ponder_network_runners[] = {
  { "train", ponder_network_run_train },
  { "evolve", ponder_network_run_evolve },
  { "predict", ponder_network_run_predict },
  { "export", ponder_network_run_export },
  { 0 },
};
