#include "daemon/modules/authors/blend.h"

#include "daemon/modules/authors/work.h"

#define USUAL_SVM_WEIGHT 2.5
#define USUAL_LM_WEIGHT 0.1

/* A slope is for this many characters, which keeps it about the size of a bias. */
#define LENGTH_UNIT 100.0

#define MAX_ITERATIONS 30
#define MAX_HALVINGS 20

/* Of the loss of a sentence: a step that promises less is not worth a pass. */
#define TOLERANCE 1e-7

typedef struct
{
  const PonderScored *sentences;
  gsize n_sentences;
  guint n_authors, size;
  PonderMonitor *monitor;
  const double *usual; /* a unit Gaussian prior about these keeps a tidy corpus's weights finite */
  const double *importance; /* of one sentence of each author */
  gboolean *is_fixed;
  double *gradient, *hessian; /* its lower triangle */
} Problem;

double *
ponder_blend_new (guint n_authors, gboolean has_lm)
{
  double *weights = g_new0 (double, ponder_blend_size (n_authors));

  weights[PONDER_BLEND_SVM] = USUAL_SVM_WEIGHT;
  weights[PONDER_BLEND_LM] = has_lm ? USUAL_LM_WEIGHT : 0;
  return weights;
}

void
ponder_blend_apply (const double *weights, guint n_authors, const PonderScored *sentence,
                    double *scores)
{
  const double *own = weights + PONDER_BLEND_AUTHORS;

  for (guint author = 0; author < n_authors; author++, own += 2)
    scores[author] = weights[PONDER_BLEND_SVM] * sentence->svm[author]
                     + weights[PONDER_BLEND_LM] * sentence->lm[author] + own[0]
                     + own[1] * sentence->length / LENGTH_UNIT;
}

guint
ponder_softmax (const double *scores, guint count, double *chances)
{
  guint best = 0;
  double sum = 0;

  for (guint i = 1; i < count; i++)
    best = scores[i] > scores[best] ? i : best;

  double highest = scores[best];
  for (guint i = 0; i < count; i++)
    sum += chances[i] = exp (scores[i] - highest);
  for (guint i = 0; i < count; i++)
    chances[i] /= sum;
  return best;
}

/* Each author's score has four inputs. The gradient is their mean under `chances`, less the true
 * author's; the Hessian is their covariance. */
static void
add_derivatives (Problem *self, const PonderScored *sentence, const double *chances, double *mean)
{
  double importance = self->importance[sentence->author];

  memset (mean, 0, self->size * sizeof (double));
  for (guint author = 0; author < self->n_authors; author++)
    {
      guint own = PONDER_BLEND_AUTHORS + 2 * author;
      const gsize places[] = { PONDER_BLEND_SVM, PONDER_BLEND_LM, own, own + 1 };
      const double inputs[] = { sentence->svm[author], sentence->lm[author] - sentence->lm[0], 1,
                                sentence->length / LENGTH_UNIT };
      for (guint i = 0; i < G_N_ELEMENTS (inputs); i++)
        {
          mean[places[i]] += chances[author] * inputs[i];
          self->gradient[places[i]] +=
              importance * (chances[author] - (author == sentence->author)) * inputs[i];
          for (guint k = 0; k <= i; k++)
            self->hessian[places[i] * self->size + places[k]] +=
                importance * chances[author] * inputs[i] * inputs[k];
        }
    }
  for (gsize i = 0; i < self->size; i++)
    for (gsize k = 0; k <= i; k++)
      self->hessian[i * self->size + k] -= importance * mean[i] * mean[k];
}

/* The loss, with its derivatives. NAN if the monitor stopped it. */
static double
measure (Problem *self, const double *weights)
{
  g_autofree double *scores = g_new0 (double, self->n_authors);
  g_autofree double *chances = g_new0 (double, self->n_authors);
  g_autofree double *mean = g_new (double, self->size);
  double loss = 0;

  memset (self->hessian, 0, sizeof (double) * self->size * self->size);
  for (gsize i = 0; i < self->size; i++)
    {
      self->gradient[i] = weights[i] - self->usual[i];
      self->hessian[i * self->size + i] = 1;
      loss += self->gradient[i] * self->gradient[i] / 2;
    }
  for (gsize i = 0; i < self->n_sentences; i++)
    {
      const PonderScored *sentence = &self->sentences[i];
      ponder_blend_apply (weights, self->n_authors, sentence, scores);
      guint best = ponder_softmax (scores, self->n_authors, chances);
      loss += self->importance[sentence->author]
              * (scores[best] - scores[sentence->author] - log (chances[best]));
      add_derivatives (self, sentence, chances, mean);
      if (i % 16 == 0 && !ponder_work_goes_on (self->monitor))
        return NAN;
    }
  return loss;
}

