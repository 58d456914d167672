/* A quick search for a shortest solution: A* with exact distances on a 2×2×2, and above size 3 a
 * search of every few turns of any blocks of layers.
 *
 * A cube of size 32 has 4,464 such turns, so even three cannot be tried in turn. Instead the axes
 * and the amounts are chosen first, and then the layers that each move takes, from the outside in.
 * A sticker only ever lies in layers as far from the outside as those it starts in. So each ring of
 * stickers can be checked as soon as its layers are chosen, and few choices outlive the corners. */
#include "daemon/modules/cube/search.h"
#include "daemon/modules/cube/twists.h"

#define N_AXES 3
#define N_AMOUNTS 3
#define MOST_MOVES 4
#define MAX_SIZE_FOR_MOST 8 /* a larger cube gets one move fewer */

typedef struct
{
  const PonderCubeSettings *settings;
  PonderCubeSearcher *pocket; /* for size 2, which needs none of the rest */

  int size, n_rings;
  guint16 rotations[N_AXES][N_AMOUNTS][PONDER_CUBE_MAX_FACELETS];
  guint8 layers[N_AXES][PONDER_CUBE_MAX_FACELETS];
  guint8 faces[PONDER_CUBE_MAX_FACELETS];
  guint16 by_ring[PONDER_CUBE_MAX_FACELETS];
  int ring_starts[PONDER_CUBE_MAX_SIZE / 2 + 1];

  guint8 colours[PONDER_CUBE_MAX_FACELETS];
  gboolean is_like_outer[PONDER_CUBE_MAX_SIZE / 2]; /* then a ring may as well turn with that one */
  PonderTwist twists[MOST_MOVES];
  guint n_twists;
  PonderCubeSolution *solution;
  int cost, n_turned; /* of the best so far: in the metric, and in layers */
} Near;

static gboolean
solves_ring (const Near *self, int ring)
{
  for (int i = self->ring_starts[ring]; i < self->ring_starts[ring + 1]; i++)
    {
      guint facelet = self->by_ring[i];
      for (const PonderTwist *twist = self->twists; twist < self->twists + self->n_twists; twist++)
        if ((twist->layers >> self->layers[twist->axis][facelet] & 1) != 0)
          facelet = self->rotations[twist->axis][twist->quarters - 1][facelet];
      if (self->faces[facelet] != self->colours[self->by_ring[i]])
        return FALSE;
    }
  return TRUE;
}

static void
keep_if_better (Near *self)
{
  g_autoptr (GArray) moves = ponder_cube_moves_new ();
  int n_turned = 0;

  for (guint i = 0; i < self->n_twists; i++)
    if (self->twists[i].layers == 0)
      return;
  ponder_twists_to_moves (self->size, self->twists, self->n_twists, moves);
  for (guint i = 0; i < moves->len; i++)
    n_turned += ponder_cube_moves_get (moves, i).last - ponder_cube_moves_get (moves, i).first + 1;

  int cost = ponder_cube_moves_cost (self->size, moves, self->settings->metric);
  if (cost > self->cost || (cost == self->cost && n_turned >= self->n_turned))
    return;
  self->cost = cost;
  self->n_turned = n_turned;
  g_array_append_vals (g_array_set_size (self->solution->moves, 0), moves->data, moves->len);
}

/* Decides whether the twists from `index` on take the two layers of `ring`, and then goes inwards.
 */
static void
choose_layers (Near *self, int ring, guint index)
{
  int far = self->size - 1 - ring;

  if (index == self->n_twists)
    {
      if (!solves_ring (self, ring))
        return;
      self->solution->expanded++;
      if (ring + 1 == self->n_rings)
        keep_if_better (self);
      else
        choose_layers (self, ring + 1, 0);
      return;
    }

  /* The last layer holds the DBL corner, and stays. */
  guint32 open = 1U << ring | (ring > 0 ? 1U << far : 0);
  guint32 within = far - ring > 1 ? ponder_twist_block (ring + 1, far - 1) : 0;
  guint32 before = self->twists[index].layers, taken = 0;
  if (self->is_like_outer[ring])
    {
      taken = (before << 1 & 1U << ring) | (before >> 1 & 1U << far);
      open = 0;
    }
  do
    {
      guint32 layers = self->twists[index].layers = before | taken;
      if (layers == 0 || ponder_twist_is_block (layers) || ponder_twist_is_block (layers | within))
        choose_layers (self, ring, index + 1);
      taken = (taken - open) & open; /* the next subset */
    }
  while (taken != 0);
  self->twists[index].layers = before;
}

