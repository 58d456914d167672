#include "common/protocol/client.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "common/base/machine.h"
#include "common/protocol/channel.h"
#include "common/protocol/paths.h"

#define ROUSING_TRIES 200
#define ROUSING_INTERVAL (10 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  PonderReplyFunc reply;
  gpointer data;
} Call;

struct _PonderClient
{
  PonderChannel *channel; /* NULL once closed */
  const PonderClientHandlers *handlers;
  gpointer data;
  GQueue calls; /* oldest first: the daemon answers a connection's requests in order */
  gint64 last_id;
};

/* The daemon lets go of its standard error once it listens. Until then it says there what went
 * wrong. */
static gboolean
start_daemon (GError **error)
{
  g_autofree char *program = ponder_find_program ("ponderd");
  g_autofree char *complaint = NULL;
  char *arguments[] = { program, (char *) "--background", NULL };

  if (program == NULL)
    return ponder_fail (error, PONDER_ERROR_SYSTEM,
                        _ ("The daemon, ponderd, is neither beside this program nor on PATH"));
  if (!g_spawn_sync (NULL, arguments, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                     &complaint, NULL, error))
    return FALSE;
  return *complaint == '\0'
         || ponder_fail (error, PONDER_ERROR_SYSTEM, _ ("The daemon did not start. %s"),
                         g_strstrip (complaint));
}

/* Whether a daemon that had lost its socket now listens at `path`. One that is stopping has no
 * socket either, and never will. */
static gboolean
rouse_daemon (const char *path)
{
  g_autofree char *lock_path = ponder_lock_path ();
  int lock = open (lock_path, O_RDONLY | O_CLOEXEC), n_tries = 0;

  if (lock < 0)
    return FALSE;
  for (; n_tries < ROUSING_TRIES && ponder_lock_rouse_holder (lock); n_tries++)
    g_usleep (ROUSING_INTERVAL);
  close (lock);
  return n_tries > 0 && g_file_test (path, G_FILE_TEST_EXISTS);
}

int
ponder_daemon_connect (gboolean start, GError **error)
{
  g_autofree char *path = ponder_socket_path ();

  if (!ponder_socket_check_path (path, error))
    return -1;

  int descriptor = ponder_socket_connect (path);
  if (descriptor < 0 && (errno == ENOENT || errno == ECONNREFUSED))
    {
      if (start ? !start_daemon (error) : !rouse_daemon (path))
        return -1;
      descriptor = ponder_socket_connect (path);
    }
  if (descriptor < 0)
    ponder_fail_errno (error, path);
  else if (!ponder_socket_peer_is_us (descriptor))
    {
      close (descriptor);
      ponder_fail (error, PONDER_ERROR_SYSTEM, _ ("The daemon at %s belongs to another user"),
                   path);
      return -1;
    }
  return descriptor;
}

static void
answer_oldest (PonderClient *self, JsonObject *result, const GError *error)
{
  g_autofree Call *call = g_queue_pop_head (&self->calls);

  if (call != NULL && call->reply != NULL)
    call->reply (result, error, call->data);
}

static void
fail_calls (PonderClient *self)
{
  g_autoptr (GError) error = g_error_new_literal (PONDER_ERROR, PONDER_ERROR_SYSTEM,
                                                  _ ("The connection to the daemon was lost"));

  while (!g_queue_is_empty (&self->calls))
    answer_oldest (self, NULL, error);
}

static GError *
read_error (JsonObject *described)
{
  PonderErrorCode code = ponder_error_code_from_name (
      ponder_json_string (ponder_json_object (described, "data"), "code", NULL));

  if (ponder_json_integer (described, "code", 0) == PONDER_RPC_UNKNOWN_JOB)
    code = PONDER_ERROR_UNKNOWN_JOB;
  return g_error_new_literal (
      PONDER_ERROR, code,
      ponder_json_string (described, "message", _ ("The daemon’s reply could not be read")));
}

static void
on_line (const char *line, gsize length, gpointer data)
{
  PonderClient *self = data;
  g_autoptr (JsonObject) message = ponder_json_parse_object (line, (gssize) length, NULL);
  const char *method = ponder_json_string (message, "method", NULL);
  JsonObject *result = ponder_json_object (message, "result");

  if (method == NULL)
    {
      g_autoptr (GError) error =
          result == NULL ? read_error (ponder_json_object (message, "error")) : NULL;
      answer_oldest (self, result, error);
    }
  else if (self->handlers != NULL)
    self->handlers->notified (method, ponder_json_object (message, "params"), self->data);
}

