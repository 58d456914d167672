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
#define WITH_SHAPE(tables, ...)                                                                    \
  ((tables)->n_states <= LANES ? WITH_NARROW_SHAPE (tables, __VA_ARGS__)                           \
                               : WITH_WIDE_SHAPE (tables, __VA_ARGS__))
#define WITH_NARROW_SHAPE(tables, function, ...)                                                   \
  ((tables)->n_states == 1   ? function ((Shape){ 1, 1, 1 }, __VA_ARGS__)                          \
   : (tables)->n_states == 2 ? function ((Shape){ 2, 1, 1 }, __VA_ARGS__)                          \
   : (tables)->n_states == 3 ? function ((Shape){ 3, 1, 1 }, __VA_ARGS__)                          \
                             : function ((Shape){ 4, 1, 1 }, __VA_ARGS__))
#define WITH_WIDE_SHAPE(tables, function, ...)                                                     \
  ((tables)->stride == 2 * LANES                                                                   \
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

/* Boosts the column at `t` as often as it needs, and gives how often. A look at every fourth is
 * enough: should one fall out of range in between, that is noticed like any other underflow. */
INLINE int
boost (Shape shape, gsize t, Vector *column)
{
  Vector sums = column[0];
  int n_boosts = 0;

  if (t % 4 != 0)
    return 0;
  for (gsize k = 1; k < shape.width; k++)
    sums += column[k];
  for (double sum = sums[0] + sums[1] + sums[2] + sums[3]; G_UNLIKELY (sum < 1 / BOOST) && sum > 0;
       n_boosts++)
    {
      scale (shape, column, BOOST, column);
      sum *= BOOST;
    }
  return n_boosts;
}

INLINE const Vector *
shows_at (Shape shape, const PonderHmmTables *tables, PonderHmmBlock block, gsize t)
{
  return (const Vector *) tables->show + block.symbols[t] * shape.width;
}

/* A column of one vector spends its time waiting for the one before, which therefore stays in a
 * register, as `last`. */
INLINE double
advance_sums_as (Shape shape, PonderHmmTables tables, const double *before, PonderHmmBlock block)
{
  Vector *column = (Vector *) block.columns, last = { 0 };
  int n_boosts = 0;

  for (gsize t = 0; t < block.count; t++, column += shape.width)
    {
      Vector narrow, *out = shape.held == 1 ? &narrow : column;
      if (t > 0)
        multiply (shape, (double *) (shape.held == 1 ? &last : column - shape.width),
                  (Vector *) tables.from, out);
      else if (before != NULL)
        multiply (shape, before, (Vector *) tables.from, out);
      else
        scale (shape, (Vector *) tables.start, 1, out);
      multiply_lanes (shape, out, shows_at (shape, &tables, block, t), out);
      n_boosts += boost (shape, t, out);
      column[0] = last = out[0];
    }
  return -G_LN2 * BOOST_BITS * n_boosts;
}

INLINE double
advance_wide_maxima_as (Shape shape, const PonderHmmTables *tables, const double *before,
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
        column[k] += shows_at (shape, tables, block, t)[k];
    }
  return ponder_hmm_log_rescale ((double *) (column - shape.width), shape.n_states);
}

/* While one vector waits for the next there is time to find its pointers too. They fit in the place
 * of a state: bit 4 j + i says that a best way into j is from i. */
INLINE double
advance_narrow_maxima_as (Shape shape, PonderHmmTables tables, const double *before,
                          PonderHmmBlock block)
{
  const Bits places = { 1, 1 << LANES, 1 << 2 * LANES, 1 << 3 * LANES };
  Vector *columns = (Vector *) block.columns;

  if (before == NULL)
    columns[0] = *(Vector *) tables.start + *shows_at (shape, &tables, block, 0);

  Vector last = *(Vector *) (before != NULL ? before : block.columns);
  for (gsize t = before == NULL; t < block.count; t++)
    {
      Vector ways[LANES] = { 0 };
      Bits bits = { 0 };
      for (gsize i = 0; i < shape.n_states; i++)
        ways[i] = last[i] + (((Vector *) tables.from)[i] + *shows_at (shape, &tables, block, t));

      Vector best = ways[0];
#pragma GCC unroll 4
      for (gsize i = 1; i < shape.n_states; i++)
        keep_larger (&best, &ways[i]);
      for (gsize i = 0; i < shape.n_states; i++)
        bits |= (Bits) (ways[i] >= PONDER_HMM_LEAST_TIED (best)) & places << i;
      *(block.states + t - 1) = (PonderHmmIndex) (bits[0] | bits[1] | bits[2] | bits[3]);
      columns[t] = last = best;
    }
  return ponder_hmm_log_rescale ((double *) &columns[block.count - 1], shape.n_states);
}

