#include "daemon/modules/cube/meeting.h"

#include "common/problems/cube/cubie.h"
#include "daemon/algorithms/memory.h"

#define N_PIECES (PONDER_CUBIE_CORNERS + PONDER_CUBIE_EDGES)
#define TURNS_AN_AXIS 15
#define NO_AXIS 3
#define REACH 9

/* There are at most 621,649 cubes within this many moves. */
#define RADIUS 5
#define TABLE_BITS 20
#define DISTANCE_MASK 7

/* The facelet on which each piece's first sticker lies. */
typedef union
{
  guint8 at[N_PIECES];
  guint64 words[3];
} State;

/* All that can be done about one axis while the centres stand still. Taking it as one step leaves
 * no two paths that differ only in the order of parallel moves. */
typedef struct
{
  guint8 targets[PONDER_CUBIE_FACELETS];
  guint8 quarters[3]; /* of each layer, in the cheapest way to do it */
  int cost;
} Turn;

typedef struct
{
  const PonderCubeSettings *settings;
  Turn turns[3][TURNS_AN_AXIS];
  State solved;

  /* The hash of each cube within `radius` of solved, with its distance in the lowest bits. */
  guint64 *table;
  int radius;

  const Turn *path[REACH];
  int n_steps;
  guint64 expanded;
} Meeting;

static int
cost_of (int quarters)
{
  return quarters == 3 ? 1 : quarters;
}

static Turn
make_turn (int axis, int near, int far)
{
  guint16 first[PONDER_CUBIE_FACELETS], second[PONDER_CUBIE_FACELETS];
  Turn turn = { .cost = G_MAXINT };

  ponder_cube_move_targets (3, (PonderCubeMove){ axis, 0, 0, near }, first);
  ponder_cube_move_targets (3, (PonderCubeMove){ axis, 2, 2, far }, second);
  for (int i = 0; i < PONDER_CUBIE_FACELETS; i++)
    turn.targets[i] = (guint8) second[first[i]];
  for (int middle = 0; middle < 4; middle++)
    {
      guint8 quarters[] = { (near + middle) % 4, middle, (far + middle) % 4 };
      int cost = cost_of (quarters[0]) + cost_of (quarters[1]) + cost_of (quarters[2]);

      if (cost < turn.cost)
        memcpy (turn.quarters, quarters, sizeof quarters);
      turn.cost = MIN (turn.cost, cost);
    }
  return turn;
}

static State
state_of (const PonderCubie *cubie)
{
  State state = { .words = { 0 } };

  for (int place = 0; place < PONDER_CUBIE_CORNERS; place++)
    state.at[cubie->corners[place]] = ponder_cubie_corner_facelets[place][cubie->twists[place]];
  for (int place = 0; place < PONDER_CUBIE_EDGES; place++)
    state.at[PONDER_CUBIE_CORNERS + cubie->edges[place]] =
        ponder_cubie_edge_facelets[place][cubie->flips[place]];
  return state;
}

static inline State
after (const State *state, const Turn *turn)
{
  State next = { .words = { 0 } };

  for (int piece = 0; piece < N_PIECES; piece++)
    next.at[piece] = turn->targets[state->at[piece]];
  return next;
}

/* The state's entry, or else the empty one where it belongs. */
static guint64 *
find (const Meeting *self, const State *state, guint64 *key)
{
  *key = ponder_mix (ponder_mix (ponder_mix (state->words[0]) ^ state->words[1]) ^ state->words[2])
         | DISTANCE_MASK;

  guint64 slot = *key >> (64 - TABLE_BITS);
  while (self->table[slot] != 0 && (self->table[slot] | DISTANCE_MASK) != *key)
    slot = (slot + 1) % (1 << TABLE_BITS);
  return &self->table[slot];
}

static gboolean
is_at (const Meeting *self, const State *state, int distance)
{
  guint64 key, entry = *find (self, state, &key);

  return entry != 0 && (int) (entry & DISTANCE_MASK) == distance;
}

