/* A cube above size 3, as three bits for the colour of each facelet. */
#include "daemon/modules/cube/manhattan.h"
#include "daemon/modules/cube/patterns.h"
#include "daemon/modules/cube/space.h"

#define COLOUR_BITS 3
#define COLOURS_A_WORD 21

typedef struct
{
  PonderCubeSpace base;
  guint64 *goal;

  /* Facelets are counted up to the end of the last word. The spare ones are 0, and never move. */
  gsize n_facelets;
  guint16 *sources; /* for each twist and then for none, whence each facelet comes */
  guint8 *facelets; /* of the state unpacked last */

  PonderManhattan *manhattan;
  GBytes *corners;
} StickerSpace;

static void
unpack (StickerSpace *self, const guint64 *state)
{
  guint8 *facelet = self->facelets;

  for (guint word = 0; word < self->base.states.n_words; word++)
    for (guint i = 0; i < COLOURS_A_WORD; i++)
      *facelet++ = state[word] >> (COLOUR_BITS * i) & ((1 << COLOUR_BITS) - 1);
}

/* Packs `self->facelets` as each of `count` twists leaves them. */
static void
pack_twisted (const StickerSpace *self, guint first, guint count, guint64 *states)
{
  const guint16 *source = self->sources + first * self->n_facelets;

  for (gsize word = 0; word < (gsize) count * self->base.states.n_words; word++)
    {
      guint64 colours = 0;
      for (guint i = 0; i < COLOURS_A_WORD; i++)
        colours |= (guint64) self->facelets[*source++] << (COLOUR_BITS * i);
      states[word] = colours;
    }
}

static guint
successors (const guint64 *state, guint64 *children, gpointer data)
{
  StickerSpace *self = data;

  unpack (self, state);
  pack_twisted (self, 0, self->base.twists->len, children);
  return self->base.twists->len;
}

static gboolean
is_goal (const guint64 *state, gpointer data)
{
  const StickerSpace *self = data;

  return ponder_state_equal (state, self->goal, self->base.states.n_words);
}

static guint32
estimate (const guint64 *state, gpointer data)
{
  StickerSpace *self = data;

  unpack (self, state);
  guint32 manhattan = ponder_manhattan_estimate (self->manhattan, self->facelets);
  if (self->corners == NULL)
    return manhattan;

  const guint8 *distances = g_bytes_get_data (self->corners, NULL);
  guint32 corners = distances[ponder_corner_pattern (
      ponder_places_read_word (PONDER_CORNERS, (guint) self->base.size, self->facelets))];
  return MAX (manhattan, corners);
}

static void
pack (const PonderCubeSpace *space, const PonderCube *cube, guint64 *state)
{
  const StickerSpace *self = (const StickerSpace *) space;

  ponder_twists_recolour (cube, self->facelets);
  pack_twisted (self, space->twists->len, 1, state);
}

static void
finalize (PonderCubeSpace *space)
{
  StickerSpace *self = (StickerSpace *) space;

  g_free (self->goal);
  g_free (self->sources);
  g_free (self->facelets);
  ponder_manhattan_free (self->manhattan);
  g_bytes_unref (self->corners);
}

static void
list_sources (StickerSpace *self)
{
  const GArray *twists = self->base.twists;

  self->sources = g_new (guint16, (twists->len + 1) * self->n_facelets);
  for (gsize i = 0; i < (twists->len + 1) * self->n_facelets; i++)
    self->sources[i] = (guint16) (i % self->n_facelets);
  for (guint i = 0; i < twists->len; i++)
    {
      PonderTwist back = g_array_index (twists, PonderTwist, i);
      back.quarters = 4 - back.quarters;
      ponder_twist_targets (self->base.size, back, self->sources + i * self->n_facelets);
    }
}

PonderCubeSpace *
ponder_sticker_space_new (int size, GArray *twists, PonderCubeMetric metric,
                          PonderCubeHeuristic heuristic, PonderMonitor *monitor)
{
  StickerSpace *self = g_new0 (StickerSpace, 1);
  g_autoptr (PonderCubeSpace) space = &self->base;
  g_autoptr (PonderCube) solved = ponder_cube_new (size);
  guint n_words = (guint) (ponder_cube_n_facelets (size) + COLOURS_A_WORD - 1) / COLOURS_A_WORD;

  self->goal = g_new (guint64, n_words);
  self->n_facelets = (gsize) n_words * COLOURS_A_WORD;
  self->facelets = g_new0 (guint8, self->n_facelets);
  self->base = (PonderCubeSpace){
    { n_words, twists->len, self->goal, self, successors, is_goal, estimate },
    size,
    twists,
    pack,
    finalize,
  };
  list_sources (self);
  pack (space, solved, self->goal);

  self->manhattan = ponder_manhattan_new (size, twists);
  if (heuristic == PONDER_CUBE_PATTERN
      && (self->corners = ponder_corner_patterns_get (metric, monitor)) == NULL)
    return NULL;
  return g_steal_pointer (&space);
}
