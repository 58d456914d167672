#include "daemon/service/scheduler.h"

#include <math.h>

#include "common/base/files.h"
#include "common/base/machine.h"
#include "common/protocol/registry.h"

/* Of each client's ended jobs without history: enough for it to fetch their series. */
#define MAX_KEPT 8

struct _PonderScheduler
{
  PonderStore *store;
  PonderLane *lane;
  const PonderSchedulerHandlers *handlers;
  gpointer data;

  GHashTable *entries; /* by id */
  GQueue waiting;      /* for cores, first in first */
  GQueue kept;         /* ended without history, newest first */
  guint cores_taken, n_workers;
  gboolean is_stopping;
};

/* A record on its way to disk. */
typedef struct
{
  PonderStore *store;
  gint64 id;
  char *json;
  PonderEntry *ended; /* if this is the job's last record */
  JsonObject *record; /* and then, that record */
  GError *error;
} Write;

static void start_waiting (PonderScheduler *self);

static void
free_entry (gpointer data)
{
  PonderEntry *self = data;

  json_object_unref (self->record);
  g_free (self->folder);
  g_free (self->result);
  g_free (self->progress);
  g_free (self);
}

PonderScheduler *
ponder_scheduler_new (PonderStore *store, PonderLane *lane, const PonderSchedulerHandlers *handlers,
                      gpointer data)
{
  PonderScheduler *self = g_new (PonderScheduler, 1);

  *self = (PonderScheduler){ .store = store, .lane = lane, .handlers = handlers, .data = data };
  self->entries = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, free_entry);
  return self;
}

void
ponder_scheduler_free (PonderScheduler *self)
{
  g_queue_clear (&self->waiting);
  g_queue_clear (&self->kept);
  g_hash_table_unref (self->entries);
  g_free (self);
}

PonderEntry *
ponder_scheduler_find (PonderScheduler *self, gint64 id)
{
  return g_hash_table_lookup (self->entries, &id);
}

gboolean
ponder_entry_is_live (PonderEntry *self)
{
  return ponder_state_is_live (ponder_record_state (self->record));
}

static void
add_to_member (JsonObject *record, const char *key, double amount)
{
  json_object_set_double_member (
      record, key, round ((ponder_json_number (record, key, 0) + amount) * 1e6) / 1e6);
}

static void
update_clock (PonderEntry *self)
{
  gint64 now = g_get_monotonic_time ();

  if (self->running_since == 0)
    return;
  add_to_member (self->record, "wall_seconds",
                 (double) (now - self->running_since) / G_USEC_PER_SEC);
  self->running_since = now;
}

/* A job's clock runs, and its cores are taken, while its worker does. */
static void
set_working (PonderEntry *self, gboolean is_working)
{
  if (is_working == (self->running_since != 0))
    return;
  update_clock (self);
  self->running_since = is_working ? g_get_monotonic_time () : 0;
  self->scheduler->cores_taken += is_working ? self->cores : -self->cores;
}

char *
ponder_entry_print (PonderEntry *self, gboolean with_result)
{
  update_clock (self);
  return ponder_record_print (self->record, self->folder,
                              with_result && !ponder_entry_is_live (self) ? self->result : NULL);
}

static void
remove_folder (gpointer folder)
{
  ponder_folder_remove (folder, NULL);
}

void
ponder_entry_discard (PonderEntry *self)
{
  PonderScheduler *scheduler = self->scheduler;

  ponder_lane_run (scheduler->lane, remove_folder, g_free, g_steal_pointer (&self->folder));
  g_queue_remove (&scheduler->kept, self);
  g_hash_table_remove (scheduler->entries, &self->id);
}

static void
keep_for_owner (PonderEntry *self)
{
  guint n_kept = 0;

  g_queue_push_head (&self->scheduler->kept, self);
  for (GList *link = self->scheduler->kept.head; link != NULL; link = link->next)
    if (((PonderEntry *) link->data)->owner == self->owner
        && (++n_kept > MAX_KEPT || self->owner == NULL))
      {
        ponder_entry_discard (link->data);
        return;
      }
}

static void
write_record (gpointer data)
{
  Write *write = data;

  if (write->json != NULL && write->ended != NULL && write->ended->result == NULL)
    write->ended->result = ponder_store_read_result (write->store, write->id);
  if (write->json != NULL)
    ponder_store_write (write->store, write->id, write->json,
                        write->ended != NULL ? write->ended->result : NULL, write->ended == NULL,
                        &write->error);
}

