#include "gui/shell/asker.h"

#include "common/protocol/registry.h"

struct _PonderAsker
{
  const PonderModule *module;
  PonderAnsweredFunc answered;
  gpointer data;

  PonderRun *run; /* in flight */
  gboolean is_forgotten;
  const PonderAction *next_action;
  JsonObject *next_params;
};

static void send_next (PonderAsker *self);

PonderAsker *
ponder_asker_new (const PonderModule *module, PonderAnsweredFunc answered, gpointer data)
{
  return g_memdup2 (&(PonderAsker){ module, answered, data }, sizeof (PonderAsker));
}

static void
on_changed (PonderAsker *self)
{
  if (ponder_run_is_live (self->run))
    return;

  g_autoptr (PonderRun) run = g_steal_pointer (&self->run);
  gboolean is_wanted = !self->is_forgotten;
  g_signal_handlers_disconnect_by_data (run, self);
  send_next (self);
  if (is_wanted)
    self->answered (run, self->data);
}

static void
send_next (PonderAsker *self)
{
  if (self->run != NULL || self->next_params == NULL)
    return;

  g_autoptr (JsonObject) params = g_steal_pointer (&self->next_params);
  self->run = ponder_run_submit (self->module, self->next_action, params, FALSE);
  self->is_forgotten = FALSE;
  g_signal_connect_swapped (self->run, "changed", G_CALLBACK (on_changed), self);
}

void
ponder_asker_ask (PonderAsker *self, const char *action, JsonObject *params)
{
  self->next_action = ponder_module_find_action (self->module, action, NULL);
  g_return_if_fail (self->next_action != NULL);

  g_clear_pointer (&self->next_params, json_object_unref);
  self->next_params = json_object_ref (params);
  send_next (self);
}

void
ponder_asker_forget (PonderAsker *self)
{
  g_clear_pointer (&self->next_params, json_object_unref);
  self->is_forgotten = TRUE;
  if (self->run != NULL)
    ponder_run_cancel (self->run);
}

void
ponder_asker_free (PonderAsker *self)
{
  if (self->run != NULL)
    g_signal_handlers_disconnect_by_data (self->run, self);
  g_clear_object (&self->run);
  g_clear_pointer (&self->next_params, json_object_unref);
  g_free (self);
}
