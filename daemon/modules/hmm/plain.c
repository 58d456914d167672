/* The recurrences as Rabiner (1989) gives them, in logarithms, which nothing can underflow. */
#include <math.h>

#include "daemon/modules/hmm/columns.h"

/* A term this far below the largest cannot change their sum. */
#define NEGLIGIBLE (-50)

double
ponder_hmm_log_max (const double *first, const double *second, gsize count)
{
  double best = -INFINITY;

  for (gsize i = 0; i < count; i++)
    best = MAX (best, first[i] + second[i]);
  return best;
}

double
ponder_hmm_log_sum (const double *first, const double *second, gsize count)
{
  double best = ponder_hmm_log_max (first, second, count), sum = 0;

  for (gsize i = 0; i < count; i++)
    if (first[i] + second[i] > best + NEGLIGIBLE)
      sum += exp (first[i] + second[i] - best);
  return sum > 1 ? best + log (sum) : best;
}

double
ponder_hmm_log_rescale (double *column, gsize count)
{
  double best = -INFINITY;

  for (gsize i = 0; i < count; i++)
    best = MAX (best, column[i]);
  for (gsize i = 0; isfinite (best) && i < count; i++)
    column[i] -= best;
  return best;
}

PonderHmmIndex
ponder_hmm_choose (const double *first, const double *second, gsize count, gboolean *tied)
{
  double least = PONDER_HMM_LEAST_TIED (ponder_hmm_log_max (first, second, count));
  gsize chosen = 0;

  while (chosen + 1 < count && first[chosen] + second[chosen] < least)
    chosen++;
  for (gsize i = chosen + 1; i < count; i++)
    *tied |= first[i] + second[i] >= least;
  return (PonderHmmIndex) chosen;
}

/* α(t, j) = Σ α(t − 1, i) a(i, j) × b(j, symbol), and δ likewise with max for Σ. */
static double
advance (const PonderHmmTables *tables, const double *before, PonderHmmBlock block,
         double (*combine) (const double *first, const double *second, gsize count))
{
  gsize n = tables->n_states, stride = tables->stride;

  for (gsize t = 0; t < block.count; t++)
    {
      double *column = block.columns + t * stride;
      for (gsize j = 0; j < n; j++)
        column[j] =
            (before != NULL ? combine (before, tables->into + j * stride, n) : tables->start[j])
            + tables->show[block.symbols[t] * stride + j];
      before = column;
    }
  return ponder_hmm_log_rescale (block.columns + (block.count - 1) * stride, n);
}

static double
advance_sums (const PonderHmmTables *tables, const double *before, PonderHmmBlock block)
{
  return advance (tables, before, block, ponder_hmm_log_sum);
}

static double
advance_maxima (const PonderHmmTables *tables, const double *before, PonderHmmBlock block)
{
  return advance (tables, before, block, ponder_hmm_log_max);
}

/* ξ(t, i, j) = α(t, i) a(i, j) b(j, next symbol) β(t + 1, j) / total. */
static void
count_moves (const PonderHmmTables *tables, PonderHmmBackward *pass, const double *alpha,
             double total)
{
  for (gsize i = 0; i < tables->n_states; i++)
    for (gsize j = 0, at = i * tables->stride; j < tables->n_states; j++, at++)
      if (isfinite (tables->from[at]))
        pass->moves[at] += exp (alpha[i] + tables->from[at] + pass->ahead[j] - total);
}

/* β(t, i) = Σ a(i, j) b(j, next symbol) β(t + 1, j), and γ(t, i) = α(t, i) β(t, i) / total. */
static void
retreat (const PonderHmmTables *tables, PonderHmmBackward *pass, PonderHmmBlock block)
{
  gsize n = tables->n_states, stride = tables->stride;
  double *beta = pass->scratch;

  for (gsize t = block.count; t-- > 0; pass->is_at_end = FALSE)
    {
      const double *alpha = block.columns + t * stride;
      for (gsize i = 0; i < n; i++)
        beta[i] = pass->is_at_end ? tables->end[i]
                                  : ponder_hmm_log_sum (tables->from + i * stride, pass->ahead, n);

      double total = ponder_hmm_log_sum (alpha, beta, n);
      if (pass->moves != NULL && !pass->is_at_end)
        count_moves (tables, pass, alpha, total);
      for (gsize i = 0; i < n; i++)
        {
          pass->posteriors[t * stride + i] = exp (alpha[i] + beta[i] - total);
          pass->ahead[i] = beta[i] + tables->show[block.symbols[t] * stride + i];
        }
    }
  ponder_hmm_log_rescale (pass->ahead, n);
}

/* Finding a pointer only now, for the one state that needs it, keeps `advance` free of indices. */
static gboolean
follow (const PonderHmmTables *tables, PonderHmmBlock block)
{
  gboolean tied = FALSE;

  for (gsize t = block.count; t-- > 0;)
    block.states[t] = ponder_hmm_choose (block.columns + t * tables->stride,
                                         tables->into + block.states[t + 1] * tables->stride,
                                         tables->n_states, &tied);
  return tied;
}

const PonderHmmArithmetic ponder_hmm_plain_sums = { TRUE, advance_sums, retreat };
const PonderHmmArithmetic ponder_hmm_plain_maxima = { TRUE, advance_maxima, NULL, follow };