static void
tell_end (PonderEntry *self, JsonObject *record, const GError *error)
{
  PonderScheduler *scheduler = self->scheduler;

  json_object_unref (self->record);
  self->record = record;
  if (error != NULL && ponder_record_state (record) != PONDER_STATE_FAILED)
    ponder_record_set_error (record, error);
  scheduler->handlers->changed (self, scheduler->data);

  /* A record that could not be written stays in memory, where it still says why. */
  if (!self->has_history)
    keep_for_owner (self);
  else if (error == NULL)
    g_hash_table_remove (scheduler->entries, &self->id);
}

static void
on_written (gpointer data)
{
  g_autofree Write *write = data;

  if (write->error != NULL)
    g_message ("%s", write->error->message);
  if (write->ended != NULL)
    tell_end (write->ended, write->record, write->error);
  g_clear_error (&write->error);
  g_free (write->json);
}

/* Stores the record as it is, or else `last`, which it takes over. */
static void
store (PonderEntry *self, JsonObject *last)
{
  Write *write = g_new (Write, 1);

  *write = (Write){ .store = self->scheduler->store,
                    .id = self->id,
                    .ended = last != NULL ? self : NULL,
                    .record = last };
  if (self->has_history)
    write->json = ponder_json_print_object (last != NULL ? last : self->record);
  ponder_lane_run (self->scheduler->lane, write_record, on_written, write);
}

static void
change_state (PonderEntry *self, PonderState state)
{
  gboolean is_new = ponder_record_state (self->record) != state;

  ponder_record_set_state (self->record, state);
  if (is_new)
    store (self, NULL);
  self->scheduler->handlers->changed (self, self->scheduler->data);
}

static void
end (PonderEntry *self, PonderState state, const GError *error)
{
  set_working (self, FALSE);
  self->is_ending = TRUE;
  g_queue_remove (&self->scheduler->waiting, self);
  json_object_set_null_member (self->record, "pid");

  JsonObject *last = ponder_json_copy (self->record);
  ponder_record_set_state (last, state);
  if (error != NULL)
    ponder_record_set_error (last, error);
  store (self, last);
}

static void
on_ended (PonderEnding *ending, gpointer data)
{
  PonderEntry *self = data;

  self->process = NULL;
  self->scheduler->n_workers--;
  self->result = g_steal_pointer (&ending->result);
  if (ending->was_killed)
    ponder_record_warn (
        self->record,
        _ ("The job did not stop in time and was killed, so its best result so far is lost"));
  add_to_member (self->record, "cpu_seconds", ending->cpu_seconds);
  json_object_set_int_member (
      self->record, "peak_memory_mib",
      MAX (ending->peak_memory_mib, ponder_json_integer (self->record, "peak_memory_mib", 0)));
  end (self, ending->state, ending->error);
  start_waiting (self->scheduler);
}

static void
settle_option (JsonObject *settled, const char *name, JsonNode *value, gpointer params)
{
  json_object_set_member (params, name, json_node_copy (value));
}

static void
on_event (const char *kind, const char *json, gpointer data)
{
  PonderEntry *self = data;

  if (g_str_equal (kind, "progress"))
    {
      g_free (self->progress);
      self->progress = g_strdup_printf ("{\"id\":%" G_GINT64_FORMAT ",%s", self->id, json + 1);
      self->scheduler->handlers->progressed (self, self->scheduler->data);
      return;
    }

  g_autoptr (JsonNode) value = ponder_json_parse (json, -1, NULL);
  if (g_str_equal (kind, "warning") && ponder_node_string (value) != NULL)
    ponder_record_warn (self->record, ponder_node_string (value));
  else if (g_str_equal (kind, "params") && ponder_node_object (value) != NULL)
    json_object_foreach_member (ponder_node_object (value), settle_option,
                                ponder_json_object (self->record, "params"));
}

static void
start (PonderEntry *self)
{
  static const PonderProcessHandlers handlers = { on_event, on_ended };
  g_autofree char *request = ponder_entry_print (self, FALSE);
  g_autoptr (GError) error = NULL;

  if (self->process != NULL)
    ponder_process_resume (self->process);
  else if ((self->process =
                ponder_process_start (PONDER_PROCESS_JOB, request, &handlers, self, &error))
           != NULL)
    self->scheduler->n_workers++;
  else
    {
      end (self, PONDER_STATE_FAILED, error);
      return;
    }
  set_working (self, TRUE);
  json_object_set_int_member (self->record, "pid", ponder_process_id (self->process));
  change_state (self, PONDER_STATE_RUNNING);
}

