#include "gui/shell/link.h"

#include "common/protocol/paths.h"

#define RETRY_SECONDS 1

typedef struct
{
  const char *method;
  JsonObject *params;
  GWeakRef owner;
  PonderAnswerFunc answer;
} Call;

struct _PonderLink
{
  GObject parent;
  PonderClient *client;
  GQueue waiting; /* calls made while there was no client */
  gboolean is_connecting;
  guint retry;
};

G_DEFINE_FINAL_TYPE (PonderLink, ponder_link, G_TYPE_OBJECT)

static guint notified_signal, connected_signal, lost_signal;

static void connect_in_thread (PonderLink *self, gboolean start);

PonderLink *
ponder_link_get (void)
{
  static PonderLink *link;

  return link != NULL ? link : (link = g_object_new (PONDER_TYPE_LINK, NULL));
}

static void
on_reply (JsonObject *result, const GError *error, gpointer data)
{
  g_autofree Call *call = data;
  g_autoptr (GObject) owner = g_weak_ref_get (&call->owner);

  if (owner != NULL && call->answer != NULL)
    call->answer (owner, result, error);
  g_weak_ref_clear (&call->owner);
  g_clear_pointer (&call->params, json_object_unref);
}

/* A daemon that was stopped took its socket away, and is left stopped until there is work for it.
 * One that crashed is started again. */
static gboolean
on_retry (gpointer data)
{
  g_autofree char *path = ponder_socket_path ();

  PONDER_LINK (data)->retry = 0;
  connect_in_thread (data, g_file_test (path, G_FILE_TEST_EXISTS));
  return G_SOURCE_REMOVE;
}

static void
retry_later (PonderLink *self)
{
  if (self->retry == 0)
    self->retry = g_timeout_add_seconds (RETRY_SECONDS, on_retry, self);
}

static void
on_notified (const char *method, JsonObject *params, gpointer self)
{
  g_signal_emit (self, notified_signal, 0, method, params);
}

static void
on_closed (gpointer data)
{
  PonderLink *self = data;

  g_clear_pointer (&self->client, ponder_client_free);
  g_signal_emit (self, lost_signal, 0,
                 _ ("The daemon has gone away. Your work is kept, and the window reconnects when "
                    "it is back."));
  retry_later (self);
}

static void
open_socket (GTask *task, gpointer self, gpointer start, GCancellable *cancellable)
{
  GError *error = NULL;
  int descriptor = ponder_daemon_connect (GPOINTER_TO_INT (start), &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_int (task, descriptor);
}

static void
on_socket (GObject *object, GAsyncResult *task, gpointer data)
{
  static const PonderClientHandlers handlers = { on_notified, on_closed };
  PonderLink *self = PONDER_LINK (object);
  g_autoptr (GError) error = NULL;
  int descriptor = (int) g_task_propagate_int (G_TASK (task), &error);
  GQueue waiting = self->waiting;

  self->is_connecting = FALSE;
  if (descriptor < 0 && error == NULL && waiting.length > 0)
    {
      connect_in_thread (self, TRUE);
      return;
    }

  g_queue_init (&self->waiting);
  if (descriptor >= 0)
    self->client = ponder_client_new (descriptor, &handlers, self);
  for (Call *call; (call = g_queue_pop_head (&waiting)) != NULL;)
    if (self->client != NULL)
      ponder_client_call (self->client, call->method, call->params, on_reply, call);
    else
      on_reply (NULL, error, call);

  if (self->client != NULL)
    g_signal_emit (self, connected_signal, 0);
  else if (error != NULL)
    g_signal_emit (self, lost_signal, 0, error->message);
  if (self->client == NULL)
    retry_later (self);
}

static void
connect_in_thread (PonderLink *self, gboolean start)
{
  if (self->client != NULL || self->is_connecting)
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_socket, NULL);
  self->is_connecting = TRUE;
  g_task_set_task_data (task, GINT_TO_POINTER (start), NULL);
  g_task_run_in_thread (task, open_socket);
}

void
ponder_link_connect (void)
{
  connect_in_thread (ponder_link_get (), TRUE);
}

void
ponder_link_call (const char *method, JsonObject *params, gpointer owner, PonderAnswerFunc answer)
{
  PonderLink *self = ponder_link_get ();
  Call *call = g_new (Call, 1);

  *call = (Call){ .method = method,
                  .params = params != NULL ? json_object_ref (params) : NULL,
                  .answer = answer };
  g_weak_ref_init (&call->owner, owner);
  if (self->client != NULL)
    ponder_client_call (self->client, method, params, on_reply, call);
  else
    {
      g_queue_push_tail (&self->waiting, call);
      ponder_link_connect ();
    }
}

void
ponder_link_call_job (const char *method, gint64 id, gpointer owner, PonderAnswerFunc answer)
{
  g_autoptr (JsonObject) params = ponder_params_for_job (id);

  ponder_link_call (method, params, owner, answer);
}

static void
ponder_link_class_init (PonderLinkClass *class)
{
  notified_signal = g_signal_new ("notified", PONDER_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  connected_signal = g_signal_new ("connected", PONDER_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  lost_signal = g_signal_new ("lost", PONDER_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ponder_link_init (PonderLink *self)
{
}