/* Solves Hessian · step = gradient by Cholesky's method, over the Hessian, and gives twice the fall
 * in the loss that the step promises. A fixed weight's row and column count as the identity's. */
static double
find_step (Problem *self, double *step)
{
  gsize n = self->size;
  double *lower = self->hessian, promise = 0;

  for (gsize i = 0; i < n; i++)
    {
      step[i] = self->is_fixed[i] ? 0 : self->gradient[i];
      for (gsize k = 0; k <= i; k++)
        {
          double rest = self->is_fixed[i] || self->is_fixed[k] ? 0 : lower[i * n + k];
          for (gsize j = 0; j < k; j++)
            rest -= lower[i * n + j] * lower[k * n + j];
          lower[i * n + k] = k < i ? rest / lower[k * n + k] : sqrt (fmax (rest, 1));
          step[i] = k < i ? step[i] - lower[i * n + k] * step[k] : step[i] / lower[i * n + i];
        }
      promise += step[i] * step[i];
    }
  for (gsize i = n; i-- > 0;)
    {
      for (gsize k = i + 1; k < n; k++)
        step[i] -= lower[k * n + i] * step[k];
      step[i] /= lower[i * n + i];
    }
  return promise;
}

static void
minimise (Problem *self, double *weights)
{
  g_autofree double *step = g_new0 (double, self->size);
  g_autofree double *tried = g_new0 (double, self->size);
  double loss = measure (self, weights);

  for (guint iteration = 0; iteration < MAX_ITERATIONS && !isnan (loss)
                            && find_step (self, step) > TOLERANCE * (double) self->n_sentences;
       iteration++)
    {
      double next = INFINITY;
      for (int halvings = 0; halvings < MAX_HALVINGS && next >= loss; halvings++)
        {
          for (guint i = 0; i < self->size; i++)
            tried[i] = weights[i] - ldexp (step[i], -halvings);
          next = measure (self, tried);
        }
      if (!(next < loss))
        return;
      memcpy (weights, tried, self->size * sizeof (double));
      loss = next;
    }
}

gboolean
ponder_blend_fit (double *weights, guint n_authors, gboolean has_lm, const PonderScored *sentences,
                  gsize n_sentences, PonderMonitor *monitor)
{
  guint size = ponder_blend_size (n_authors);
  g_autofree double *usual = ponder_blend_new (n_authors, has_lm);
  g_autofree double *importance = g_new0 (double, n_authors);
  g_autofree gboolean *is_fixed = g_new0 (gboolean, size);
  g_autofree double *derivatives = g_new0 (double, (gsize) (size + 1) * size);
  Problem problem = { sentences, n_sentences, n_authors, size,        monitor,
                      usual,     importance,  is_fixed,  derivatives, derivatives + size };

  for (gsize i = 0; i < n_sentences; i++)
    importance[sentences[i].author]++;
  for (guint author = 0; author < n_authors; author++)
    importance[author] = (double) n_sentences / n_authors / fmax (importance[author], 1);
  for (guint i = PONDER_BLEND_LM; i < size; i++)
    is_fixed[i] = !has_lm;
  minimise (&problem, weights);

  /* A model that did worse than chance is ignored, and never turned on its head. The SVM alone
   * keeps a little weight, and so its verdicts. */
  for (guint round = 0; round < 2; round++)
    for (guint i = 0; i < PONDER_BLEND_AUTHORS; i++)
      if (weights[i] < 0)
        {
          weights[i] = has_lm ? 0 : USUAL_SVM_WEIGHT / 100;
          is_fixed[i] = TRUE;
          minimise (&problem, weights);
        }
  return !ponder_monitor_stopped (monitor);
}
