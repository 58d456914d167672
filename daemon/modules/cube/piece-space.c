/* The 2×2×2 and the 3×3×3, in one word and in two. */
#include "daemon/modules/cube/patterns.h"
#include "daemon/modules/cube/space.h"

#define N_AXES 3

typedef struct
{
  PonderCubeSpace base;
  PonderPlaces goal;
  PonderPlaceMoves moves;

  /* Each piece's Manhattan distance from home, and the most that one move takes off their sum. */
  guint8 distances[PONDER_PIECE_KINDS][PONDER_CUBIE_EDGES][PONDER_PLACES];
  guint reach[PONDER_PIECE_KINDS];

  GBytes *tables[PONDER_PIECE_KINDS];
  const guint8 *patterns[PONDER_PIECE_KINDS];

  /* The edges are looked up three times, with each axis in turn pointing up. */
  guint32 edge_codes[PONDER_CUBIE_EDGES][PONDER_PLACES][N_AXES];
} PieceSpace;

static guint
successors (const guint64 *state, guint64 *children, gpointer data)
{
  const PieceSpace *self = data;
  guint64 corners[PONDER_CUBIE_TURNS], edges[PONDER_CUBIE_TURNS];

  ponder_place_moves_apply (&self->moves, PONDER_CORNERS, state[PONDER_CORNERS], corners);
  if (self->base.size == 2)
    {
      memcpy (children, corners, self->moves.count * sizeof (guint64));
      return self->moves.count;
    }

  ponder_place_moves_apply (&self->moves, PONDER_EDGES, state[PONDER_EDGES], edges);
  for (gsize i = 0; i < self->moves.count; i++)
    {
      children[2 * i + PONDER_CORNERS] = corners[i];
      children[2 * i + PONDER_EDGES] = edges[i];
    }
  return self->moves.count;
}

static gboolean
is_goal (const guint64 *state, gpointer data)
{
  const PieceSpace *self = data;

  return ponder_state_equal (state, self->goal.words, self->base.states.n_words);
}

static inline guint32
estimate_kind (const PieceSpace *self, PonderPieceKind kind, guint64 word)
{
  guint sum = 0;

  for (guint piece = 0; piece < ponder_pieces_of (kind); piece++)
    sum += self->distances[kind][piece][ponder_place_of (word, piece)];
  return (sum + self->reach[kind] - 1) / self->reach[kind];
}

static guint32
estimate_by_manhattan (const guint64 *state, gpointer data)
{
  const PieceSpace *self = data;
  guint32 corners = estimate_kind (self, PONDER_CORNERS, state[PONDER_CORNERS]);
  guint32 edges =
      self->base.size == 3 ? estimate_kind (self, PONDER_EDGES, state[PONDER_EDGES]) : 0;

  return MAX (corners, edges);
}

static guint32
estimate_by_patterns (const guint64 *state, gpointer data)
{
  const PieceSpace *self = data;
  guint32 most = self->patterns[PONDER_CORNERS][ponder_corner_pattern (state[PONDER_CORNERS])];
  guint32 codes[N_AXES] = { 0 };

  if (self->base.size == 2)
    return most;

  for (guint piece = 0; piece < PONDER_CUBIE_EDGES; piece++)
    for (guint axis = 0; axis < N_AXES; axis++)
      codes[axis] += self->edge_codes[piece][ponder_place_of (state[PONDER_EDGES], piece)][axis];
  for (guint axis = 0; axis < N_AXES; axis++)
    {
      guint32 edges = self->patterns[PONDER_EDGES][ponder_edge_pattern (codes[axis])];
      most = MAX (most, edges);
    }

  guint32 manhattan = estimate_by_manhattan (state, data);
  return MAX (most, manhattan);
}

/* Going from one face to its opposite is two steps and two bits, and to the middle one of each. */
static guint
distance_between (PonderPieceKind kind, guint place, guint other)
{
  const guint8 *slot_faces = ponder_place_tables ()->slot_faces[kind];

  return (guint) __builtin_popcount (slot_faces[place] ^ slot_faces[other]);
}

static void
measure (PieceSpace *self, PonderPieceKind kind)
{
  guint n_stickers = ponder_stickers_of (kind);

  for (guint piece = 0; piece < ponder_pieces_of (kind); piece++)
    for (guint place = 0; place < PONDER_PLACES; place++)
      self->distances[kind][piece][place] =
          (guint8) distance_between (kind, piece * n_stickers, place);

  for (guint move = 0; move < self->moves.count; move++)
    {
      guint sum = 0;
      for (guint place = 0; place < PONDER_PLACES; place += n_stickers)
        sum += distance_between (kind, place, (guint) self->moves.after[kind][place][move]);
      self->reach[kind] = MAX (self->reach[kind], sum);
    }
}

static gboolean
load_patterns (PieceSpace *self, PonderCubeMetric metric, PonderMonitor *monitor)
{
  /* The first three symmetries turn the cube about its URF corner. */
  for (guint axis = 0; axis < N_AXES; axis++)
    for (guint piece = 0; piece < PONDER_CUBIE_EDGES; piece++)
      for (guint place = 0; place < PONDER_PLACES; place++)
        {
          guint image = ponder_place_tables ()->symmetries[axis].images[PONDER_EDGES][piece][place];
          self->edge_codes[piece][place][axis] =
              ponder_edge_code (image / PONDER_PLACES, image % PONDER_PLACES);
        }

  for (guint kind = 0; kind < self->base.states.n_words; kind++)
    {
      self->tables[kind] = kind == PONDER_CORNERS ? ponder_corner_patterns_get (metric, monitor)
                                                  : ponder_edge_patterns_get (metric, monitor);
      if (self->tables[kind] == NULL)
        return FALSE;
      self->patterns[kind] = g_bytes_get_data (self->tables[kind], NULL);
    }
  return TRUE;
}

static void
pack (const PonderCubeSpace *space, const PonderCube *cube, guint64 *state)
{
  for (guint kind = 0; kind < space->states.n_words; kind++)
    state[kind] = ponder_places_read_word (kind, (guint) space->size, cube->facelets);
}

static void
finalize (PonderCubeSpace *space)
{
  for (guint kind = 0; kind < PONDER_PIECE_KINDS; kind++)
    g_bytes_unref (((PieceSpace *) space)->tables[kind]);
}

PonderCubeSpace *
ponder_piece_space_new (int size, GArray *twists, PonderCubeMetric metric,
                        PonderCubeHeuristic heuristic, PonderMonitor *monitor)
{
  PieceSpace *self = g_new0 (PieceSpace, 1);
  g_autoptr (PonderCubeSpace) space = &self->base;

  self->base = (PonderCubeSpace){
    { ponder_places_kinds ((guint) size), twists->len, self->goal.words, self, successors, is_goal,
      heuristic == PONDER_CUBE_PATTERN ? estimate_by_patterns : estimate_by_manhattan },
    size,
    twists,
    pack,
    finalize,
  };
  self->goal = ponder_places_solved ((guint) size);
  ponder_place_moves_init (&self->moves, size, metric);
  measure (self, PONDER_CORNERS);
  measure (self, PONDER_EDGES);
  if (heuristic == PONDER_CUBE_PATTERN && !load_patterns (self, metric, monitor))
    return NULL;
  return g_steal_pointer (&space);
}
