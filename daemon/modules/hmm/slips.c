#include "daemon/modules/hmm/slips.h"

typedef struct
{
  PonderMonitor *monitor;
  const PonderHmm *model;
  PonderHmmSequence sequence;
  const PonderHmmIndex *states;
} Suspect;

/* Of being in `state` at position `t`, after `before`, and showing the symbol there. */
static double
score_step (const PonderHmm *model, PonderHmmSequence sequence, gsize t, guint before, guint state)
{
  return log (t == 0 ? model->start[state] : ponder_hmm_transitions (model, before)[state])
         + log (ponder_hmm_emissions (model, state)[sequence.symbols[t]]);
}

double
ponder_hmm_score (const PonderHmm *model, PonderHmmSequence sequence, const PonderHmmIndex *states,
                  gsize length)
{
  long double sum =
      model->has_end && length == sequence.length ? log (model->end[states[length - 1]]) : 0;

  for (gsize t = 0; t < length; t++)
    sum += score_step (model, sequence, t, t > 0 ? states[t - 1] : 0, states[t]);
  return (double) sum;
}

static gboolean
is_best_in (const Suspect *self, const PonderHmm *model, const PonderHmmIndex *states)
{
  gsize length = self->sequence.length;
  g_autoptr (PonderHmmTrellis) trellis = ponder_hmm_trellis_new (model, length, 0, self->monitor);
  g_autofree PonderHmmIndex *best = g_new (PonderHmmIndex, length);

  return trellis != NULL
         && ponder_hmm_viterbi (trellis, self->sequence, &(PonderHmmPath){ best }) == PONDER_SOLVED
         && ponder_hmm_ties (ponder_hmm_score (model, self->sequence, states, length),
                             ponder_hmm_score (model, self->sequence, best, length));
}

static gboolean
is_reversed (const Suspect *self)
{
  gsize length = self->sequence.length;
  g_autofree PonderHmmIndex *states = g_new (PonderHmmIndex, length);

  for (gsize t = 0; t < length; t++)
    states[t] = self->states[length - 1 - t];
  return is_best_in (self, self->model, states);
}

static gboolean
lacks_end (const Suspect *self)
{
  g_autoptr (PonderHmm) model = ponder_hmm_copy (self->model);

  ponder_hmm_drop_end (model);
  return self->model->has_end && is_best_in (self, model, self->states);
}

static gboolean
lacks_start (const Suspect *self)
{
  g_autoptr (PonderHmm) model = ponder_hmm_copy (self->model);

  for (guint state = 0; state < model->n_states; state++)
    model->start[state] = 1.0 / model->n_states;
  return is_best_in (self, model, self->states);
}

static gboolean
is_transposed (const Suspect *self)
{
  g_autoptr (PonderHmm) model = ponder_hmm_copy (self->model);

  for (guint from = 0; from < model->n_states; from++)
    for (guint to = 0; to < model->n_states; to++)
      ponder_hmm_transitions (model, from)[to] = ponder_hmm_transitions (self->model, to)[from];
  return is_best_in (self, model, self->states);
}

static gboolean
leads (const double *scores, guint n_states, guint state)
{
  for (guint other = 0; other < n_states; other++)
    if (!ponder_hmm_ties (scores[state], scores[other]))
      return FALSE;
  return TRUE;
}

static gboolean
follows_posteriors (const Suspect *self)
{
  gsize length = self->sequence.length, n = self->model->n_states;
  g_autoptr (PonderHmmTrellis) trellis =
      ponder_hmm_trellis_new (self->model, length, 0, self->monitor);
  ponder_autofree double *rows = ponder_new (self->monitor, double, length *n);
  double log_likelihood;
  gboolean follows = trellis != NULL && rows != NULL
                     && ponder_hmm_forward_backward (trellis, self->sequence, rows, &log_likelihood)
                            == PONDER_SOLVED;

  for (gsize t = 0; follows && t < length; t++)
    follows = leads (rows + t * n, (guint) n, self->states[t]);
  return follows;
}

/* Whether each state is the best of its column: of Viterbi's trellis, or with `looks_at_last` of
 * those that follow the state before. */
static gboolean
leads_columns (const Suspect *self, gboolean looks_at_last)
{
  guint n = self->model->n_states;
  g_autofree double *both = g_new0 (double, 2 * (gsize) n);

  for (gsize t = 0; t < self->sequence.length; t++)
    {
      double *column = both + t % 2 * n, *before = both + (t + 1) % 2 * n;

      for (guint state = 0; state < n; state++)
        {
          column[state] = -INFINITY;
          for (guint from = 0; from < n; from++)
            if (!looks_at_last || t == 0 || from == self->states[t - 1])
              column[state] =
                  fmax (column[state],
                        before[from] + score_step (self->model, self->sequence, t, from, state));
        }
      if (!leads (column, n, self->states[t]) || ponder_monitor_stopped (self->monitor))
        return FALSE;
    }
  return TRUE;
}

static gboolean
lacks_back_pointers (const Suspect *self)
{
  return leads_columns (self, FALSE);
}

static gboolean
is_greedy (const Suspect *self)
{
  return leads_columns (self, TRUE);
}

void
ponder_hmm_name_slip (PonderCheck *check, const PonderHmm *model, PonderHmmSequence sequence,
                      const PonderHmmIndex *states)
{
  static const struct
  {
    const char *name;
    gboolean (*explains) (const Suspect *self);
    const char *sentence;
  } slips[] = {
    { "reversed", is_reversed, N_ ("It is the best path, reversed") },
    { "no-end", lacks_end, N_ ("It is the best path if the chance of ending is left out") },
    { "no-start", lacks_start, N_ ("It is the best path if the chances of starting are left out") },
    { "transposed", is_transposed, N_ ("It is the best path with the transitions transposed") },
    { "no-back-pointers", lacks_back_pointers,
      N_ ("It takes the best state of each column, and does not follow the back-pointers") },
    { "posteriors", follows_posteriors,
      N_ ("It takes the most probable state at each position, by the posteriors") },
    { "greedy", is_greedy, N_ ("It greedily takes the best next state") },
  };
  Suspect suspect = { check->monitor, model, sequence, states };

  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    if (slips[i].explains (&suspect))
      {
        ponder_check_name_slip (check, slips[i].name, slips[i].sentence);
        return;
      }
}