static void
choose_turns (Near *self, guint index)
{
  if (index >= MIN (self->n_twists, MOST_MOVES))
    {
      choose_layers (self, 0, 0);
      return;
    }

  for (guint8 axis = 0; axis < N_AXES; axis++)
    for (guint8 quarters = 1; quarters <= N_AMOUNTS; quarters++)
      {
        /* Turns about one axis commute, so one order of them is enough. */
        const PonderTwist *last = &self->twists[index > 0 ? index - 1 : 0];
        if ((index > 0 && last->axis == axis && last->quarters > quarters)
            || ponder_monitor_stopped (self->settings->monitor))
          continue;
        self->twists[index] = (PonderTwist){ axis, quarters };
        choose_turns (self, index + 1);
      }
}

/* The row or column next further out, if this one is of `ring`. */
static int
step_out (int size, int line, int ring)
{
  return line == ring ? line - 1 : line == size - 1 - ring ? line + 1 : line;
}

/* Three moves leave few cuts between layers, so this makes a large cube as quick as a small one. In
 * the slice metric a thicker block costs more, and every ring is tried on its own. */
static void
compare_rings (Near *self)
{
  int size = self->size;

  for (int ring = 1; ring < size / 2; ring++)
    {
      gboolean is_like = self->settings->metric != PONDER_CUBE_METRIC_SLICE;
      for (int i = 0; is_like && i < ponder_cube_n_facelets (size); i++)
        is_like = self->colours[i]
                  == self->colours[ponder_cube_facelet (size, self->faces[i],
                                                        step_out (size, i / size % size, ring),
                                                        step_out (size, i % size, ring))];
      self->is_like_outer[ring] = is_like;
    }
}

static PonderOutcome
solve (gpointer data, const PonderCube *cube, PonderCubeSolution *solution)
{
  Near *self = data;
  int most = self->size <= MAX_SIZE_FOR_MOST ? MOST_MOVES : MOST_MOVES - 1;

  if (self->pocket != NULL)
    return ponder_cube_searcher_solve (self->pocket, cube, solution);

  ponder_twists_recolour (cube, self->colours);
  compare_rings (self);
  self->solution = solution;
  self->cost = G_MAXINT;

  /* No move costs less than 1, so what is left untried costs more than `most`. */
  for (int count = 0; count <= most && count < self->cost; count++)
    {
      self->n_twists = (guint) count;
      choose_turns (self, 0);
    }

  gboolean is_stopped = ponder_monitor_stopped (self->settings->monitor) != PONDER_STOP_NONE;
  if (self->cost != G_MAXINT && self->cost <= self->settings->max_length)
    {
      solution->optimal = self->cost <= most + 1 && !is_stopped;
      return PONDER_SOLVED;
    }
  g_array_set_size (solution->moves, 0);
  return is_stopped                           ? PONDER_STOPPED
         : self->settings->max_length <= most ? PONDER_IMPOSSIBLE
                                              : PONDER_GAVE_UP;
}

static void
survey (Near *self)
{
  int size = self->size, n_facelets = ponder_cube_n_facelets (size), n_listed = 0;

  for (guint8 axis = 0; axis < N_AXES; axis++)
    {
      for (guint8 quarters = 1; quarters <= N_AMOUNTS; quarters++)
        ponder_cube_move_targets (size, (PonderCubeMove){ axis, 0, (guint8) (size - 1), quarters },
                                  self->rotations[axis][quarters - 1]);
      for (int facelet = 0; facelet < n_facelets; facelet++)
        self->layers[axis][facelet] = (guint8) ponder_cube_layer (size, facelet, axis);
    }

  for (int ring = 0; ring < self->n_rings; self->ring_starts[++ring] = n_listed)
    for (int facelet = 0; facelet < n_facelets; facelet++)
      {
        int row = facelet / size % size, column = facelet % size;
        self->faces[facelet] = (guint8) (facelet / (size * size));
        if (MAX (MIN (row, size - 1 - row), MIN (column, size - 1 - column)) == ring)
          self->by_ring[n_listed++] = (guint16) facelet;
      }
}

static gpointer
prepare (const PonderCubeSettings *settings, GError **error)
{
  g_autofree Near *self = g_new0 (Near, 1);

  self->settings = settings;
  self->size = settings->size;
  self->n_rings = (settings->size + 1) / 2;
  if (settings->size > 2)
    survey (self);
  else if ((self->pocket =
                ponder_cube_searcher_new (settings, PONDER_SEARCH_ASTAR, PONDER_CUBE_PATTERN))
           == NULL)
    return NULL;
  return g_steal_pointer (&self);
}

static void
release (gpointer data)
{
  Near *self = data;

  g_clear_pointer (&self->pocket, ponder_cube_searcher_free);
  g_free (self);
}

const PonderCubeSolver ponder_cube_near_solver = { prepare, solve, release };
