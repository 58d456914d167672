#include "daemon/modules/cube/rows.h"

#define N_TURNS 18
#define NO_SET_UP N_TURNS

/* About what it costs, in moves, to put one centre right by cycles. */
#define WORTH 3

/* The centres that change face, each with the face that it leaves and the one that it reaches. */
typedef struct
{
  PonderCubeMove slice, face;
  guint count;
  struct
  {
    guint16 facelet;
    guint8 from, to;
  } movers[2 * PONDER_CUBE_MAX_SIZE];
} Exchange;

typedef struct
{
  int size;
  guint16 targets[N_TURNS + 1][PONDER_CUBE_MAX_FACELETS]; /* of the turns of faces, and of none */
  GArray *exchanges;
} Rows;

static PonderCubeMove
face_move (int size, int turn)
{
  return ponder_cube_face_move (size, turn / 3, turn % 3 + 1);
}

static gboolean
is_centre (int size, int facelet)
{
  return facelet % size % (size - 1) != 0 && facelet / size % size % (size - 1) != 0;
}

static void
add_exchanges (Rows *self, PonderCubeMove slice)
{
  guint16 there[PONDER_CUBE_MAX_FACELETS], back[PONDER_CUBE_MAX_FACELETS];
  int size = self->size, area = size * size;

  ponder_cube_move_targets (size, slice, there);
  ponder_cube_move_targets (size, ponder_cube_move_inverse (slice), back);
  for (int turn = 0; turn < N_TURNS; turn++)
    {
      Exchange exchange = { slice, face_move (size, turn) };

      for (int from = 0; from < PONDER_CUBE_N_FACES; from++)
        for (int i = from * area; i < (from + 1) * area; i++)
          {
            int end = back[self->targets[turn][there[i]]];

            if ((end >= from * area && end < (from + 1) * area) || !is_centre (size, i))
              continue;
            exchange.movers[exchange.count].facelet = (guint16) i;
            exchange.movers[exchange.count].from = (guint8) from;
            exchange.movers[exchange.count++].to = (guint8) (end / area);
          }
      if (exchange.count > 0)
        g_array_append_val (self->exchanges, exchange);
    }
}

/* In moves saved. `undone` is the inverse of the set-up turn. */
static int
profit (const Rows *self, const PonderCube *cube, const Exchange *exchange, int undone)
{
  int gain = 0;

  for (guint i = 0; i < exchange->count; i++)
    {
      int colour = cube->facelets[self->targets[undone][exchange->movers[i].facelet]];

      gain += (colour == exchange->movers[i].to) - (colour == exchange->movers[i].from);
    }
  return WORTH * gain - (undone == NO_SET_UP ? 3 : 4);
}

static void
make (PonderCube *cube, GArray *moves, PonderCubeMove move)
{
  ponder_cube_turn (cube, move);
  g_array_append_val (moves, move);
}

/* Makes the best of the exchanges from `first` up to `end`, if it saves at least `least`. */
static gboolean
exchange_best (const Rows *self, guint first, guint end, int least, PonderCube *cube, GArray *moves)
{
  const Exchange *best = NULL;
  int best_undone = NO_SET_UP;

  for (guint i = first; i < end; i++)
    {
      const Exchange *exchange = &g_array_index (self->exchanges, Exchange, i);

      /* Only a turn of one of the two faces can bring other centres into the rows. */
      for (int undone = NO_SET_UP; undone >= 0; undone--)
        if (undone == NO_SET_UP || undone / 3 == exchange->movers[0].from
            || undone / 3 == exchange->movers[0].to)
          {
            int saved = profit (self, cube, exchange, undone);

            if (saved < least)
              continue;
            least = saved + 1;
            best = exchange;
            best_undone = undone;
          }
    }
  if (best == NULL)
    return FALSE;
  if (best_undone != NO_SET_UP)
    make (cube, moves, ponder_cube_move_inverse (face_move (self->size, best_undone)));
  make (cube, moves, best->slice);
  make (cube, moves, best->face);
  make (cube, moves, ponder_cube_move_inverse (best->slice));
  return TRUE;
}

gboolean
ponder_cube_exchange_rows (PonderCube *cube, GArray *moves, PonderMonitor *monitor)
{
  g_autofree Rows *self = g_new (Rows, 1);
  g_autoptr (GArray) exchanges = g_array_new (FALSE, FALSE, sizeof (Exchange));
  guint ends[PONDER_CUBE_MAX_SIZE] = { 0 }; /* of each layer's exchanges */
  int size = cube->size;

  self->size = size;
  self->exchanges = exchanges;
  for (int turn = 0; turn < N_TURNS; turn++)
    ponder_cube_move_targets (size, face_move (size, turn), self->targets[turn]);
  for (int i = 0; i < ponder_cube_n_facelets (size); i++)
    self->targets[NO_SET_UP][i] = (guint16) i;
  for (int layer = 1; layer < size - 1; layer++)
    {
      for (int turn = 0; turn < 9; turn++)
        add_exchanges (self, (PonderCubeMove){ turn / 3, layer, layer, turn % 3 + 1 });
      ends[layer] = exchanges->len;
    }

  /* The bar is lowered by degrees, so that the exchanges that pay best come first. */
  for (int least = size; least > 0;)
    {
      gboolean has_gained = FALSE;

      for (int layer = 1; layer < size - 1; layer++)
        has_gained |= exchange_best (self, ends[layer - 1], ends[layer], least, cube, moves);
      if (ponder_monitor_stopped (monitor))
        return FALSE;
      least -= has_gained ? 0 : 1 + least / 4;
    }
  return TRUE;
}
