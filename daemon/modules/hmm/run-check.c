/* `ponder hmm check`. */
#include "common/problems/hmm/steps.h"
#include "daemon/modules/hmm/actions.h"
#include "daemon/modules/hmm/decoding.h"
#include "daemon/modules/hmm/report.h"
#include "daemon/modules/hmm/slips.h"

#define DIGITS 7
#define ROUNDING 1e-6 /* of a program that works in single precision */

typedef struct
{
  PonderCheck *check;
  const PonderHmm *model;
  PonderHmmTrellis *trellis;
  PonderHmmIndex *best;

  /* Of the sequence at hand. */
  PonderHmmSequence sequence;
  const PonderHmmDecoding *decoding;
  const PonderHmmIndex *states;
  gsize position; /* at fault, from 1, or 0 */
} Marking;

/* Whether a number is the probability with this logarithm, or that logarithm to the base e, 2 or
 * 10, or, above 1, minus the first of those. */
static gboolean
shows (PonderShown shown, double logarithm)
{
  const double logarithms[] = { logarithm, logarithm / G_LN2, logarithm / G_LN10,
                                shown.value > 1 ? -logarithm : logarithm };
  double unit = pow (10, shown.place);

  if (shown.units >= 0
      && fabs (exp (logarithm - shown.place * G_LN10) - shown.units)
             <= 0.5 + ROUNDING * shown.units)
    return TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (logarithms); i++)
    if (fabs (shown.value - logarithms[i]) <= unit / 2 + ROUNDING * fabs (logarithms[i]))
      return TRUE;
  return FALSE;
}

/* It may be that of the path and the symbols, or of the path given the symbols. */
static void
judge_probability (Marking *self, double score)
{
  PonderToken word = self->decoding->stated;
  double log_likelihood = 0;
  PonderShown shown;

  if (word.length == 0 || !ponder_shown_parse (word, &shown) || shows (shown, score))
    return;
  ponder_hmm_forward_backward (self->trellis, self->sequence, NULL, &log_likelihood);
  if (shows (shown, score - log_likelihood))
    return;
  ponder_check_say (
      self->check, PONDER_WRONG, N_ ("The path is right, but its probability is %s, and not %s"),
      ponder_hmm_probability (score, DIGITS).text, ponder_check_quote (self->check, word));
  if (self->model->has_end
      && shows (shown, score - log (self->model->end[self->states[self->sequence.length - 1]])))
    ponder_check_name_slip (self->check, "no-end", N_ ("It leaves out the chance of ending"));
  else if (shows (shown, log_likelihood))
    ponder_check_name_slip (self->check, "all-paths", N_ ("It is the sum over all paths"));
}

static gboolean
check_length (Marking *self)
{
  gsize length = self->decoding->states->len;

  if (self->decoding->unknown.length == 0 && length == self->sequence.length)
    return TRUE;
  self->position = MIN (length, self->sequence.length) + 1;
  if (self->decoding->unknown.length > 0)
    return ponder_check_refuse (self->check, N_ ("“%s” is not a state"),
                                ponder_check_quote (self->check, self->decoding->unknown));
  return ponder_check_refuse (self->check, N_ ("The path’s length is %zu, and the sequence’s %zu"),
                              length, self->sequence.length);
}

static void
blame_impossible (Marking *self)
{
  const PonderHmm *model = self->model;
  const PonderHmmIndex *states = self->states;

  for (gsize t = 0; t < self->sequence.length && self->position == 0; t++)
    {
      const char *name = model->states[states[t]];

      if (t == 0 && model->start[states[0]] == 0)
        ponder_check_say (self->check, PONDER_WRONG, N_ ("No path starts in %s"), name);
      else if (t > 0 && ponder_hmm_transitions (model, states[t - 1])[states[t]] == 0)
        ponder_check_say (self->check, PONDER_WRONG, N_ ("At position %zu, %s cannot follow %s"),
                          t + 1, name, model->states[states[t - 1]]);
      else if (ponder_hmm_emissions (model, states[t])[self->sequence.symbols[t]] == 0)
        ponder_check_say (self->check, PONDER_WRONG, N_ ("At position %zu, %s cannot show “%s”"),
                          t + 1, name, model->symbols[self->sequence.symbols[t]]);
      else if (t + 1 == self->sequence.length)
        ponder_check_say (self->check, PONDER_WRONG, N_ ("No path ends in %s"), name);
      else
        continue;
      self->position = t + 1;
    }
}