/* Enters the new cubes that are `left` moves on from `state`, at the table's radius. */
static void
fill (Meeting *self, const State *state, int last_axis, int left)
{
  if (left == 0)
    {
      guint64 key, *entry = find (self, state, &key);

      if (*entry == 0)
        *entry = key - DISTANCE_MASK + (guint64) self->radius;
      return;
    }
  for (int axis = 0; axis < 3; axis++)
    for (const Turn *turn = self->turns[axis];
         axis != last_axis && turn < self->turns[axis] + TURNS_AN_AXIS; turn++)
      if (turn->cost <= left)
        {
          State next = after (state, turn);
          fill (self, &next, axis, left - turn->cost);
        }
}

/* Looks for a path of `left` moves to a cube that is `beyond` from solved, and then follows the
 * table down from there. */
static gboolean
search (Meeting *self, const State *state, int last_axis, int left, int beyond)
{
  if (left == 0)
    return is_at (self, state, beyond)
           && (beyond == 0 || search (self, state, NO_AXIS, 1, beyond - 1));

  self->expanded++;
  for (int axis = 0; axis < 3; axis++)
    for (const Turn *turn = self->turns[axis];
         axis != last_axis && turn < self->turns[axis] + TURNS_AN_AXIS; turn++)
      if (turn->cost <= left)
        {
          State next = after (state, turn);

          self->path[self->n_steps++] = turn;
          if (search (self, &next, axis, left - turn->cost, beyond))
            return TRUE;
          self->n_steps--;
        }
  return FALSE;
}

/* A turn of the middle carries the centres off, so each step is made where its centre now is. */
static void
append_path (const Meeting *self, const PonderCube *start, GArray *moves)
{
  g_autoptr (PonderCube) cube = ponder_cube_copy (start);

  for (int i = 0; i < self->n_steps; i++)
    {
      int axis = 0, face = 0;

      while (self->path[i] >= self->turns[axis] + TURNS_AN_AXIS)
        axis++;
      while (cube->facelets[ponder_cube_facelet (3, face, 1, 1)] != ponder_cube_axis_face (axis))
        face++;
      for (int layer = 0; layer < 3; layer++)
        if (self->path[i]->quarters[layer] > 0)
          {
            PonderCubeMove move =
                ponder_cube_block_move (3, face, layer, layer, self->path[i]->quarters[layer]);

            ponder_cube_turn (cube, move);
            g_array_append_val (moves, move);
          }
    }
  ponder_cube_moves_tidy (3, moves, FALSE);
}

static PonderOutcome
solve (gpointer data, const PonderCube *cube, PonderCubeSolution *solution)
{
  Meeting *self = data;
  PonderCubie cubie = ponder_cubie_solved;

  ponder_cubie_from_facelets (&cubie, cube->facelets);
  State start = state_of (&cubie);

  self->n_steps = 0;
  self->expanded = 0;
  for (int length = 0; length <= REACH; length++)
    {
      /* The whole table is not worth making for a cube that is nearly solved. */
      int beyond = length <= 7 ? (length + 1) / 2 : RADIUS;

      if (length > self->settings->max_length)
        return PONDER_IMPOSSIBLE;
      if (ponder_monitor_stopped (self->settings->monitor))
        return PONDER_STOPPED;
      while (self->radius < beyond)
        fill (self, &self->solved, NO_AXIS, ++self->radius);

      solution->optimal = search (self, &start, NO_AXIS, length - beyond, beyond);
      solution->expanded = self->expanded;
      if (solution->optimal)
        {
          append_path (self, cube, solution->moves);
          return PONDER_SOLVED;
        }
    }
  return self->settings->max_length == REACH ? PONDER_IMPOSSIBLE : PONDER_GAVE_UP;
}

static gpointer
prepare (const PonderCubeSettings *settings, GError **error)
{
  guint64 *table = ponder_new (settings->monitor, guint64, 1 << TABLE_BITS);

  if (table == NULL)
    return NULL;

  Meeting *self = g_new (Meeting, 1);
  *self = (Meeting){ settings, .solved = state_of (&ponder_cubie_solved), .table = table,
                     .radius = -1 };
  for (int axis = 0; axis < 3; axis++)
    for (int code = 1; code <= TURNS_AN_AXIS; code++)
      self->turns[axis][code - 1] = make_turn (axis, code % 4, code / 4);
  return self;
}

static void
free_meeting (gpointer data)
{
  ponder_memory_free (((Meeting *) data)->table);
  g_free (data);
}

const PonderCubeSolver ponder_cube_meeting_solver = { prepare, solve, free_meeting };
