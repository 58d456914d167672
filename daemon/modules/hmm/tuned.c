/* The recurrences of plain.c on four states at a time, with sums taken of probabilities themselves.
 *
 * Each is a row times a matrix, whose result stays in registers. The code is inlined once for each
 * small shape, so that its loops unroll, and is compiled both with and without AVX2. */
#include <math.h>

#include "daemon/modules/hmm/columns.h"

#define LANES ((gsize) 4)
#define MOST_HELD ((gsize) 4) /* vectors of a result */

/* A column whose sum falls below 1 / BOOST is multiplied by it. A power of two changes no digit,
 * and counting the boosts saves a logarithm and a division at each position. */
#define BOOST_BITS 100
#define BOOST 0x1p100

#define INLINE static inline __attribute__ ((always_inline))
#if defined(__x86_64__) && defined(__GLIBC__)
#define CLONED static __attribute__ ((target_clones ("avx2", "default")))
#else
#define CLONED static
#endif

typedef double Vector __attribute__ ((vector_size (LANES * sizeof (double)), may_alias));
typedef guint64 Bits __attribute__ ((vector_size (sizeof (Vector))));

typedef struct
{
  gsize n_states;
  gsize width; /* of a row, in vectors */
  gsize held;  /* of those, how many are worked out at once */
} Shape;

/* Calls `function (shape, …)`, with as much of the shape constant as can be. */
#define WITH_SHAPE(tables, function, ...)                                                          \
  ((tables)->n_states == 2     ? function ((Shape){ 2, 1, 1 }, __VA_ARGS__)                        \
   : (tables)->n_states == 3   ? function ((Shape){ 3, 1, 1 }, __VA_ARGS__)                        \
   : (tables)->stride == LANES ? function ((Shape){ (tables)->n_states, 1, 1 }, __VA_ARGS__)       \
   : (tables)->stride == 2 * LANES                                                                 \
       ? function ((Shape){ (tables)->n_states, 2, 2 }, __VA_ARGS__)                               \
       : function ((Shape){ (tables)->n_states, (tables)->stride / LANES, MOST_HELD },             \
                   __VA_ARGS__))

gsize
ponder_hmm_stride (gsize n_states)
{
  gsize unit = n_states <= 2 * LANES ? LANES : MOST_HELD * LANES;

  return (n_states + unit - 1) / unit * unit;
}

/* out = Σ weights[i] × rows[i]. */
INLINE void
multiply (Shape shape, const double *weights, const Vector *rows, Vector *out)
{
  for (gsize first = 0; first < shape.width; first += shape.held)
    {
      Vector sums[MOST_HELD];
      for (gsize k = 0; k < shape.held; k++)
        sums[k] = weights[0] * rows[first + k];
      for (gsize i = 1; i < shape.n_states; i++)
        for (gsize k = 0; k < shape.held; k++)
          sums[k] += weights[i] * rows[i * shape.width + first + k];
      for (gsize k = 0; k < shape.held; k++)
        out[first + k] = sums[k];
    }
}

/* The compiler makes one instruction of this, provided that it does not unroll the loop first. */
INLINE void
keep_larger (Vector *best, const Vector *other)
{
#pragma GCC unroll 1
  for (gsize lane = 0; lane < LANES; lane++)
    (*best)[lane] = (*best)[lane] > (*other)[lane] ? (*best)[lane] : (*other)[lane];
}

/* out = max (weights[i] + rows[i]). */
INLINE void
maximise (Shape shape, const double *weights, const Vector *rows, Vector *out)
{
  for (gsize first = 0; first < shape.width; first += shape.held)
    {
      Vector best[MOST_HELD];
      for (gsize k = 0; k < shape.held; k++)
        best[k] = weights[0] + rows[first + k];
      for (gsize i = 1; i < shape.n_states; i++)
#pragma GCC unroll 4
        for (gsize k = 0; k < shape.held; k++)
          {
            Vector other = weights[i] + rows[i * shape.width + first + k];
            keep_larger (&best[k], &other);
          }
      for (gsize k = 0; k < shape.held; k++)
        out[first + k] = best[k];
    }
}

