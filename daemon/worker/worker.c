#include "daemon/worker/worker.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include "common/base/files.h"
#include "common/base/language.h"
#include "common/protocol/input.h"
#include "daemon/job/events.h"
#include "daemon/job/job-private.h"
#include "daemon/worker/runners.h"
#include "daemon/worker/watchdog.h"

#define BACKGROUND_NICENESS 15

static JsonObject *
read_message (GError **error)
{
  g_autofree char *line = NULL;
  size_t capacity = 0;

  return ponder_json_parse_object (getline (&line, &capacity, stdin) > 0 ? line : "", -1, error);
}

static void
set_up_process (JsonObject *message)
{
  ponder_language_set (ponder_json_string (message, "locale", "C"));
  if (ponder_json_boolean (message, "background"))
    setpriority (PRIO_PROCESS, 0, BACKGROUND_NICENESS);
}

/* A job may have waited for hours since it was checked, or have come from no daemon. */
static gboolean
check_files (const PonderRequest *request, GError **error)
{
  g_autoptr (GPtrArray) inputs = ponder_request_inputs (request, 0);
  const char *output = ponder_json_string (request->params, "output", NULL);

  for (guint i = 0; i < inputs->len; i++)
    if (!ponder_input_check_unchanged (inputs->pdata[i], error))
      return FALSE;
  return ponder_request_check_sizes (request, error)
         && (output == NULL || ponder_file_check_writable (output, error));
}

/* How the job ended. `error` is set where it failed. */
static PonderState
run (const PonderRequest *request, JsonObject *message, GError **error)
{
  static PonderJob job; /* the watchdog outlives this function */
  PonderRunFunc run_action = ponder_runner_find (request);
  PonderResult result;

  g_assert (run_action != NULL);
  ponder_job_init (&job, request, ponder_json_string (message, "folder", NULL));
  job.is_scratch =
      ponder_json_member (message, "history") != NULL && !ponder_json_boolean (message, "history");
  ponder_result_init (&result, &job);
  ponder_watchdog_start (&job);

  gboolean succeeded = check_files (request, error) && run_action (&job, &result, error);
  PonderState state = ponder_state_for_stop (ponder_monitor_stopped (&job.monitor));

  /* The first error is the one to tell. */
  succeeded &= ponder_job_finish (&job, succeeded ? error : NULL);
  succeeded &= ponder_result_deliver (&result, succeeded ? state : PONDER_STATE_FAILED,
                                      succeeded ? error : NULL);
  return succeeded ? state : PONDER_STATE_FAILED;
}

static void
send_end (PonderState state, const GError *error)
{
  PonderWriter end = ponder_writer_new_object ();

  ponder_write_string (&end, "state", ponder_state_name (state));
  if (error != NULL)
    {
      ponder_write_begin_object (&end, "error");
      ponder_write_string (&end, "code", ponder_error_name (error));
      ponder_write_string (&end, "message", error->message);
    }
  ponder_event_send_written ("end", &end);
}

int
ponder_worker_main (void)
{
  g_autoptr (GError) error = NULL;

  /* A parent that died before this line is found out by the first event, through SIGPIPE. */
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  prctl (PR_SET_NAME, "ponderd-worker");
  ponder_watchdog_block_signals ();
  (void) signal (SIGXFSZ, SIG_IGN);

  g_autoptr (JsonObject) message = read_message (&error);
  set_up_process (message);

  g_autoptr (PonderRequest) request =
      message != NULL ? ponder_request_new_from_json (message, &error) : NULL;
  PonderState state = PONDER_STATE_FAILED;
  if (request != NULL)
    {
      ponder_event_send ("started", "true");
      state = run (request, message, &error);
    }
  send_end (state, error);
  return 0;
}
