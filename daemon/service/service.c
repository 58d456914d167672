#include "daemon/service/service.h"

#include <errno.h>
#include <glib-unix.h>
#include <locale.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/protocol/paths.h"
#include "daemon/service/methods.h"
#include "daemon/service/startup.h"

#define RETRY_MILLISECONDS 100
#define FAREWELL_MILLISECONDS 500

static gboolean start_accepting (gpointer data);

static void
on_changed (PonderEntry *entry, gpointer data)
{
  PonderService *self = data;
  g_autofree char *whole = ponder_entry_print (entry, TRUE);
  g_autofree char *brief = ponder_entry_print (entry, FALSE);

  for (guint i = 0; i < self->connections->len; i++)
    {
      PonderConnection *connection = self->connections->pdata[i];
      if (ponder_connection_watches (connection, entry->id))
        ponder_connection_notify (connection, "job.state", whole, FALSE);
      else if (entry->has_history && ponder_connection_watches (connection, PONDER_EVERY_JOB))
        ponder_connection_notify (connection, "job.state", brief, FALSE);
      if (!ponder_entry_is_live (entry))
        ponder_connection_unwatch (connection, entry->id);
    }
}

static void
tell_watchers (PonderService *self, gint64 id, const char *method, const char *params,
               gboolean may_drop)
{
  for (guint i = 0; i < self->connections->len; i++)
    if (ponder_connection_watches (self->connections->pdata[i], id))
      ponder_connection_notify (self->connections->pdata[i], method, params, may_drop);
}

static void
on_progressed (PonderEntry *entry, gpointer data)
{
  tell_watchers (data, entry->id, "job.progress", entry->progress, TRUE);
}

void
ponder_service_tell_removed (PonderService *self, gint64 id)
{
  g_autofree char *params = g_strdup_printf ("{\"id\":%" G_GINT64_FORMAT "}", id);

  tell_watchers (self, PONDER_EVERY_JOB, "job.removed", params, FALSE);
}

static gboolean
is_awaited (PonderConnection *connection, gpointer data)
{
  return ponder_scheduler_is_working_for (((PonderService *) data)->scheduler, connection);
}

static void
on_closed (PonderConnection *connection, gpointer data)
{
  PonderService *self = data;

  g_ptr_array_remove_fast (self->connections, connection);
  ponder_scheduler_disown (self->scheduler, connection);
}

static gboolean
on_knock (int listener, GIOCondition condition, gpointer data)
{
  static const PonderConnectionHandlers handlers = { ponder_methods_call, is_awaited, on_closed };
  PonderService *self = data;
  int descriptor = accept4 (listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);

  /* Out of descriptors, the listener stays ready, and would spin. */
  if (descriptor < 0 && (errno == EMFILE || errno == ENFILE))
    {
      self->accepting = g_timeout_add (RETRY_MILLISECONDS, start_accepting, self);
      return G_SOURCE_REMOVE;
    }
  if (descriptor >= 0 && ponder_socket_peer_is_us (descriptor))
    g_ptr_array_add (self->connections,
                     ponder_connection_new (descriptor, self->reading, &handlers, self));
  else if (descriptor >= 0)
    close (descriptor);
  return G_SOURCE_CONTINUE;
}

static gboolean
start_accepting (gpointer data)
{
  PonderService *self = data;

  self->accepting = g_unix_fd_add (self->listener, G_IO_IN, on_knock, self);
  return G_SOURCE_REMOVE;
}

static void
stop_listening (PonderService *self)
{
  g_clear_handle_id (&self->accepting, g_source_remove);
  if (self->listener >= 0)
    close (self->listener);
  self->listener = -1;
}

static gboolean
start_listening (PonderService *self, GError **error)
{
  stop_listening (self);
  if ((self->listener = ponder_socket_listen (self->socket_path, error)) < 0)
    return FALSE;
  start_accepting (self);
  return TRUE;
}