/* out = first × second, lane by lane. Gives the sum of the lanes. */
INLINE double
multiply_lanes (Shape shape, const Vector *first, const Vector *second, Vector *out)
{
  Vector sum = out[0] = first[0] * second[0];

  for (gsize k = 1; k < shape.width; k++)
    sum += out[k] = first[k] * second[k];
  return (sum[0] + sum[1]) + (sum[2] + sum[3]);
}

INLINE void
scale (Shape shape, const Vector *row, double factor, Vector *out)
{
  for (gsize k = 0; k < shape.width; k++)
    out[k] = row[k] * factor;
}

/* out = `row` × the chances of `symbol`, boosted as often as it needs. Gives how often. */
INLINE int
show (Shape shape, const PonderHmmTables *tables, const Vector *row, PonderHmmIndex symbol,
      Vector *out)
{
  double sum = multiply_lanes (shape, row, (Vector *) tables->show + symbol * shape.width, out);
  int n_boosts = 0;

  for (; G_UNLIKELY (sum < 1 / BOOST) && sum > 0; n_boosts++)
    {
      scale (shape, out, BOOST, out);
      sum *= BOOST;
    }
  return n_boosts;
}

INLINE double
advance_sums_as (Shape shape, const PonderHmmTables *tables, const double *before,
                 PonderHmmBlock block)
{
  Vector *column = (Vector *) block.columns;
  int n_boosts = 0;

  for (gsize t = 0; t < block.count; t++, before = (double *) column, column += shape.width)
    {
      if (before != NULL)
        multiply (shape, before, (Vector *) tables->from, column);
      else
        scale (shape, (Vector *) tables->start, 1, column);
      n_boosts += show (shape, tables, column, block.symbols[t], column);
    }
  return -G_LN2 * BOOST_BITS * n_boosts;
}

/* A column of one vector waits on the one before it, so that wait is all that counts: it stays in a
 * register, and the chances of the symbol are added to the moves beforehand. */
INLINE void
advance_narrow_maxima (Shape shape, const PonderHmmTables *tables, const double *before,
                       PonderHmmBlock block)
{
  Vector last = *(Vector *) before;

  for (gsize t = 0; t < block.count; t++)
    {
      Vector shows = ((Vector *) tables->show)[block.symbols[t]];
      Vector best = last[0] + (((Vector *) tables->from)[0] + shows);
#pragma GCC unroll 4
      for (gsize i = 1; i < shape.n_states; i++)
        {
          Vector other = last[i] + (((Vector *) tables->from)[i] + shows);
          keep_larger (&best, &other);
        }
      ((Vector *) block.columns)[t] = last = best;
    }
}

/* Each state's best ways in, as bits, do not depend on the path. That leaves it one load a step. */
INLINE gboolean
follow_as (Shape shape, const PonderHmmTables *tables, const double *columns, gsize count,
           PonderHmmIndex *states)
{
  guint64 tied = 0, state = states[count];
  Bits ways[PONDER_HMM_BLOCK];

  if (shape.width > 1)
    return ponder_hmm_plain_maxima.follow (tables, columns, count, states);
  for (gsize t = 0; t < count; t++)
    {
      const double *column = columns + t * LANES;
      Vector best;
      Bits bits = { 0 };
      maximise ((Shape){ shape.n_states, 1, 1 }, column, (Vector *) tables->from, &best);
      for (gsize i = 0; i < shape.n_states; i++)
        bits |= (Bits) (column[i] + ((Vector *) tables->from)[i] >= PONDER_HMM_LEAST_TIED (best))
                & (1U << i);
      ways[t] = bits;
    }
  for (gsize t = count; t-- > 0;)
    {
      guint64 bits = ways[t][state];
      tied |= bits & (bits - 1);
      state = (guint64) __builtin_ctzll (bits);
      states[t] = (PonderHmmIndex) state;
    }
  return tied != 0;
}

