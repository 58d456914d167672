#include "common/protocol/channel.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

#define CHUNK_SIZE 65536

/* Bytes that are added at the end and taken from the front. */
typedef struct
{
  GString *bytes;
  gsize taken;
} Queue;

struct _PonderChannel
{
  GSource source;
  int descriptor;
  gpointer tag; /* NULL while the descriptor is not polled */
  const PonderChannelHandlers *handlers;
  gpointer data;

  Queue incoming, outgoing;
  gsize scanned; /* of `incoming`: no newline stands between `taken` and here */
  gboolean held;
  gboolean read_all; /* the end of the stream, or an overlong line, was reached */
  gboolean told_end;
  gboolean hung_up;
};

static gsize
queue_length (const Queue *queue)
{
  return queue->bytes->len - queue->taken;
}

/* Gives back what was taken, once that is most of the queue. It returns how far the rest moved. */
static gsize
queue_compact (Queue *queue)
{
  gsize moved = queue->taken;

  if (moved <= queue_length (queue))
    return 0;

  GString *rest = g_string_new_len (queue->bytes->str + moved, (gssize) queue_length (queue));
  g_string_free (queue->bytes, TRUE);
  *queue = (Queue){ rest, 0 };
  return moved;
}

/* Whether there is something to tell without waiting for the socket. */
static gboolean
has_news (PonderChannel *self)
{
  return !self->held
         && (self->scanned < self->incoming.bytes->len || self->hung_up
             || (self->read_all && !self->told_end));
}

static void
update_polling (PonderChannel *self)
{
  GIOCondition wanted = (self->held || self->read_all ? 0 : G_IO_IN)
                        | (queue_length (&self->outgoing) > 0 ? G_IO_OUT : 0);

  /* A socket that has hung up is always ready, so polling it while held would spin. */
  if (self->tag != NULL && self->hung_up)
    g_source_remove_unix_fd (&self->source, g_steal_pointer (&self->tag));
  else if (self->tag != NULL)
    g_source_modify_unix_fd (&self->source, self->tag, wanted);
  g_source_set_ready_time (&self->source, has_news (self) ? 0 : -1);
}

static void
write_some (PonderChannel *self)
{
  Queue *queue = &self->outgoing;
  gssize written =
      send (self->descriptor, queue->bytes->str + queue->taken, queue_length (queue), MSG_NOSIGNAL);

  if (written >= 0)
    queue->taken += (gsize) written;
  else if (errno != EAGAIN && errno != EINTR)
    queue->taken = queue->bytes->len;
  queue_compact (queue);
}

static void
read_some (PonderChannel *self)
{
  char chunk[CHUNK_SIZE];
  gssize length = read (self->descriptor, chunk, sizeof chunk);

  self->scanned -= queue_compact (&self->incoming);
  if (length > 0)
    g_string_append_len (self->incoming.bytes, chunk, length);
  else if (length == 0 || (errno != EAGAIN && errno != EINTR))
    {
      self->read_all = TRUE;
      if (queue_length (&self->incoming) > 0)
        g_string_append_c (self->incoming.bytes, '\n');
    }
}

/* Delivers one line or one event, so that no peer can keep the main loop to itself. */
static void
deliver (PonderChannel *self)
{
  Queue *queue = &self->incoming;
  char *line = queue->bytes->str + queue->taken;
  char *end = memchr (queue->bytes->str + self->scanned, '\n', queue->bytes->len - self->scanned);

  self->scanned = end != NULL ? (gsize) (end + 1 - queue->bytes->str) : queue->bytes->len;
  if (self->scanned - queue->taken > PONDER_MAX_LINE + 1)
    {
      self->scanned = queue->taken = queue->bytes->len;
      self->scanned -= queue_compact (queue);
      self->read_all = self->told_end = TRUE;
      self->handlers->event (PONDER_CHANNEL_OVERLONG, self->data);
    }
  else if (end != NULL)
    {
      *end = '\0';
      queue->taken = self->scanned;
      self->handlers->line (line, (gsize) (end - line), self->data);
      self->scanned -= queue_compact (queue);
    }
  else if (self->read_all && !self->told_end)
    {
      self->told_end = TRUE;
      self->handlers->event (PONDER_CHANNEL_ENDED, self->data);
    }
  else if (self->read_all && self->hung_up)
    {
      self->held = TRUE;
      self->handlers->event (PONDER_CHANNEL_CLOSED, self->data);
    }
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  PonderChannel *self = (PonderChannel *) source;
  GIOCondition ready = self->tag != NULL ? g_source_query_unix_fd (source, self->tag) : 0;

  self->hung_up |= (ready & (G_IO_HUP | G_IO_ERR)) != 0;
  if (queue_length (&self->outgoing) > 0 && ((ready & G_IO_OUT) || self->hung_up))
    {
      write_some (self);
      if (queue_length (&self->outgoing) == 0)
        self->handlers->event (PONDER_CHANNEL_FLUSHED, self->data);
    }
  if (!g_source_is_destroyed (source) && !self->held)
    {
      if (!self->read_all && self->scanned == self->incoming.bytes->len
          && ((ready & G_IO_IN) || self->hung_up))
        read_some (self);
      deliver (self);
    }
  if (!g_source_is_destroyed (source))
    update_polling (self);
  return G_SOURCE_CONTINUE;
}

static void
finalize (GSource *source)
{
  PonderChannel *self = (PonderChannel *) source;

  close (self->descriptor);
  g_string_free (self->incoming.bytes, TRUE);
  g_string_free (self->outgoing.bytes, TRUE);
}

PonderChannel *
ponder_channel_new (int descriptor, const PonderChannelHandlers *handlers, gpointer data)
{
  static GSourceFuncs functions = { .dispatch = dispatch, .finalize = finalize };
  PonderChannel *self = (PonderChannel *) g_source_new (&functions, sizeof (PonderChannel));

  self->descriptor = descriptor;
  self->handlers = handlers;
  self->data = data;
  self->incoming.bytes = g_string_new (NULL);
  self->outgoing.bytes = g_string_new (NULL);
  self->tag = g_source_add_unix_fd (&self->source, descriptor, G_IO_IN);
  g_source_attach (&self->source, g_main_context_get_thread_default ());
  return self;
}

void
ponder_channel_free (PonderChannel *self)
{
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

void
ponder_channel_send (PonderChannel *self, const char *line)
{
  gboolean was_idle = queue_length (&self->outgoing) == 0;

  if (self->hung_up)
    return;
  g_string_append_c (g_string_append (self->outgoing.bytes, line), '\n');
  if (was_idle)
    write_some (self);
  update_polling (self);
}

gsize
ponder_channel_backlog (PonderChannel *self)
{
  return queue_length (&self->outgoing);
}

void
ponder_channel_hold (PonderChannel *self, gboolean held)
{
  self->held = held;
  update_polling (self);
}

gboolean
ponder_channel_is_torn (PonderChannel *self)
{
  /* Nothing is read while a whole line waits, so no other is delivered after the end. */
  return self->read_all;
}
