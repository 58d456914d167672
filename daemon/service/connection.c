#include "daemon/service/connection.h"

#include "common/base/files.h"
#include "common/base/words.h"
#include "common/protocol/channel.h"
#include "common/protocol/client.h"

#define LONGEST_PARSED_IN_LOOP 65536

/* What happens to a client that is this far behind: progress is dropped, its requests wait, and it
 * is disconnected. */
#define BEHIND_FOR_PROGRESS 65536
#define BEHIND_FOR_REQUESTS PONDER_MIB
#define BEHIND_FOR_GOOD (16 * PONDER_MIB)

struct _PonderConnection
{
  PonderChannel *channel; /* NULL once closed */
  PonderLane *lane;
  const PonderConnectionHandlers *handlers;
  gpointer data;
  GHashTable *watched; /* gint64 ids */
  gboolean has_sent_all;
  guint review;

  /* The message under way. */
  gboolean is_busy;
  GBytes *line;
  JsonNode *message;
  GError *parse_error;
  guint position;      /* in a batch */
  JsonObject *request; /* the one being served; NULL if it is not even an object */
  GString *replies;    /* so far, with commas between */
  GString *news;       /* the lines of notifications that wait for the replies */
};

static void serve_next (PonderConnection *self);

static gboolean
review (gpointer data)
{
  PonderConnection *self = data;

  self->review = 0;
  if (self->is_busy
      || (self->channel != NULL
          && (!self->has_sent_all || !ponder_connection_is_flushed (self)
              || g_hash_table_size (self->watched) > 0
              || self->handlers->is_awaited (self, self->data))))
    return G_SOURCE_REMOVE;

  g_clear_pointer (&self->channel, ponder_channel_free);
  self->handlers->closed (self, self->data);
  g_hash_table_unref (self->watched);
  g_string_free (self->replies, TRUE);
  g_string_free (self->news, TRUE);
  g_free (self);
  return G_SOURCE_REMOVE;
}

/* Frees the connection if nothing is left to do: later, since callers may be looping over all. */
static void
review_soon (PonderConnection *self)
{
  if (self->review == 0 && (self->channel == NULL || self->has_sent_all))
    self->review = g_idle_add_full (G_PRIORITY_DEFAULT, review, self, NULL);
}

void
ponder_connection_close (PonderConnection *self)
{
  g_clear_pointer (&self->channel, ponder_channel_free);
  review_soon (self);
}

gboolean
ponder_connection_is_flushed (PonderConnection *self)
{
  return self->channel == NULL || (!self->is_busy && ponder_channel_backlog (self->channel) == 0);
}

static void
update_hold (PonderConnection *self)
{
  if (self->channel != NULL)
    ponder_channel_hold (self->channel,
                         self->is_busy
                             || ponder_channel_backlog (self->channel) > BEHIND_FOR_REQUESTS);
  review_soon (self);
}

/* Sends what `lines` holds, and empties it. */
static void
send_lines (PonderConnection *self, GString **lines)
{
  if (self->channel != NULL && (*lines)->len > 0)
    ponder_channel_send (self->channel, (*lines)->str);
  g_string_free (*lines, TRUE);
  *lines = g_string_new (NULL);
}

static void
finish_message (PonderConnection *self)
{
  if (self->position > 0 && self->replies->len > 0)
    g_string_append_c (g_string_prepend_c (self->replies, '['), ']');
  send_lines (self, &self->replies);
  send_lines (self, &self->news);
  g_clear_pointer (&self->message, json_node_unref);
  self->request = NULL;
  self->position = 0;
  self->is_busy = FALSE;
  update_hold (self);
}

static gboolean
go_on_with_batch (gpointer data)
{
  serve_next (data);
  return G_SOURCE_REMOVE;
}

static gboolean
is_valid_id (JsonNode *id)
{
  double number;

  return JSON_NODE_HOLDS_NULL (id) || ponder_node_string (id) != NULL
         || ponder_node_number (id, &number);
}

/* A notification is not answered, unless it is too malformed to be one. */
static void
answer (PonderConnection *self, const char *key, const char *json, gboolean is_malformed)
{
  JsonNode *id = self->request != NULL ? json_object_get_member (self->request, "id") : NULL;

  if (id != NULL || is_malformed)
    {
      PonderWriter reply = ponder_writer_new_object ();
      ponder_write_string (&reply, "jsonrpc", "2.0");
      ponder_write_node (&reply, "id", id != NULL && is_valid_id (id) ? id : NULL);
      ponder_write_json (&reply, key, json);

      g_autofree char *line = ponder_writer_finish (&reply);
      g_string_append (g_string_append (self->replies, self->replies->len > 0 ? "," : ""), line);
    }
  if (self->position > 0 && self->replies->len > PONDER_MAX_LINE)
    ponder_connection_close (self);

  /* Other clients get their turn between the requests of a batch. */
  if (self->channel != NULL
      && self->position < ponder_json_length (ponder_node_array (self->message)))
    g_idle_add_full (G_PRIORITY_DEFAULT, go_on_with_batch, self, NULL);
  else
    finish_message (self);
}

static void
refuse (PonderConnection *self, int code, const char *name, const char *message)
{
  PonderWriter error = ponder_writer_new_object ();

  ponder_write_integer (&error, "code", code);
  ponder_write_string (&error, "message", message);
  ponder_write_begin_object (&error, "data");
  ponder_write_string (&error, "code", name);

  g_autofree char *json = ponder_writer_finish (&error);
  answer (self, "error", json,
          code == PONDER_RPC_PARSE_ERROR || code == PONDER_RPC_INVALID_REQUEST);
}