static void
judge_path (Marking *self, gboolean has_best)
{
  gsize length = self->sequence.length;
  double score = ponder_hmm_score (self->model, self->sequence, self->states, length);
  double best = has_best ? ponder_hmm_score (self->model, self->sequence, self->best, length) : 0;

  if (ponder_hmm_ties (score, best))
    {
      judge_probability (self, score);
      return;
    }
  if (isinf (score))
    blame_impossible (self);
  else if (self->check->verdict == PONDER_SUBOPTIMAL || !has_best)
    return;
  else
    {
      while (self->states[self->position] == self->best[self->position])
        self->position++;
      ponder_check_say (self->check, PONDER_SUBOPTIMAL,
                        N_ ("The path has the probability %s, and the best has %s, with %s at "
                            "position %zu"),
                        ponder_hmm_probability (score, DIGITS).text,
                        ponder_hmm_probability (best, DIGITS).text,
                        self->model->states[self->best[self->position]], self->position + 1);
      self->position++;
    }
  if (has_best)
    ponder_hmm_name_slip (self->check, self->model, self->sequence, self->states);
}

/* Gives a verdict only where that is worse than the one so far. */
static void
judge_sequence (Marking *self)
{
  PonderOutcome outcome =
      ponder_hmm_viterbi (self->trellis, self->sequence, &(PonderHmmPath){ self->best });

  self->states = (const PonderHmmIndex *) (gconstpointer) self->decoding->states->data;
  if (self->decoding->states->len == 0 && outcome == PONDER_SOLVED)
    ponder_check_say (self->check, PONDER_WRONG,
                      N_ ("The answer says that it is impossible, but it has a path"));
  else if (self->decoding->states->len > 0 && outcome != PONDER_STOPPED && check_length (self))
    judge_path (self, outcome == PONDER_SOLVED);
}

static void
judge_all (Marking *self, const PonderHmmObservations *all, GArray *decodings)
{
  PonderCheck *check = self->check;

  for (guint i = 0; i < all->count && check->verdict != PONDER_WRONG; i++)
    {
      PonderVerdict before = check->verdict;

      self->position = 0;
      self->sequence = all->sequences[i];
      if (i >= decodings->len)
        ponder_check_say (check, PONDER_WRONG, N_ ("The answer has no line of states"));
      else
        {
          self->decoding = &g_array_index (decodings, PonderHmmDecoding, i);
          judge_sequence (self);
        }
      if (check->verdict != before)
        ponder_check_blame_sequence (check, N_ ("Sequence %u"), i + 1);
      if (check->verdict != before && self->position > 0)
        ponder_write_integer (&check->fault, "position", (gint64) self->position);
    }
  if (check->verdict == PONDER_UNJUDGED)
    ponder_check_say (check, PONDER_CORRECT, N_ ("No sequence has a more probable path"));
}

static void
write_paths (PonderWriter *answer, const PonderHmm *model, GArray *decodings)
{
  ponder_write_begin_array (answer, "sequences");
  for (guint i = 0; i < decodings->len; i++)
    {
      GArray *states = g_array_index (decodings, PonderHmmDecoding, i).states;

      ponder_write_begin_object (answer, NULL);
      if (states->len > 0)
        ponder_hmm_write_names (answer, "states", model->states,
                                (const PonderHmmIndex *) (gconstpointer) states->data, states->len);
      ponder_write_end (answer);
    }
  ponder_write_end (answer);
}

static gboolean
judge (PonderCheck *check, GError **error)
{
  g_auto (PonderHmmInputs) inputs = { 0 };

  if (!ponder_hmm_inputs_open (&inputs, check->job, 0, error))
    return FALSE;

  const PonderHmmObservations *all = inputs.observations;
  g_autoptr (GArray) decodings = ponder_hmm_decodings_read (check->text, inputs.model, all->count);
  g_autoptr (PonderHmmTrellis) trellis =
      ponder_hmm_trellis_new (inputs.model, all->longest, 0, check->monitor);
  ponder_autofree PonderHmmIndex *best = ponder_new (check->monitor, PonderHmmIndex, all->longest);
  if (decodings->len > 0)
    write_paths (&check->answer, inputs.model, decodings);
  if (decodings->len > all->count)
    ponder_check_say (check, PONDER_WRONG,
                      N_ ("The answer has %u lines of states, and the sequences number %u"),
                      decodings->len, all->count);
  else if (trellis != NULL && best != NULL)
    judge_all (&(Marking){ check, inputs.model, trellis, best }, all, decodings);
  return TRUE;
}

gboolean
ponder_hmm_run_check (PonderJob *job, PonderResult *result, GError **error)
{
  return ponder_check_run (job, result, judge, error);
}
