#include "daemon/modules/hmm/filtering.h"

static void
normalise_logarithms (double *row, guint count)
{
  double largest = -INFINITY, sum = 0;

  for (guint i = 0; i < count; i++)
    largest = MAX (largest, row[i]);
  for (guint i = 0; i < count; i++)
    sum += row[i] = exp (row[i] - largest);
  for (guint i = 0; i < count; i++)
    row[i] /= sum;
}

void
ponder_hmm_filter (const PonderHmm *model, double *rows, gsize n_rows)
{
  guint n = model->n_states;
  g_autofree double *going_on = g_new (double, n);

  for (guint i = 0; i < n; i++)
    going_on[i] = log (ponder_hmm_sum (ponder_hmm_transitions (model, i), n));
  for (double *row = rows; row < rows + n_rows * n; row += n)
    {
      for (guint i = 0; i < n; i++)
        row[i] += going_on[i];
      normalise_logarithms (row, n);
    }
}

gboolean
ponder_hmm_predict (const PonderHmm *model, const double *last, gint64 ahead, double *predicted,
                    PonderMonitor *monitor)
{
  gsize bytes = model->n_states * sizeof (double);
  g_autofree double *before = g_malloc (bytes);

  normalise_logarithms (memcpy (predicted, last, bytes), model->n_states);
  for (gint64 step = 0; step < ahead && !ponder_monitor_stopped (monitor); step++)
    {
      ponder_hmm_advance (model, memcpy (before, predicted, bytes), predicted);
      if (memcmp (before, predicted, bytes) == 0)
        break;
    }
  return !ponder_monitor_stopped (monitor);
}
