#include "daemon/modules/2048/network.h"

#include "daemon/algorithms/matrix.h"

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

/* A window is two rows of a board, and there is one for each symmetry. */
typedef guint64 Boards __attribute__ ((vector_size (32)));
typedef guint32 Windows __attribute__ ((vector_size (32)));

#define ROW(row) (G_GUINT64_CONSTANT (0xffff) << 16 * (row))
#define SWAP_BITS(bits, mask, distance)                                                            \
  ((bits) ^ (((bits) ^ (bits) >> (distance)) & (mask))                                             \
   ^ (((bits) ^ (bits) >> (distance)) & (mask)) << (distance))

/* With a constant shape, every shift and mask is a constant. */
G_ALWAYS_INLINE static inline guint
find_features (const Shape *shape, guint64 input, guint32 *features)
{
  guint64 transposed = ponder_2048_transpose (input);
  guint32 table_size = 1U << 4 * shape->tuple_length;
  Boards boards = { input, transposed, input, transposed };
  const Boards last_two = { 0, 0, G_MAXUINT64, G_MAXUINT64 };

  /* The last two are mirrored. Each of the four is then read from above and from below. */
  boards = SWAP_BITS (boards, last_two & G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f), 4);
  boards = SWAP_BITS (boards, last_two & G_GUINT64_CONSTANT (0x00ff00ff00ff00ff), 8);

  Windows outer = (Windows) SWAP_BITS (boards, ROW (2), 16);
  Windows inner = (Windows) ((boards >> 16 & (ROW (0) | ROW (1))) | (boards & ROW (2))
                             | (boards << 32 & ROW (3)));

#pragma GCC unroll 5
  for (guint t = 0; t < shape->n_tuples; t++, features += PONDER_2048_N_SYMMETRIES)
    {
      Tuple tuple = shape->tuples[t];
      Windows window = (tuple.first < 4 ? outer : inner) >> 4 * (tuple.first % 4);
      Windows index = (window & ((1U << 4 * tuple.length) - 1))
                      | (window >> 16 << 4 * tuple.length & (table_size - 1));

      /* Most tiles are small. With the two low bits of every cell as its lowest, an index fills
       * cache lines and pages with weights that are all in use. */
      index = SWAP_BITS (index, 0x0c0c0cU, 2);
      index = SWAP_BITS (index, 0xf0U, 4);
      if (shape->tuple_length == 6)
        index = (index & 0xf000ff) | (index >> 8 & 0xf00) | (index << 4 & 0xff000);
      index += t * table_size;
      memcpy (features, &index, sizeof index);
    }
  return shape->n_tuples * PONDER_2048_N_SYMMETRIES;
}

PONDER_VECTORISED guint
ponder_2048_network_features (Ponder2048NetworkSize size, guint64 input,
                              guint32 features[PONDER_2048_MAX_FEATURES])
{
  return size == PONDER_2048_LARGE ? find_features (&shapes[PONDER_2048_LARGE], input, features)
                                   : find_features (&shapes[PONDER_2048_SMALL], input, features);
}

G_ALWAYS_INLINE static inline void
rate (const Shape *shape, const float *weights, const Ponder2048Slides *slides, double *values)
{
  guint32 features[PONDER_2048_N_MOVES][PONDER_2048_MAX_FEATURES];
  guint count = shape->n_tuples * PONDER_2048_N_SYMMETRIES;

  /* Memory is slow, so every weight is asked for before any is added. */
  for (guint left = slides->legal; left != 0; left &= left - 1)
    {
      int move = __builtin_ctz (left);
      find_features (shape, ponder_2048_network_input (slides->boards[move]), features[move]);
#pragma GCC unroll 40
      for (guint i = 0; i < count; i++)
        __builtin_prefetch (weights + features[move][i], 0, 2);
    }
  for (guint left = slides->legal; left != 0; left &= left - 1)
    {
      int move = __builtin_ctz (left);
      values[move] =
          (double) slides->scores[move] + ponder_2048_network_sum (weights, features[move], count);
    }
}

PONDER_VECTORISED void
ponder_2048_network_rate (const Ponder2048Network *self, const Ponder2048Slides *slides,
                          double values[PONDER_2048_N_MOVES])
{
  if (self->size == PONDER_2048_LARGE)
    rate (&shapes[PONDER_2048_LARGE], self->weights, slides, values);
  else
    rate (&shapes[PONDER_2048_SMALL], self->weights, slides, values);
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
