#include "daemon/service/lane.h"

#include <locale.h>

struct _PonderLane
{
  GThreadPool *pool;
  guint n_pending;
};

typedef struct
{
  PonderLane *lane;
  PonderLaneFunc work, done;
  gpointer data;
  locale_t language; /* of the client that it is for */
} Piece;

static gboolean
finish (gpointer data)
{
  Piece *piece = data;
  locale_t before = uselocale (piece->language);

  piece->done (piece->data);
  uselocale (before);
  piece->lane->n_pending--;
  return G_SOURCE_REMOVE;
}

static void
do_piece (gpointer data, gpointer lane)
{
  Piece *piece = data;

  uselocale (piece->language);
  piece->work (piece->data);
  g_idle_add_full (G_PRIORITY_DEFAULT, finish, piece, g_free);
}

PonderLane *
ponder_lane_new (void)
{
  PonderLane *self = g_new0 (PonderLane, 1);

  self->pool = g_thread_pool_new (do_piece, self, 1, TRUE, NULL);
  return self;
}

void
ponder_lane_free (PonderLane *self)
{
  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_free (self);
}

void
ponder_lane_run (PonderLane *self, PonderLaneFunc work, PonderLaneFunc done, gpointer data)
{
  self->n_pending++;
  g_thread_pool_push (
      self->pool, g_memdup2 (&(Piece){ self, work, done, data, uselocale (NULL) }, sizeof (Piece)),
      NULL);
}

gboolean
ponder_lane_is_idle (PonderLane *self)
{
  return self->n_pending == 0;
}
