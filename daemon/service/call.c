#include "daemon/service/call.h"

#include <math.h>

void
ponder_call_reply (PonderCall *self, const char *result)
{
  if (self->error != NULL)
    ponder_connection_fail (self->connection, self->error);
  else
    ponder_connection_reply (self->connection, result);

  g_clear_pointer (&self->record, json_object_unref);
  g_clear_pointer (&self->items, g_ptr_array_unref);
  g_clear_error (&self->error);
  g_free (self->text);
  g_free (self);
}

void
ponder_call_reply_text (gpointer self)
{
  ponder_call_reply (self, ((PonderCall *) self)->text);
}

PonderEntry *
ponder_call_entry (PonderCall *self)
{
  return ponder_scheduler_find (self->service->scheduler, self->id);
}

void
ponder_call_reply_record (PonderCall *self, gboolean watch)
{
  PonderEntry *entry = self->error == NULL ? ponder_call_entry (self) : NULL;
  g_autofree char *folder = ponder_store_folder (self->service->store, self->id, TRUE);
  g_autofree char *json = NULL;

  if (entry != NULL && watch && ponder_entry_is_live (entry))
    {
      ponder_connection_watch (self->connection, self->id);
      if (entry->progress != NULL)
        ponder_connection_notify (self->connection, "job.progress", entry->progress, TRUE);
    }
  if (entry != NULL)
    json = ponder_entry_print (entry, TRUE);
  else if (self->error == NULL)
    json = ponder_record_print (self->record, folder, self->text);
  ponder_call_reply (self, json);
}

gint64
ponder_call_count (PonderCall *self, const char *name, gint64 fallback)
{
  JsonNode *given = ponder_json_member (self->params, name);
  double number;

  if (ponder_node_number (given, &number) && number >= 0 && number <= 0x1p53
      && number == floor (number))
    return (gint64) number;
  if (given != NULL && self->error == NULL)
    ponder_fail (&self->error, PONDER_ERROR_USAGE, _ ("“%s” must be a whole number, from 0"), name);
  return fallback;
}

gboolean
ponder_call_flag (PonderCall *self, const char *name, gboolean fallback)
{
  JsonNode *given = ponder_json_member (self->params, name);

  if (ponder_node_is_boolean (given))
    return json_node_get_boolean (given);
  if (given != NULL && self->error == NULL)
    ponder_fail (&self->error, PONDER_ERROR_USAGE, _ ("“%s” must be true or false"), name);
  return fallback;
}