/* A logout deletes the socket's folder. The next daemon to start finds our lock, and sends this. */
static gboolean
on_hang_up (gpointer data)
{
  PonderService *self = data;

  if (!self->is_stopping && !g_file_test (self->socket_path, G_FILE_TEST_EXISTS))
    start_listening (self, NULL);
  return G_SOURCE_CONTINUE;
}

void
ponder_service_stop (PonderService *self)
{
  if (self->is_stopping)
    return;
  self->is_stopping = TRUE;
  unlink (self->socket_path);
  stop_listening (self);
  ponder_scheduler_stop (self->scheduler);
}

static gboolean
on_terminate (gpointer data)
{
  ponder_service_stop (data);
  return G_SOURCE_CONTINUE;
}

static gboolean
is_working (PonderService *self)
{
  return ponder_scheduler_has_workers (self->scheduler) || !ponder_lane_is_idle (self->writing)
         || !ponder_lane_is_idle (self->reading);
}

static gboolean
is_flushed (PonderService *self)
{
  for (guint i = 0; i < self->connections->len; i++)
    if (!ponder_connection_is_flushed (self->connections->pdata[i]))
      return FALSE;
  return TRUE;
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_CONTINUE;
}

static void
serve (PonderService *self)
{
  gboolean is_late = FALSE;

  while (!self->is_stopping || is_working (self))
    g_main_context_iteration (NULL, TRUE);

  guint timer = g_timeout_add (FAREWELL_MILLISECONDS, set_flag, &is_late);
  while (!is_late && !is_flushed (self))
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (timer);

  for (guint i = 0; i < self->connections->len; i++)
    ponder_connection_close (self->connections->pdata[i]);
  while (self->connections->len > 0 || is_working (self))
    g_main_context_iteration (NULL, TRUE);
}

static void
run (PonderService *self)
{
  static const PonderSchedulerHandlers handlers = { on_changed, on_progressed };
  g_autoptr (GPtrArray) queued = ponder_store_recover (self->store);

  self->connections = g_ptr_array_new ();
  self->writing = ponder_lane_new ();
  self->reading = ponder_lane_new ();
  self->series = ponder_series_reader_new ();
  self->scheduler = ponder_scheduler_new (self->store, self->writing, &handlers, self);
  for (guint i = 0; i < queued->len; i++)
    ponder_scheduler_add (self->scheduler, json_object_ref (queued->pdata[i]), NULL);

  g_unix_signal_add (SIGTERM, on_terminate, self);
  g_unix_signal_add (SIGINT, on_terminate, self);
  g_unix_signal_add (SIGHUP, on_hang_up, self);
  serve (self);

  ponder_scheduler_free (self->scheduler);
  ponder_series_reader_free (self->series);
  ponder_lane_free (self->reading);
  ponder_lane_free (self->writing);
  g_ptr_array_unref (self->connections);
}

int
ponder_service_main (gboolean in_background)
{
  g_autofree char *socket_path = ponder_socket_path ();
  g_autofree char *folder = ponder_state_folder ();
  g_autoptr (GError) error = NULL;
  PonderService self = { .socket_path = socket_path, .listener = -1 };

  /* Whoever starts the daemon does not choose the language of its other clients. */
  g_unsetenv ("LANGUAGE");

  if (ponder_startup_prepare (in_background, &error)
      && ponder_startup_lock (folder, socket_path, &error)
      && (self.store = ponder_store_open (folder, &error)) != NULL
      && start_listening (&self, &error))
    {
      if (in_background)
        ponder_startup_let_go (folder);
      (void) setlocale (LC_MESSAGES, "C");
      run (&self);
    }
  g_clear_pointer (&self.store, ponder_store_close);

  /* A client that starts a daemon is content with any. */
  if (error == NULL || (in_background && g_error_matches (error, PONDER_ERROR, PONDER_ERROR_USAGE)))
    return PONDER_EXIT_DONE;
  (void) fprintf (stderr, "%s\n", error->message);
  return PONDER_EXIT_SYSTEM;
}