INLINE void
advance_any_maxima (Shape shape, const PonderHmmTables *tables, const double *before,
                    PonderHmmBlock block)
{
  Vector *column = (Vector *) block.columns;

  for (gsize t = 0; t < block.count; t++, before = (double *) column, column += shape.width)
    {
      if (before != NULL)
        maximise (shape, before, (Vector *) tables->from, column);
      else
        scale (shape, (Vector *) tables->start, 1, column);
      for (gsize k = 0; k < shape.width; k++)
        column[k] += ((Vector *) tables->show)[block.symbols[t] * shape.width + k];
    }
}

INLINE double
advance_maxima_as (Shape shape, const PonderHmmTables *tables, const double *before,
                   PonderHmmBlock block)
{
  if (shape.width == 1 && before != NULL)
    advance_narrow_maxima (shape, tables, before, block);
  else
    advance_any_maxima (shape, tables, before, block);
  return ponder_hmm_log_rescale (block.columns + (block.count - 1) * tables->stride,
                                 shape.n_states);
}

/* Over a whole block, Σ ξ is a product of two matrices: α, and what lay ahead of each column.
 * Taking it once a block keeps the counts out of the cache while the transitions need it. */
INLINE void
count_moves (Shape shape, const PonderHmmTables *tables, PonderHmmBackward *pass,
             PonderHmmBlock block)
{
  for (gsize i = 0; i < shape.n_states; i++)
    for (gsize first = 0; first < shape.width; first += shape.held)
      {
        Vector sums[MOST_HELD] = { 0 };
        for (gsize t = 0; t < block.count; t++)
          for (gsize k = 0; k < shape.held; k++)
            sums[k] += block.columns[t * shape.width * LANES + i]
                       * ((Vector *) pass->scratch)[t * shape.width + first + k];
        for (gsize k = 0, at = i * shape.width + first; k < shape.held; k++, at++)
          ((Vector *) pass->moves)[at] += sums[k] * ((Vector *) tables->from)[at];
      }
}

INLINE void
retreat_as (Shape shape, const PonderHmmTables *tables, PonderHmmBackward *pass,
            PonderHmmBlock block)
{
  Vector *ahead = (Vector *) pass->ahead;

  if (pass->is_at_end)
    memset (ahead, 0, shape.width * sizeof (Vector));
  for (gsize t = block.count; t-- > 0; pass->is_at_end = FALSE)
    {
      Vector *beta = (Vector *) pass->posteriors + t * shape.width;
      Vector *was_ahead = (Vector *) pass->scratch + t * shape.width;

      if (pass->is_at_end)
        scale (shape, (Vector *) tables->end, 1, beta);
      else
        multiply (shape, pass->ahead, (Vector *) tables->into, beta);
      scale (shape, ahead, 1, was_ahead);
      show (shape, tables, beta, block.symbols[t], ahead);

      double share =
          1 / multiply_lanes (shape, (Vector *) block.columns + t * shape.width, beta, beta);
      scale (shape, beta, share, beta);
      scale (shape, was_ahead, share, was_ahead);
    }
  if (pass->moves != NULL)
    count_moves (shape, tables, pass, block);
}

CLONED double
advance_sums (const PonderHmmTables *tables, const double *before, PonderHmmBlock block)
{
  return WITH_SHAPE (tables, advance_sums_as, tables, before, block);
}

CLONED double
advance_maxima (const PonderHmmTables *tables, const double *before, PonderHmmBlock block)
{
  return WITH_SHAPE (tables, advance_maxima_as, tables, before, block);
}

CLONED void
retreat (const PonderHmmTables *tables, PonderHmmBackward *pass, PonderHmmBlock block)
{
  WITH_SHAPE (tables, retreat_as, tables, pass, block);
}

CLONED gboolean
follow (const PonderHmmTables *tables, const double *columns, gsize count, PonderHmmIndex *states)
{
  return WITH_SHAPE (tables, follow_as, tables, columns, count, states);
}

const PonderHmmArithmetic ponder_hmm_tuned_sums = { FALSE, advance_sums, retreat };
const PonderHmmArithmetic ponder_hmm_tuned_maxima = { TRUE, advance_maxima, NULL, follow };
