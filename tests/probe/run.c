/* The actions of the module that exists only in the tests. */
#include <signal.h>

#include "common/base/files.h"
#include "common/base/random.h"
#include "common/problems/lab/ledger.h"
#include "common/protocol/input.h"
#include "daemon/algorithms/memory.h"
#include "daemon/job/checkpoint.h"
#include "daemon/job/result.h"

#define CHECKPOINT_VERSION 1
#define STEPS_A_CHECKPOINT 200

static gboolean
give_back (PonderJob *job, JsonObject *input, PonderWriter *fields, GError **error)
{
  g_autofree char *path = ponder_input_locate (input, ponder_job_folder (job));
  g_auto (GStrv) names = path != NULL ? ponder_folder_list (path, NULL) : NULL;
  g_autofree char *listing = names != NULL ? g_strjoinv (" ", names) : NULL;
  PonderReader *reader = names == NULL ? ponder_job_open_input (job, input, error) : NULL;

  if (names == NULL && reader == NULL)
    return FALSE;
  ponder_write_begin_array (fields, NULL);
  ponder_write_string (fields, NULL, ponder_json_string (input, "name", NULL));
  ponder_write_string (fields, NULL, names != NULL ? listing : ponder_reader_text (reader).text);
  ponder_write_end (fields);
  return TRUE;
}

static gboolean
run_read (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (GPtrArray) inputs = ponder_params_inputs (ponder_job_params (job), "file");

  g_ptr_array_extend_and_steal (inputs, ponder_params_inputs (ponder_job_params (job), "model"));
  ponder_write_begin_array (&result->fields, "inputs");
  for (guint i = 0; i < inputs->len; i++)
    if (!give_back (job, inputs->pdata[i], &result->fields, error))
      return FALSE;
  ponder_write_end (&result->fields);
  g_string_append_printf (result->text, "Read \033[1m%u\033[0m\n", inputs->len);
  return TRUE;
}

static gboolean
run_table (PonderJob *job, PonderResult *result, GError **error)
{
  PonderReader *reader = ponder_job_open (job, "file", error);
  g_autoptr (PonderLedger) ledger = reader != NULL ? ponder_ledger_read (reader, error) : NULL;

  for (guint column = 0; ledger != NULL && column < ledger->n_columns; column++)
    {
      gboolean is_numeric = ponder_ledger_is_numeric (ledger, column);
      ponder_write_begin_array (&result->fields, ponder_ledger_name (ledger, column));
      for (guint row = 0; row < ledger->n_rows; row++)
        if (is_numeric)
          ponder_write_number (&result->fields, NULL, ponder_ledger_number (ledger, row, column));
        else
          ponder_write_string (&result->fields, NULL, ponder_ledger_text (ledger, row, column));
      ponder_write_end (&result->fields);
    }
  return ledger != NULL;
}

static gboolean
run_fill (PonderJob *job, PonderResult *result, GError **error)
{
  gint64 count = ponder_job_integer (job, "count");

  for (gint64 sign = 1; sign >= -1; sign -= 2)
    {
      ponder_write_begin_array (&result->fields, sign > 0 ? "up" : "down");
      for (gint64 item = 0; item < count; item++)
        ponder_write_integer (&result->fields, NULL, sign * item);
      ponder_write_end (&result->fields);
    }
  for (gint64 item = 0; item < count && ponder_job_is_tracing (job); item++)
    {
      ponder_write_integer (ponder_job_begin_step (job, "item"), "item", item);
      ponder_job_end_step (job);
    }
  for (gint64 item = 0; item < count; item++)
    g_string_append (result->text, "ééé\n");
  ponder_write_integer (&result->fields, "count", count);
  return TRUE;
}

static gboolean
report_steps (PonderMonitor *monitor, gint64 steps)
{
  ponder_monitor_metric (monitor, "steps", (double) steps);
  return ponder_monitor_report (monitor, NAN);
}

static gboolean
run_train (PonderJob *job, PonderResult *result, GError **error)
{
  PonderMonitor *monitor = ponder_job_monitor (job);
  g_autoptr (GBytes) saved = NULL;
  guint version = CHECKPOINT_VERSION;
  struct
  {
    PonderRandom random;
    gint64 steps, sum;
  } state = { ponder_random_new ((guint64) ponder_job_integer (job, "seed"), 0), 0, 0 };
  const PonderPiece piece = { &state, sizeof state };

  if (!ponder_checkpoint_load (job, &version, &saved, error))
    return FALSE;
  if (saved != NULL)
    memcpy (&state, g_bytes_get_data (saved, NULL), sizeof state);
  ponder_write_integer (&result->fields, "resumed_at", state.steps);

  while (state.steps < ponder_job_integer (job, "count")
         && (!ponder_monitor_due (monitor) || report_steps (monitor, state.steps)))
    {
      g_usleep (G_TIME_SPAN_MILLISECOND);
      state.sum += ponder_random_below (&state.random, 1000);
      if ((++state.steps % STEPS_A_CHECKPOINT == 0 || ponder_checkpoint_is_due (job))
          && !ponder_checkpoint_save (job, version, &piece, 1, error))
        return FALSE;
    }
  ponder_write_integer (&result->fields, "steps", state.steps);
  ponder_write_integer (&result->fields, "sum", state.sum);
  return !ponder_monitor_stopped (monitor)
         || ponder_checkpoint_save (job, version, &piece, 1, error);
}

static gboolean
run_fail (PonderJob *job, PonderResult *result, GError **error)
{
  const char *fault = ponder_job_text (job, "fault");
  PonderMonitor *monitor = ponder_job_monitor (job);
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func (ponder_memory_free);

  if (g_str_equal (fault, "crash"))
    (void) raise (SIGKILL);
  if (g_str_equal (fault, "uncounted"))
    g_ptr_array_add (blocks, g_malloc ((gsize) 1 << 60));
  if (g_str_equal (fault, "slow"))
    {
      while (!ponder_monitor_stopped (monitor))
        g_usleep (G_TIME_SPAN_MILLISECOND);
      ponder_result_say_stopped (result);
      g_usleep (2300 * G_TIME_SPAN_MILLISECOND);
    }
  while (g_str_equal (fault, "deaf"))
    {
      report_steps (monitor, 0);
      g_usleep (G_TIME_SPAN_MILLISECOND);
    }
  for (gpointer block; g_str_equal (fault, "counted")
                       && (block = ponder_memory_new (monitor, 10, PONDER_MIB)) != NULL;)
    g_ptr_array_add (blocks, block);
  ponder_write_integer (&result->fields, "blocks", blocks->len);
  return !g_str_equal (fault, "diverge")
         || ponder_fail (error, PONDER_ERROR_DIVERGED, "The loss diverged");
}

const PonderRunner ponder_probe_runners[] = {
  { "read", run_read },   { "table", run_table }, { "fill", run_fill },
  { "train", run_train }, { "fail", run_fail },   { 0 },
};
