/* With an exact length and a model that ends, each move is weighted by the chance of then ending
 * on time. That draws from the model given the length, with nothing rejected. */
#include "daemon/modules/hmm/sampler.h"

#include "daemon/algorithms/memory.h"
#include "daemon/modules/hmm/columns.h"

#define SETTLED 1e-13
#define NO_ROW G_MAXSIZE

struct _PonderHmmSampler
{
  const PonderHmm *model;
  gsize length;
  double *log_moves; /* a row from each state, and then the start */

  /* Row k: the logarithm, less a constant, of ending just k symbols after each state. The rows
   * mostly settle soon, and the last then stands for all that would follow. */
  double *outlooks;
  gsize n_outlooks;

  /* Running sums. A row of `moves` is for the outlook in `made_for`, and its last item is the end.
   */
  double *moves, *shows;
  gsize *made_for;
};

/* Where a random share of the total falls among running sums. An item of 0 is never drawn. */
static guint
draw (const double *sums, guint count, PonderRandom *random)
{
  double mark = ponder_random_unit (random) * sums[count - 1];
  guint low = 0;

  for (guint high = count - 1; low < high;)
    if (sums[(low + high) / 2] > mark)
      high = (low + high) / 2;
    else
      low = (low + high) / 2 + 1;
  return low;
}

static gboolean
have_settled (const double *row, const double *before, gsize count)
{
  for (gsize i = 0; i < count; i++)
    if (row[i] != before[i] && !(fabs (row[i] - before[i]) < SETTLED))
      return FALSE;
  return TRUE;
}

static gboolean
look_ahead (PonderHmmSampler *self, PonderMonitor *monitor)
{
  const PonderHmm *model = self->model;
  gboolean is_conditioned = model->has_end && self->length > 0;
  gsize n = model->n_states;

  for (gsize k = 0, capacity = 0; k < (is_conditioned ? self->length : 1); k++)
    {
      capacity = k < capacity ? capacity : 2 * k + 1;

      double *rows = ponder_memory_grow (monitor, self->outlooks, capacity * n, sizeof (double));
      if (rows == NULL)
        return FALSE;
      self->outlooks = rows;
      self->n_outlooks = k + 1;
      for (gsize i = 0; is_conditioned && i < n; i++)
        rows[k * n + i] = k == 0
                              ? log (model->end[i])
                              : ponder_hmm_log_sum (self->log_moves + i * n, rows + (k - 1) * n, n);
      ponder_hmm_log_rescale (rows + k * n, n);
      if (ponder_monitor_stopped (monitor))
        return FALSE;
      if (k > 0 && have_settled (rows + k * n, rows + (k - 1) * n, n))
        break;
    }
  return TRUE;
}

/* Which row of the outlooks weighs the move to `position`. */
static gsize
outlook_at (const PonderHmmSampler *self, gsize position)
{
  return self->length > 0 ? MIN (self->length - 1 - position, self->n_outlooks - 1) : 0;
}

PonderOutcome
ponder_hmm_sampler_new (const PonderHmm *model, gsize length, PonderMonitor *monitor,
                        PonderHmmSampler **sampler)
{
  gsize n = model->n_states, m = model->n_symbols;
  PonderHmmSampler *self = *sampler = g_new (PonderHmmSampler, 1);

  *self = (PonderHmmSampler){ model,
                              length,
                              g_new (double, (n + 1) * n),
                              .moves = g_new (double, (n + 1) * (n + 1)),
                              .shows = g_new (double, (n * m)),
                              .made_for = g_new (gsize, n + 1) };
  for (gsize i = 0; i <= n; i++)
    {
      self->made_for[i] = NO_ROW;
      for (gsize j = 0; j < n; j++)
        self->log_moves[i * n + j] = log (i < n ? model->transition[i * n + j] : model->start[j]);
    }
  for (gsize i = 0; i < n * m; i++)
    self->shows[i] = model->emission[i] + (i % m > 0 ? self->shows[i - 1] : 0);
  if (!look_ahead (self, monitor))
    return PONDER_STOPPED;
  return isfinite (ponder_hmm_log_max (self->log_moves + n * n,
                                       self->outlooks + outlook_at (self, 0) * n, n))
             ? PONDER_SOLVED
             : PONDER_IMPOSSIBLE;
}

void
ponder_hmm_sampler_free (PonderHmmSampler *self)
{
  ponder_memory_free (self->outlooks);
  g_free (self->log_moves);
  g_free (self->moves);
  g_free (self->shows);
  g_free (self->made_for);
  g_free (self);
}

static void
weigh_moves (PonderHmmSampler *self, gsize row, gsize outlook)
{
  gsize n = self->model->n_states;
  const double *moves = self->log_moves + row * n, *ahead = self->outlooks + outlook * n;
  double *sums = self->moves + row * (n + 1), sum = 0;
  double largest = self->length > 0 ? ponder_hmm_log_max (moves, ahead, n) : 0;

  for (gsize j = 0; j < n; j++)
    sums[j] = sum += exp (moves[j] + ahead[j] - largest);
  sums[n] = sum + (self->length == 0 && row < n ? self->model->end[row] : 0);
  self->made_for[row] = outlook;
}

guint
ponder_hmm_sampler_move (PonderHmmSampler *self, gsize position, guint before, PonderRandom *random)
{
  guint n = self->model->n_states;
  gsize row = position > 0 ? before : n;

  if (self->length > 0 && position == self->length)
    return n;
  if (self->made_for[row] != outlook_at (self, position))
    weigh_moves (self, row, outlook_at (self, position));
  return draw (self->moves + row * (n + 1), n + 1, random);
}

guint
ponder_hmm_sampler_show (PonderHmmSampler *self, guint state, PonderRandom *random)
{
  return draw (self->shows + (gsize) state * self->model->n_symbols, self->model->n_symbols,
               random);
}

/* Marks each state that a path joins to one with a chance in `seeds`: from it, or else to it. */
static gboolean *
spread (const PonderHmm *model, const double *seeds, gboolean forwards)
{
  gboolean *marked = g_new0 (gboolean, model->n_states);
  g_autofree guint *waiting = g_new (guint, model->n_states);
  guint n_waiting = 0;

  for (guint i = 0; i < model->n_states; i++)
    if ((marked[i] = seeds[i] > 0))
      waiting[n_waiting++] = i;
  while (n_waiting > 0)
    for (guint i = waiting[--n_waiting], j = 0; j < model->n_states; j++)
      if (!marked[j] && ponder_hmm_transitions (model, forwards ? i : j)[forwards ? j : i] > 0)
        marked[waiting[n_waiting++] = j] = TRUE;
  return marked;
}

int
ponder_hmm_find_endless_state (const PonderHmm *model)
{
  g_autofree gboolean *is_reached = spread (model, model->start, TRUE);
  g_autofree gboolean *can_end = spread (model, model->end, FALSE);

  for (guint i = 0; i < model->n_states; i++)
    if (is_reached[i] && !can_end[i])
      return (int) i;
  return -1;
}
