#include "common/base/random.h"
#include "common/problems/hmm/problem.h"
#include "common/problems/hmm/steps.h"
#include "daemon/modules/hmm/trellis.h"

#define LENGTH 200

/* About a third of the moves are impossible, but never one to the next state. */
static PonderHmm *
make_model (guint n_states, gboolean has_end, PonderRandom *random)
{
  g_auto (GStrv) states = g_new0 (char *, n_states + 1);

  for (guint i = 0; i < n_states; i++)
    states[i] = g_strdup_printf ("S%u", i);

  PonderHmm *model = ponder_hmm_new (states, (char *[]){ "a", "b", "\"c\\", NULL }, has_end);
  for (gsize i = 0; i < model->n_chances; i++)
    model->chances[i] = 1 + ponder_random_below (random, 3);
  for (guint i = 0; i < n_states; i++)
    for (guint j = 0; j < n_states; j++)
      if (j != (i + 1) % n_states && ponder_random_below (random, 3) == 0)
        ponder_hmm_transitions (model, i)[j] = 0;
  if (!has_end)
    ponder_hmm_drop_end (model);
  ponder_hmm_normalise (model);
  return model;
}

typedef struct
{
  PonderHmmIndex states[LENGTH];
  PonderHmmPath path;
  double posteriors[LENGTH * 33], log_likelihood;
  PonderHmm *counts;
} Answer;

static void
solve (PonderHmmTrellis *trellis, const PonderHmm *model, PonderHmmSequence sequence,
       Answer *answer)
{
  double total;

  answer->path.states = answer->states;
  answer->counts = ponder_hmm_copy (model);
  g_assert_cmpint (ponder_hmm_viterbi (trellis, sequence, &answer->path), ==, PONDER_SOLVED);
  g_assert_cmpint (
      ponder_hmm_forward_backward (trellis, sequence, answer->posteriors, &answer->log_likelihood),
      ==, PONDER_SOLVED);
  g_assert_cmpint (
      ponder_hmm_expect (trellis, &(PonderHmmObservations){ &sequence, 1 }, answer->counts, &total),
      ==, PONDER_SOLVED);
  g_assert_cmpfloat_with_epsilon (total, answer->log_likelihood, 1e-9);
}

static void
assert_close (const double *found, const double *expected, gsize count)
{
  for (gsize i = 0; i < count; i++)
    g_assert_cmpfloat_with_epsilon (found[i], expected[i], 1e-9);
}

/* The tuned side keeps one block at a time, so it also works out earlier segments again. */
static void
compare_twins (const PonderHmm *model, PonderHmmSequence sequence)
{
  static Answer tuned_answer, plain_answer;
  PonderMonitor monitor;

  ponder_monitor_init (&monitor);

  g_autoptr (PonderHmmTrellis) tuned =
      ponder_hmm_trellis_new (model, LENGTH, PONDER_HMM_BLOCK, &monitor);
  g_autoptr (PonderHmmTrellis) plain = ponder_hmm_trellis_new (model, LENGTH, 0, &monitor);
  plain->sums = &ponder_hmm_plain_sums;
  plain->maxima = &ponder_hmm_plain_maxima;
  solve (tuned, model, sequence, &tuned_answer);
  solve (plain, model, sequence, &plain_answer);

  gsize path_bytes = sequence.length * sizeof (PonderHmmIndex);
  g_assert_cmpmem (tuned_answer.states, path_bytes, plain_answer.states, path_bytes);
  g_assert_cmpint (tuned_answer.path.tied, ==, plain_answer.path.tied);
  assert_close (&tuned_answer.path.log_probability, &plain_answer.path.log_probability, 1);
  assert_close (&tuned_answer.log_likelihood, &plain_answer.log_likelihood, 1);
  assert_close (tuned_answer.posteriors, plain_answer.posteriors,
                sequence.length * model->n_states);
  assert_close (tuned_answer.counts->chances, plain_answer.counts->chances, model->n_chances);
  ponder_hmm_free (tuned_answer.counts);
  ponder_hmm_free (plain_answer.counts);
}

static void
test_twins (void)
{
  static const guint sizes[] = { 1, 2, 3, 4, 5, 8, 9, 16, 17, 33 };
  static const gsize lengths[] = { 1, 2, 63, 64, 65, 128, 129, LENGTH };
  PonderRandom random = ponder_random_new (1, 0);
  PonderHmmIndex symbols[LENGTH];

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (gsize k = 0; k < G_N_ELEMENTS (lengths); k++)
      {
        g_autoptr (PonderHmm) model = make_model (sizes[i], (i + k) % 2 == 0, &random);
        for (gsize t = 0; t < LENGTH; t++)
          symbols[t] = (PonderHmmIndex) ponder_random_below (&random, model->n_symbols);
        compare_twins (model, (PonderHmmSequence){ symbols, lengths[k] });
      }
}

static void
test_round_trip (void)
{
  static const char *const texts[] = { "", "a b  # [\"one\", {two}]\n\n\"c\\" };
  PonderRandom random = ponder_random_new (2, 0);

  for (guint i = 0; i < 8; i++)
    {
      g_autoptr (PonderHmm) model = make_model (1 + i, i % 2 == 1, &random);
      g_autofree char *file = ponder_hmm_problem_print (model, texts[i >> 2], (i & 2) != 0);
      g_autoptr (PonderReader) reader = ponder_reader_new_for_text ("file", file, NULL);
      g_auto (PonderHmmProblem) problem = { 0 };

      g_assert_true (ponder_hmm_problem_read (&problem, reader, NULL));
      g_assert_true (ponder_hmm_equal (problem.model, model));

      g_autofree char *text = g_strchomp (g_strdup (problem.text.text));
      g_assert_cmpstr (text, ==, texts[i >> 2]);
    }
}

static void
test_tiny_probabilities (void)
{
  g_assert_cmpstr (ponder_hmm_probability (log (4.5e-6), 7).text, ==, "4.5e-06");
  g_assert_cmpstr (ponder_hmm_probability (log (2.5) - 5000 * G_LN10, 4).text, ==, "2.5e-5000");
  g_assert_cmpstr (ponder_hmm_probability (log (9.99999) - 400 * G_LN10, 4).text, ==, "1e-399");
  g_assert_cmpstr (ponder_hmm_probability (-INFINITY, 4).text, ==, "0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hmm/twins", test_twins);
  g_test_add_func ("/hmm/round-trip", test_round_trip);
  g_test_add_func ("/hmm/tiny-probabilities", test_tiny_probabilities);
  return g_test_run ();
}
