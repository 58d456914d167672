#include "daemon/modules/2048/network.h"

/* Two runs of neighbouring cells: `length` from `first`, and the rest from the cell below that. */
typedef struct
{
  guint first, length;
} Tuple;

typedef struct
{
  const char *name, *cells;
  guint n_tuples, tuple_length;
  Tuple tuples[PONDER_2048_MAX_FEATURES / PONDER_2048_N_SYMMETRIES];
} Shape;

static const Shape shapes[] = {
  /* Yeh, Wu and others, 2016. */
  [PONDER_2048_LARGE] = { "large",
                          "012345 456789 012456 45689a",
                          4,
                          6,
                          { { 0, 4 }, { 4, 4 }, { 0, 3 }, { 4, 3 } } },
  [PONDER_2048_SMALL] = { "small",
                          "0123 4567 0145 1256 569a",
                          5,
                          4,
                          { { 0, 4 }, { 4, 4 }, { 0, 2 }, { 1, 2 }, { 5, 2 } } },
};

gsize
ponder_2048_count_weights (Ponder2048NetworkSize size)
{
  return (gsize) shapes[size].n_tuples << 4 * shapes[size].tuple_length;
}

/* These are as wide as the vectors that every 64-bit processor has. */
typedef guint64 Boards __attribute__ ((vector_size (16)));
typedef guint32 Windows __attribute__ ((vector_size (16)));

#define SWAP_BITS(bits, mask, distance)                                                            \
  ((bits) ^ (((bits) ^ (bits) >> (distance)) & (mask))                                             \
   ^ (((bits) ^ (bits) >> (distance)) & (mask)) << (distance))

/* For four symmetries at once: a board and its transpose, each also upside down. `rows` gets the
 * top two rows of each, and then the middle two. */
static inline void
cut_windows (Boards boards, Windows rows[2])
{
  Windows halves = (Windows) boards, middles = (Windows) (boards >> 16);

  rows[0] = __builtin_shufflevector (halves, halves >> 16 | halves << 16, 0, 2, 5, 7);
  rows[1] = __builtin_shufflevector (middles, middles >> 16 | middles << 16, 0, 2, 4, 6);
}

/* With a constant shape, every shift and mask is a constant. */
G_ALWAYS_INLINE static inline guint
find_features (const Shape *shape, guint64 input, guint32 *features)
{
  Boards boards = { input, ponder_2048_transpose (input) };
  Boards mirrored = SWAP_BITS (boards, G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f), 4);
  guint32 table_size = 1U << 4 * shape->tuple_length;
  Windows rows[2][2];

  cut_windows (boards, rows[0]);
  cut_windows (SWAP_BITS (mirrored, G_GUINT64_CONSTANT (0x00ff00ff00ff00ff), 8), rows[1]);
#pragma GCC unroll 5
  for (guint t = 0; t < shape->n_tuples; t++)
    for (guint half = 0; half < 2; half++, features += PONDER_2048_N_SYMMETRIES / 2)
      {
        Tuple tuple = shape->tuples[t];
        Windows window = rows[half][tuple.first / 4] >> 4 * (tuple.first % 4);
        Windows index = (window & ((1U << 4 * tuple.length) - 1))
                        | (window >> 16 << 4 * tuple.length & (table_size - 1));

        /* Most tiles are small. With the two low bits of two cells as its lowest four bits, an
         * index fills a cache line with weights that are all in use. */
        index = SWAP_BITS (index, 0xcU, 2);
        index += t * table_size;
        memcpy (features, &index, sizeof index);
      }
  return shape->n_tuples * PONDER_2048_N_SYMMETRIES;
}

guint
ponder_2048_network_features (Ponder2048NetworkSize size, guint64 input,
                              guint32 features[PONDER_2048_MAX_FEATURES])
{
  return size == PONDER_2048_LARGE ? find_features (&shapes[PONDER_2048_LARGE], input, features)
                                   : find_features (&shapes[PONDER_2048_SMALL], input, features);
}

void
ponder_2048_network_rate (const Ponder2048Network *self, const Ponder2048Slides *slides,
                          double values[PONDER_2048_N_MOVES])
{
  guint32 features[PONDER_2048_N_MOVES][PONDER_2048_MAX_FEATURES];
  guint count = 0;

  /* The time goes in waiting for memory, so every weight is asked for before any is added. */
  for (Ponder2048Move move = 0; move < PONDER_2048_N_MOVES; move++)
    if (slides->legal >> move & 1)
      {
        count = ponder_2048_network_features (
            self->size, ponder_2048_network_input (slides->boards[move]), features[move]);
        for (guint i = 0; i < count; i++)
          __builtin_prefetch (self->weights + features[move][i], 0, 2);
      }
  for (Ponder2048Move move = 0; move < PONDER_2048_N_MOVES; move++)
    if (slides->legal >> move & 1)
      values[move] = (double) slides->scores[move]
                     + ponder_2048_network_sum (self->weights, features[move], count);
}

PonderModel *
ponder_2048_network_to_model (const Ponder2048Network *self)
{
  const Shape *shape = &shapes[self->size];
  PonderModel *model = ponder_model_new (PONDER_2048_MODEL_KIND, PONDER_2048_MODEL_VERSION);
  gsize table_size = (gsize) 1 << 4 * shape->tuple_length;

  ponder_model_set (model, "network", shape->name);
  ponder_model_set (model, "tuples", shape->cells);
  ponder_model_add (
      model, "weights",
      (PonderTensor){ PONDER_TENSOR_F32, self->weights, 2, { shape->n_tuples, table_size } }, NULL);
  return model;
}

gboolean
ponder_2048_network_from_model (Ponder2048Network *self, const PonderModel *model, GError **error)
{
  *self = (Ponder2048Network){ 0 };
  for (Ponder2048NetworkSize size = 0; size < G_N_ELEMENTS (shapes); size++)
    if (g_strcmp0 (ponder_model_get (model, "tuples"), shapes[size].cells) == 0)
      *self = (Ponder2048Network){ size, ponder_model_data (model, "weights", PONDER_TENSOR_F32,
                                                            ponder_2048_count_weights (size)) };
  return self->weights != NULL || ponder_model_fail_damaged (model, error);
}