static void
on_event (PonderChannelEvent event, gpointer data)
{
  PonderClient *self = data;

  if (event == PONDER_CHANNEL_FLUSHED)
    return;
  g_clear_pointer (&self->channel, ponder_channel_free);
  fail_calls (self);
  if (self->handlers != NULL)
    self->handlers->closed (self->data);
}

PonderClient *
ponder_client_new (int descriptor, const PonderClientHandlers *handlers, gpointer data)
{
  static const PonderChannelHandlers channel_handlers = { on_line, on_event };
  PonderClient *self = g_new0 (PonderClient, 1);

  self->channel = ponder_channel_new (descriptor, &channel_handlers, self);
  self->handlers = handlers;
  self->data = data;
  return self;
}

void
ponder_client_free (PonderClient *self)
{
  g_clear_pointer (&self->channel, ponder_channel_free);
  fail_calls (self);
  g_free (self);
}

void
ponder_client_call (PonderClient *self, const char *method, JsonObject *params,
                    PonderReplyFunc reply, gpointer data)
{
  PonderWriter writer = ponder_writer_new_object ();

  ponder_write_string (&writer, "jsonrpc", "2.0");
  ponder_write_integer (&writer, "id", ++self->last_id);
  ponder_write_string (&writer, "method", method);
  ponder_write_begin_object (&writer, "params");
  ponder_write_string (&writer, "locale", g_get_language_names ()[0]);
  if (params != NULL)
    ponder_write_members (&writer, params);

  g_autofree char *line = ponder_writer_finish (&writer);
  if (strlen (line) > PONDER_MAX_LINE)
    {
      g_autoptr (GError) error = g_error_new_literal (
          PONDER_ERROR, PONDER_ERROR_INPUT,
          _ ("Text sent to the daemon is limited to 32 MiB. Save it, and give the file"));
      if (reply != NULL)
        reply (NULL, error, data);
      return;
    }

  g_queue_push_tail (&self->calls, g_memdup2 (&(Call){ reply, data }, sizeof (Call)));
  if (self->channel != NULL)
    ponder_channel_send (self->channel, line);
  else
    fail_calls (self);
}

typedef struct
{
  JsonObject *result;
  GError *error;
} Outcome;

static void
keep_outcome (JsonObject *result, const GError *error, gpointer data)
{
  *(Outcome *) data = result != NULL ? (Outcome){ json_object_ref (result), NULL }
                                     : (Outcome){ NULL, g_error_copy (error) };
}

JsonObject *
ponder_client_call_sync (PonderClient *self, const char *method, JsonObject *params, GError **error)
{
  Outcome outcome = { 0 };

  ponder_client_call (self, method, params, keep_outcome, &outcome);
  while (outcome.result == NULL && outcome.error == NULL)
    g_main_context_iteration (g_main_context_get_thread_default (), TRUE);
  if (outcome.error != NULL)
    g_propagate_error (error, outcome.error);
  return outcome.result;
}

gboolean
ponder_client_read_series (PonderClient *self, const char *method, gint64 id,
                           gboolean (*page) (JsonObject *page, gpointer data), gpointer data,
                           GError **error)
{
  g_autoptr (JsonObject) params = ponder_params_for_job (id);

  for (gint64 from = 0;;)
    {
      json_object_set_int_member (params, "from", from);
      g_autoptr (JsonObject) reply = ponder_client_call_sync (self, method, params, error);
      if (reply == NULL)
        return FALSE;

      guint count = ponder_json_length (ponder_json_array (reply, "items"));
      from += count;
      if (!page (reply, data) || count == 0 || from >= ponder_json_integer (reply, "total", 0))
        return TRUE;
    }
}

JsonObject *
ponder_params_for_job (gint64 id)
{
  JsonObject *params = json_object_new ();

  json_object_set_int_member (params, "id", id);
  return params;
}

JsonObject *
ponder_params_for_submission (const char *module, const char *action, JsonObject *params)
{
  JsonObject *submission = json_object_new ();

  json_object_set_string_member (submission, "module", module);
  json_object_set_string_member (submission, "action", action);
  json_object_set_object_member (submission, "params", json_object_ref (params));
  json_object_set_boolean_member (submission, "watch", TRUE);
  return submission;
}