static void
start_waiting (PonderScheduler *self)
{
  for (PonderEntry *next; !self->is_stopping && (next = g_queue_peek_head (&self->waiting)) != NULL
                          && self->cores_taken + next->cores <= ponder_machine_cores ();)
    start (g_queue_pop_head (&self->waiting));
}

static guint
count_cores (JsonObject *record)
{
  const PonderAction *action = ponder_record_action (record);
  gint64 all = ponder_machine_cores ();

  if (!ponder_json_boolean (record, "background"))
    return 0;
  if (action == NULL || !(action->flags & PONDER_ACTION_PARALLEL))
    return 1;
  return (guint) CLAMP (ponder_json_integer (ponder_json_object (record, "params"), "threads", all),
                        1, all);
}

PonderEntry *
ponder_scheduler_add (PonderScheduler *self, JsonObject *record, gpointer owner)
{
  PonderEntry *entry = g_new (PonderEntry, 1);

  *entry = (PonderEntry){ .id = ponder_record_id (record),
                          .record = record,
                          .has_history = ponder_json_boolean (record, "history"),
                          .scheduler = self,
                          .cores = count_cores (record) };
  entry->owner = entry->has_history ? NULL : owner;
  entry->folder = ponder_store_folder (self->store, entry->id, entry->has_history);
  g_hash_table_replace (self->entries, &entry->id, entry);
  if (ponder_record_state (record) == PONDER_STATE_QUEUED)
    {
      g_queue_push_tail (&self->waiting, entry);
      change_state (entry, PONDER_STATE_QUEUED);
      start_waiting (self);
    }
  else if (self->is_stopping)
    end (entry, PONDER_STATE_INTERRUPTED, NULL);
  else
    start (entry);
  return entry;
}

void
ponder_entry_pause (PonderEntry *self)
{
  if (self->is_ending || ponder_record_state (self->record) == PONDER_STATE_PAUSED
      || (self->process != NULL && !ponder_process_pause (self->process)))
    return;
  g_queue_remove (&self->scheduler->waiting, self);
  set_working (self, FALSE);
  change_state (self, PONDER_STATE_PAUSED);
  start_waiting (self->scheduler);
}

void
ponder_entry_resume (PonderEntry *self)
{
  if (self->is_ending || ponder_record_state (self->record) != PONDER_STATE_PAUSED)
    return;

  /* It gave up its cores, and is first in line for them. */
  g_queue_push_head (&self->scheduler->waiting, self);
  start_waiting (self->scheduler);
  if (g_queue_peek_head (&self->scheduler->waiting) == self)
    change_state (self, PONDER_STATE_QUEUED);
}

static void
stop (PonderEntry *self, PonderState state)
{
  g_queue_remove (&self->scheduler->waiting, self);
  if (self->process != NULL)
    ponder_process_stop (self->process, state);
  else if (!self->is_ending)
    end (self, state, NULL);
}

void
ponder_entry_cancel (PonderEntry *self)
{
  stop (self, PONDER_STATE_CANCELLED);
  start_waiting (self->scheduler);
}

void
ponder_scheduler_disown (PonderScheduler *self, gpointer owner)
{
  g_autoptr (GList) entries = g_hash_table_get_values (self->entries);

  for (GList *link = entries; link != NULL; link = link->next)
    {
      PonderEntry *entry = link->data;
      if (entry->owner != owner)
        continue;

      entry->owner = NULL;
      if (ponder_entry_is_live (entry))
        stop (entry, PONDER_STATE_CANCELLED);
      else
        ponder_entry_discard (entry);
    }
  start_waiting (self);
}

static gboolean
is_live_for (gpointer id, gpointer entry, gpointer owner)
{
  return ((PonderEntry *) entry)->owner == owner && ponder_entry_is_live (entry);
}

gboolean
ponder_scheduler_is_working_for (PonderScheduler *self, gpointer owner)
{
  return g_hash_table_find (self->entries, is_live_for, owner) != NULL;
}

static void
interrupt (gpointer id, gpointer entry, gpointer data)
{
  PonderEntry *self = entry;

  if (self->process != NULL || ponder_record_state (self->record) != PONDER_STATE_QUEUED)
    stop (self, PONDER_STATE_INTERRUPTED);
}

void
ponder_scheduler_stop (PonderScheduler *self)
{
  self->is_stopping = TRUE;
  g_hash_table_foreach (self->entries, interrupt, NULL);
}

gboolean
ponder_scheduler_has_workers (PonderScheduler *self)
{
  return self->n_workers > 0;
}