void
ponder_connection_reply (PonderConnection *self, const char *result)
{
  answer (self, "result", result, FALSE);
}

void
ponder_connection_fail (PonderConnection *self, const GError *error)
{
  int code = PONDER_RPC_INTERNAL_ERROR;

  if (g_error_matches (error, PONDER_ERROR, PONDER_ERROR_UNKNOWN_JOB))
    code = PONDER_RPC_UNKNOWN_JOB;
  else if (g_error_matches (error, PONDER_ERROR, PONDER_ERROR_USAGE)
           || g_error_matches (error, PONDER_ERROR, PONDER_ERROR_INPUT))
    code = PONDER_RPC_INVALID_PARAMS;
  refuse (self, code, ponder_error_name (error), error->message);
}

static void
serve_next (PonderConnection *self)
{
  JsonArray *batch = ponder_node_array (self->message);

  self->request = ponder_node_object (ponder_json_length (batch) > 0
                                          ? json_array_get_element (batch, self->position++)
                                          : self->message);

  const char *method = ponder_json_string (self->request, "method", NULL);
  JsonNode *id = ponder_json_member (self->request, "id");
  JsonNode *params = ponder_json_member (self->request, "params");
  g_autofree char *shown = ponder_excerpt (method != NULL ? method : "", -1);
  g_autofree char *unknown = g_strdup_printf (_ ("There is no method “%s”"), shown);

  if (method == NULL || !g_str_equal (ponder_json_string (self->request, "jsonrpc", ""), "2.0")
      || (id != NULL && !is_valid_id (id)) || (params != NULL && JSON_NODE_HOLDS_VALUE (params)))
    refuse (self, PONDER_RPC_INVALID_REQUEST, "usage",
            _ ("A request is an object with “jsonrpc”: “2.0”, a “method”, and an “id” that is a "
               "string or a number"));
  else if (ponder_json_length (ponder_node_array (params)) > 0)
    refuse (self, PONDER_RPC_INVALID_PARAMS, "usage",
            _ ("Parameters are given by name, in an object"));
  else if (!self->handlers->call (self, method, ponder_node_object (params), self->data))
    refuse (self, PONDER_RPC_UNKNOWN_METHOD, "usage", unknown);
}

static void
parse (gpointer data)
{
  PonderConnection *self = data;
  g_autoptr (GBytes) line = g_steal_pointer (&self->line);

  self->message = ponder_json_parse (g_bytes_get_data (line, NULL),
                                     (gssize) g_bytes_get_size (line), &self->parse_error);
}

static void
on_parsed (gpointer data)
{
  PonderConnection *self = data;
  g_autoptr (GError) error = g_steal_pointer (&self->parse_error);

  if (error != NULL)
    refuse (self, PONDER_RPC_PARSE_ERROR, "usage", error->message);
  else
    serve_next (self);
}

static void
on_line (const char *line, gsize length, gpointer data)
{
  PonderConnection *self = data;

  if (strspn (line, " \t\r") == length)
    return;
  self->is_busy = TRUE;
  self->line = g_bytes_new (line, length);
  update_hold (self);
  if (length > LONGEST_PARSED_IN_LOOP)
    ponder_lane_run (self->lane, parse, on_parsed, self);
  else
    {
      parse (self);
      on_parsed (self);
    }
}

static void
on_event (PonderChannelEvent event, gpointer data)
{
  PonderConnection *self = data;

  if (event == PONDER_CHANNEL_OVERLONG)
    refuse (self, PONDER_RPC_INVALID_REQUEST, "usage", _ ("A message is limited to 32 MiB"));
  if (event == PONDER_CHANNEL_OVERLONG || event == PONDER_CHANNEL_CLOSED)
    ponder_connection_close (self);
  self->has_sent_all |= event == PONDER_CHANNEL_ENDED;
  update_hold (self);
}

PonderConnection *
ponder_connection_new (int descriptor, PonderLane *lane, const PonderConnectionHandlers *handlers,
                       gpointer data)
{
  static const PonderChannelHandlers channel_handlers = { on_line, on_event };
  PonderConnection *self = g_new (PonderConnection, 1);

  *self = (PonderConnection){ .lane = lane,
                              .handlers = handlers,
                              .data = data,
                              .replies = g_string_new (NULL),
                              .news = g_string_new (NULL) };
  self->watched = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->channel = ponder_channel_new (descriptor, &channel_handlers, self);
  return self;
}

void
ponder_connection_notify (PonderConnection *self, const char *method, const char *params,
                          gboolean may_drop)
{
  gsize behind =
      self->channel != NULL ? ponder_channel_backlog (self->channel) + self->news->len : 0;

  if (behind > BEHIND_FOR_GOOD)
    ponder_connection_close (self);
  if (self->channel == NULL || (may_drop && behind > BEHIND_FOR_PROGRESS))
    return;

  g_string_append_printf (self->news, "%s{\"jsonrpc\":\"2.0\",\"method\":\"%s\",\"params\":%s}",
                          self->news->len > 0 ? "\n" : "", method, params);
  if (!self->is_busy)
    send_lines (self, &self->news);
}

void
ponder_connection_watch (PonderConnection *self, gint64 id)
{
  g_hash_table_add (self->watched, g_memdup2 (&id, sizeof id));
}

void
ponder_connection_unwatch (PonderConnection *self, gint64 id)
{
  g_hash_table_remove (self->watched, &id);
  review_soon (self);
}

gboolean
ponder_connection_watches (PonderConnection *self, gint64 id)
{
  return g_hash_table_contains (self->watched, &id);
}
