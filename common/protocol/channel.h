/* Lines to and from a socket, without ever blocking. It runs in the thread's default context. */
#pragma once

#include <glib.h>

#define PONDER_MAX_LINE ((gsize) 32 << 20)

typedef struct _PonderChannel PonderChannel;

typedef enum
{
  PONDER_CHANNEL_ENDED,    /* the peer will send no more, but may still be listening */
  PONDER_CHANNEL_OVERLONG, /* a line passed PONDER_MAX_LINE; nothing more is read */
  PONDER_CHANNEL_FLUSHED,  /* a backlog has been written out */
  PONDER_CHANNEL_CLOSED, /* the peer is gone, and all that it sent was delivered: the last event */
} PonderChannelEvent;

/* Either may free the channel. `line` ends in a NUL in place of its newline, and is borrowed. */
typedef struct
{
  void (*line) (const char *line, gsize length, gpointer data);
  void (*event) (PonderChannelEvent event, gpointer data);
} PonderChannelHandlers;

/* Takes over `descriptor`, a connected socket that does not block. */
PonderChannel *ponder_channel_new (int descriptor, const PonderChannelHandlers *handlers,
                                   gpointer data);
void ponder_channel_free (PonderChannel *self);

/* Queues `line` and a newline. It calls no handler. */
void ponder_channel_send (PonderChannel *self, const char *line);

/* The bytes that the peer has not yet taken. */
gsize ponder_channel_backlog (PonderChannel *self);

/* While held, nothing is read or delivered, so a fast sender has to wait. */
void ponder_channel_hold (PonderChannel *self, gboolean held);

/* Whether the line being delivered is a last one that lacked its newline. */
gboolean ponder_channel_is_torn (PonderChannel *self);