static gboolean
follow_narrow (const PonderHmmTables *tables, PonderHmmBlock block)
{
  guint tied = 0, state = block.states[block.count];

  for (gsize t = block.count; t-- > 0;)
    {
      guint ways = (guint) block.states[t] >> LANES * state;
      tied |= ways & (ways - 1) & ((1 << LANES) - 1);
      state = (guint) __builtin_ctz (ways);
      block.states[t] = (PonderHmmIndex) state;
    }
  return tied != 0;
}

static gboolean
follow_wide (const PonderHmmTables *tables, PonderHmmBlock block)
{
  return ponder_hmm_plain_maxima.follow (tables, block);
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
retreat_as (Shape shape, PonderHmmTables tables, PonderHmmBackward pass, PonderHmmBlock block)
{
  if (pass.is_at_end)
    memset (pass.ahead, 0, shape.width * sizeof (Vector));

  Vector narrow_ahead = *(Vector *) pass.ahead;
  Vector *ahead = shape.held == 1 ? &narrow_ahead : (Vector *) pass.ahead;
  for (gsize t = block.count; t-- > 0; pass.is_at_end = FALSE)
    {
      Vector *posteriors = (Vector *) pass.posteriors + t * shape.width;
      Vector narrow_beta, *beta = shape.held == 1 ? &narrow_beta : posteriors;

      if (pass.is_at_end)
        scale (shape, (Vector *) tables.end, 1, beta);
      else
        multiply (shape, (double *) ahead, (Vector *) tables.into, beta);

      Vector *was_ahead = (Vector *) pass.scratch + t * shape.width;
      scale (shape, ahead, 1, was_ahead);
      multiply_lanes (shape, beta, shows_at (shape, &tables, block, t), ahead);
      boost (shape, t, ahead);

      double share =
          1 / multiply_lanes (shape, (Vector *) block.columns + t * shape.width, beta, beta);
      scale (shape, beta, share, posteriors);
      if (pass.moves != NULL)
        scale (shape, was_ahead, share, was_ahead);
    }
  *(Vector *) pass.ahead = ahead[0];
  if (pass.moves != NULL)
    count_moves (shape, &tables, &pass, block);
}

CLONED double
advance_sums (const PonderHmmTables *tables, const double *before, PonderHmmBlock block)
{
  return WITH_SHAPE (tables, advance_sums_as, *tables, before, block);
}

CLONED double
advance_narrow_maxima (const PonderHmmTables *tables, const double *before, PonderHmmBlock block)
{
  return WITH_NARROW_SHAPE (tables, advance_narrow_maxima_as, *tables, before, block);
}

CLONED double
advance_wide_maxima (const PonderHmmTables *tables, const double *before, PonderHmmBlock block)
{
  return WITH_WIDE_SHAPE (tables, advance_wide_maxima_as, tables, before, block);
}

CLONED void
retreat (const PonderHmmTables *tables, PonderHmmBackward *pass, PonderHmmBlock block)
{
  WITH_SHAPE (tables, retreat_as, *tables, *pass, block);
  pass->is_at_end = FALSE;
}

const PonderHmmArithmetic ponder_hmm_tuned_sums = { FALSE, advance_sums, retreat };

const PonderHmmArithmetic *
ponder_hmm_tuned_maxima (gsize n_states)
{
  static const PonderHmmArithmetic narrow = { TRUE, advance_narrow_maxima, NULL, follow_narrow,
                                              TRUE };
  static const PonderHmmArithmetic wide = { TRUE, advance_wide_maxima, NULL, follow_wide };

  return n_states <= LANES ? &narrow : &wide;
}
