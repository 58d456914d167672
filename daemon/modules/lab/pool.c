#include "daemon/modules/lab/pool.h"

#include <locale.h>

#include "common/protocol/process.h"

#define TICK_MILLISECONDS 20
#define MOST_WARNINGS 10

typedef struct
{
  PonderExperiment *experiment;
  GPtrArray *slots;     /* of the runs under way */
  GHashTable *warnings; /* that have been passed on */
  gboolean is_ending;
  GError *error;
} Pool;

typedef struct
{
  Pool *pool;
  guint run;
  PonderProcess *process;
} Slot;

static void
warn_once (Pool *self, const char *warning)
{
  if (warning != NULL && g_hash_table_size (self->warnings) < MOST_WARNINGS
      && g_hash_table_add (self->warnings, g_strdup (warning)))
    ponder_job_warn (self->experiment->job, "%s", warning);
}

static JsonObject *
keep_columns (const PonderSweep *sweep, const char *json)
{
  g_autoptr (JsonObject) result = json != NULL ? ponder_json_parse_object (json, -1, NULL) : NULL;
  g_autoptr (GList) keys = result != NULL ? json_object_get_members (result) : NULL;
  JsonObject *kept = json_object_new ();

  for (GList *key = keys; key != NULL; key = key->next)
    if (JSON_NODE_HOLDS_VALUE (json_object_get_member (result, key->data))
        || g_strv_contains ((const char *const *) sweep->columns, key->data))
      json_object_set_member (kept, key->data, json_object_dup_member (result, key->data));
  return kept;
}

static void
record (Pool *self, guint run, const PonderEnding *ending)
{
  g_autoptr (JsonObject) row = json_object_new ();

  json_object_set_int_member (row, "run", run);
  json_object_set_string_member (row, "state", ponder_state_name (ending->state));
  json_object_set_object_member (row, "result",
                                 keep_columns (self->experiment->sweep, ending->result));
  if (ending->error != NULL)
    {
      json_object_set_string_member (row, "error", ending->error->message);
      warn_once (self, ending->error->message);
    }
  json_object_set_double_member (row, "cpu_seconds", round (ending->cpu_seconds * 1e6) / 1e6);
  json_object_set_int_member (row, "peak_memory_mib", ending->peak_memory_mib);
  if (self->error == NULL)
    ponder_journal_add (self->experiment->journal, row, &self->error);
}

static void
on_event (const char *kind, const char *json, gpointer data)
{
  g_autoptr (JsonNode) warning =
      g_str_equal (kind, "warning") ? ponder_json_parse (json, -1, NULL) : NULL;

  warn_once (((Slot *) data)->pool, ponder_node_string (warning));
}

/* Slurm, or a shutdown, signals the runs as well as the sweep, and a run may hear it first. So a
 * cancelled run cancels the sweep, and is done again on a resume. */
static void
on_ended (PonderEnding *ending, gpointer data)
{
  Slot *slot = data;
  Pool *self = slot->pool;

  if (ending->state == PONDER_STATE_CANCELLED)
    ponder_monitor_stop (ponder_job_monitor (self->experiment->job), PONDER_STOP_CANCELLED);
  else if (!self->is_ending || ending->state == PONDER_STATE_DONE)
    record (self, slot->run, ending);
  g_ptr_array_remove_fast (self->slots, slot);
}

/* It has one thread and a share of the memory, unless it says otherwise. Having no history keeps
 * its model out of the library. */
static char *
write_message (Pool *self, PonderRequest *request)
{
  PonderJob *job = self->experiment->job;
  PonderWriter message = ponder_writer_new_object ();

  if (ponder_json_member (request->params, "threads") == NULL)
    json_object_set_int_member (request->params, "threads", 1);
  if (ponder_json_member (request->params, "memory_limit") == NULL)
    json_object_set_int_member (
        request->params, "memory_limit",
        MAX (1, ponder_job_integer (job, "memory_limit") / ponder_job_threads (job)));
  json_object_set_boolean_member (request->params, "trace", FALSE);
  ponder_write_string (&message, "module", request->module->name);
  ponder_write_string (&message, "action", request->action->name);
  ponder_write_object (&message, "params", request->params);
  ponder_write_boolean (&message, "history", FALSE);
  ponder_write_string (&message, "locale", "C");
  return ponder_writer_finish (&message);
}

static gboolean
prepare_output (const PonderRequest *request, GError **error)
{
  const char *output = ponder_json_string (request->params, "output", NULL);
  g_autofree char *folder = output != NULL ? g_path_get_dirname (output) : NULL;

  if (folder != NULL)
    g_mkdir_with_parents (folder, 0777);
  return ponder_request_check_output (request, error);
}

static void
start (Pool *self, guint run)
{
  static const PonderProcessHandlers handlers = { on_event, on_ended };
  g_autoptr (GError) refusal = NULL;
  g_autoptr (PonderRequest) request = ponder_sweep_request (self->experiment->sweep, run, &refusal);

  if (request == NULL || !prepare_output (request, &refusal))
    {
      record (self, run, &(PonderEnding){ PONDER_STATE_FAILED, refusal });
      return;
    }

  g_autofree char *message = write_message (self, request);
  g_autofree Slot *slot = g_new (Slot, 1);
  *slot = (Slot){ self, run };
  slot->process =
      ponder_process_start (PONDER_PROCESS_CHILD, message, &handlers, slot, &self->error);
  if (slot->process != NULL)
    g_ptr_array_add (self->slots, g_steal_pointer (&slot));
}

static gboolean
wake (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

static void
run_all (Pool *self)
{
  PonderExperiment *experiment = self->experiment;
  guint next = experiment->shard.number - 1;

  while (self->error == NULL && ponder_experiment_report (experiment)
         && ponder_experiment_n_left (experiment) > 0)
    if (next < experiment->sweep->n_runs && self->slots->len < ponder_job_threads (experiment->job))
      {
        if (!ponder_journal_has (experiment->journal, next))
          start (self, next);
        next += experiment->shard.count;
      }
    else
      g_main_context_iteration (NULL, TRUE);

  self->is_ending = TRUE;
  for (guint i = 0; i < self->slots->len; i++)
    ponder_process_kill (((Slot *) self->slots->pdata[i])->process);
  while (self->slots->len > 0)
    g_main_context_iteration (NULL, TRUE);
}

gboolean
ponder_pool_run (PonderExperiment *experiment, GError **error)
{
  g_autoptr (GPtrArray) slots = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) warnings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *locale = g_strdup (setlocale (LC_MESSAGES, NULL));
  Pool pool = { experiment, slots, warnings };
  guint tick = g_timeout_add (TICK_MILLISECONDS, wake, NULL);

  /* Errors go in the table, which is the same in every language. */
  (void) setlocale (LC_MESSAGES, "C");
  run_all (&pool);
  (void) setlocale (LC_MESSAGES, locale);
  g_source_remove (tick);
  if (pool.error != NULL)
    g_propagate_error (error, pool.error);
  return pool.error == NULL;
}
