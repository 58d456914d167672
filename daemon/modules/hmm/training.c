#include "daemon/modules/hmm/training.h"

#include "common/base/random.h"

/* Baum-Welch squeezes a useless probability towards 0 for ever. Holding it here changes no digit of
 * the likelihood, and keeps the sums within the range of the tuned arithmetic. */
#define LEAST_CHANCE 1e-30

/* Each row is uniform over all distributions, but for a floor that keeps any from starting dead. */
static void
draw_start (PonderHmmTraining *self)
{
  PonderRandom random = ponder_random_new (self->plan.seed, self->standing.start);
  PonderHmm *model = self->current.model;

  for (gsize i = 0; i < model->n_chances; i++)
    model->chances[i] = 0.05 - log1p (-ponder_random_unit (&random));
  if (!model->has_end)
    ponder_hmm_drop_end (model);
  ponder_hmm_normalise (model);
}

static PonderHmmClimb
climb_from (const PonderHmm *model)
{
  return (PonderHmmClimb){ ponder_hmm_copy (model), g_array_new (FALSE, FALSE, sizeof (double)) };
}

PonderHmmTraining *
ponder_hmm_training_new (const PonderHmm *first, PonderHmmPlan plan)
{
  PonderHmmTraining *self = g_new (PonderHmmTraining, 1);

  *self = (PonderHmmTraining){ .plan = plan,
                               .standing.best_log_likelihood = -INFINITY,
                               .current = climb_from (first),
                               .best = climb_from (first),
                               .counts = ponder_hmm_copy (first) };
  if (plan.is_random)
    draw_start (self);
  return self;
}

void
ponder_hmm_training_free (PonderHmmTraining *self)
{
  ponder_hmm_free (self->current.model);
  ponder_hmm_free (self->best.model);
  ponder_hmm_free (self->counts);
  g_array_unref (self->current.curve);
  g_array_unref (self->best.curve);
  g_free (self);
}

gboolean
ponder_hmm_training_is_over (const PonderHmmTraining *self)
{
  return self->standing.start >= self->plan.n_starts;
}

static void
keep_as_best (PonderHmmTraining *self, gboolean converged)
{
  GArray *curve = self->current.curve, *kept = self->best.curve;

  if (self->standing.best_start != self->standing.start)
    g_array_set_size (kept, 0);
  if (curve->len > kept->len)
    g_array_append_vals (kept, &g_array_index (curve, double, kept->len), curve->len - kept->len);
  memcpy (self->best.model->chances, self->current.model->chances,
          self->best.model->n_chances * sizeof (double));
  self->standing.best_start = self->standing.start;
  self->standing.best_converged = (guint64) converged;
  self->standing.best_log_likelihood = self->log_likelihood;
}

/* The new model is the counts, row by row as shares. A row that nothing used stays as it was. */
static void
maximise (PonderHmm *model, PonderHmm *counts)
{
  guint n = model->n_states, m = model->n_symbols;

  for (guint i = 0; i < n; i++)
    {
      if (ponder_hmm_sum (ponder_hmm_transitions (counts, i), n) + counts->end[i] == 0)
        {
          memcpy (ponder_hmm_transitions (counts, i), ponder_hmm_transitions (model, i),
                  n * sizeof (double));
          counts->end[i] = model->end[i];
        }
      if (ponder_hmm_sum (ponder_hmm_emissions (counts, i), m) == 0)
        memcpy (ponder_hmm_emissions (counts, i), ponder_hmm_emissions (model, i),
                m * sizeof (double));
    }
  ponder_hmm_normalise (counts);
  for (gsize i = 0; i < model->n_chances; i++)
    model->chances[i] = counts->chances[i] > 0 ? MAX (counts->chances[i], LEAST_CHANCE) : 0;
}

PonderOutcome
ponder_hmm_training_step (PonderHmmTraining *self, PonderHmmTrellis *trellis,
                          const PonderHmmObservations *observations)
{
  GArray *curve = self->current.curve;
  double score;

  ponder_hmm_trellis_load (trellis, self->current.model);

  PonderOutcome outcome = ponder_hmm_expect (trellis, observations, self->counts, &score);
  if (outcome != PONDER_SOLVED)
    return outcome;

  gboolean converged =
      self->plan.tolerance > 0 && curve->len > 0
      && score - g_array_index (curve, double, curve->len - 1) < self->plan.tolerance;
  self->log_likelihood = score;
  if (self->standing.best_start == self->standing.start
      || score > self->standing.best_log_likelihood)
    keep_as_best (self, converged);
  if (!converged && curve->len < self->plan.max_iterations)
    {
      g_array_append_val (curve, score);
      maximise (self->current.model, self->counts);
      self->standing.n_updates++;
    }
  else if (++self->standing.start < self->plan.n_starts)
    {
      g_array_set_size (curve, 0);
      draw_start (self);
    }
  return PONDER_SOLVED;
}
