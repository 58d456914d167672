#include "daemon/job/training.h"

#include "common/base/numbers.h"
#include "daemon/algorithms/matrix.h"
#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/shuffle.h"
#include "daemon/job/checkpoint.h"

/* A checkpoint is the standing, the weights, the best weights, and the optimiser's arrays. */
#define CHECKPOINT_VERSION 1
#define N_PIECES 5

/* Scoring a sample costs a third of learning from one. */
#define LEARNT_FOR_EACH_JUDGED 32
#define RECENT_SAMPLES 4096

/* The seconds that a stopped job may spend to learn whether its last weights are its best. */
#define GRACE 0.5

typedef struct
{
  PonderJob *job;
  PonderMonitor *monitor;
  PonderNetwork *network;
  const PonderTrainingPlan *plan;
  PonderTrainingStanding *standing;
  PonderTrainer *trainer;
  float *best;
  guint32 *order; /* of the table's rows in this epoch */
} Training;

static void
training_clear (Training *self)
{
  g_clear_pointer (&self->trainer, ponder_trainer_free);
  ponder_memory_free (self->best);
  ponder_memory_free (self->order);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Training, training_clear)

static guint64
seed (const Training *self)
{
  return (guint64) ponder_job_integer (self->job, "seed");
}

/* The order follows from the seed and the epoch, so a checkpoint need not hold it. */
static void
shuffle (Training *self)
{
  guint32 count = (guint32) self->plan->table->count;
  PonderRandom random = ponder_random_new (~seed (self), 1 + self->standing->n_samples / count);

  ponder_shuffle (self->order, count, &random);
}

static void
draw_from_table (PonderSamples *room, guint64 first, gpointer data)
{
  const Training *self = data;
  const guint32 *rows = self->order + first % self->plan->table->count;

  for (gsize i = 0; i < room->count; i++)
    ponder_samples_copy (room, i, self->plan->table, rows[i]);
}

static void
list_pieces (const Training *self, PonderPiece pieces[N_PIECES])
{
  const PonderOptimizer *optimizer = ponder_trainer_optimizer (self->trainer);
  gsize size = self->network->n_weights * sizeof (float);

  pieces[0] = (PonderPiece){ self->standing, sizeof *self->standing };
  pieces[1] = (PonderPiece){ self->network->weights, size };
  pieces[2] = (PonderPiece){ self->best, size };
  pieces[3] = (PonderPiece){ optimizer->velocity, size };
  pieces[4] =
      (PonderPiece){ optimizer->variance, optimizer->kind == PONDER_OPTIMIZER_ADAM ? size : 0 };
}

static gboolean
save (const Training *self, GError **error)
{
  PonderPiece pieces[N_PIECES];

  list_pieces (self, pieces);
  return ponder_checkpoint_save (self->job, CHECKPOINT_VERSION, pieces, N_PIECES, error);
}

static gboolean
resume (const Training *self, GError **error)
{
  PonderPiece pieces[N_PIECES];

  list_pieces (self, pieces);
  return ponder_checkpoint_restore (self->job, CHECKPOINT_VERSION, pieces, N_PIECES, error);
}

/* FALSE where the loss is not finite. */
static gboolean
judge (Training *self, double grace)
{
  PonderTrainingStanding *standing = self->standing;
  PonderScore score = ponder_trainer_score (self->trainer, self->plan->judged, grace);

  if (score.count < (double) self->plan->judged->count || !isfinite (score.loss))
    return isfinite (score.loss);
  standing->judged = score;
  if (standing->best.count == 0 || score.loss <= standing->best.loss)
    {
      standing->best = score;
      standing->best_update = standing->n_updates;
      memcpy (self->best, self->network->weights, self->network->n_weights * sizeof (float));
    }
  if (self->plan->was_judged != NULL)
    self->plan->was_judged (standing, self->plan->data);
  return TRUE;
}

static double
share_spent (const Training *self)
{
  const PonderTrainingPlan *plan = self->plan;
  double spent = plan->seconds > 0 ? ponder_monitor_elapsed (self->monitor) / plan->seconds : 0;

  if (plan->iterations > 0)
    spent = MAX (spent, (double) self->standing->n_updates / (double) plan->iterations);
  if (plan->epochs > 0)
    spent = MAX (spent, self->standing->epochs / (double) plan->epochs);
  return spent;
}

/* Blends a batch into a running score of about `span` samples. */
static void
note_recent (PonderScore *recent, PonderScore batch, double span)
{
  double kept = recent->count > 0 ? CLAMP ((span - batch.count) / recent->count, 0, 1) : 0;

  *recent = (PonderScore){ kept * recent->loss, kept * recent->n_right, kept * recent->count };
  ponder_score_add (recent, batch);
}

/* Learns from one batch, and says whether a judgement is due. FALSE where the loss is not finite.
 */
static gboolean
update (Training *self, double spent, gboolean *is_due)
{
  const PonderTrainingPlan *plan = self->plan;
  PonderTrainingStanding *standing = self->standing;
  guint64 n_rows = plan->table != NULL ? plan->table->count : G_MAXUINT64;
  guint64 round = LEARNT_FOR_EACH_JUDGED * plan->judged->count, before = standing->n_samples;
  guint count = (guint) MIN (plan->batch, n_rows - before % n_rows);
  double rate = plan->rate * (plan->decay != NULL ? plan->decay (spent) : 1);
  PonderScore score =
      ponder_trainer_update (self->trainer, standing->n_updates + 1, rate, before, count);

  *is_due = FALSE;
  if (score.count < count || !isfinite (score.loss))
    return isfinite (score.loss);
  standing->n_updates++;
  standing->n_samples += count;
  standing->rate = rate;
  note_recent (&standing->recent, score, (double) MIN (n_rows, RECENT_SAMPLES));

  gboolean ends_epoch = standing->n_samples % n_rows == 0;
  if (plan->table != NULL)
    standing->epochs = (double) standing->n_samples / (double) n_rows;
  if (ends_epoch)
    shuffle (self);
  *is_due = ends_epoch || standing->n_samples % n_rows / round > before % n_rows / round;
  return TRUE;
}

static gboolean
report (const Training *self, double spent)
{
  self->plan->measure (self->monitor, self->standing, self->plan->data);
  return ponder_monitor_report (self->monitor, spent);
}

static gboolean
fail_diverged (const Training *self, GError **error)
{
  return ponder_fail (error, PONDER_ERROR_DIVERGED,
                      _ ("Training diverged: the loss is no longer finite after update %s. The "
                         "best model until then is kept. Try a lower --learning-rate"),
                      ponder_number_grouped ((gint64) self->standing->n_updates).text);
}

static gboolean
descend (Training *self, GError **error)
{
  gboolean is_judged = TRUE;

  for (double spent; (spent = share_spent (self)) < 1 && !ponder_monitor_stopped (self->monitor);)
    {
      if (!update (self, spent, &is_judged) || (is_judged && !judge (self, GRACE)))
        return fail_diverged (self, error);
      if (ponder_monitor_due (self->monitor))
        {
          report (self, spent);
          if (ponder_checkpoint_is_due (self->job) && !save (self, error))
            return FALSE;
        }
    }

  /* Saved before the last judgement, so that a resumed job runs as if it had never stopped. */
  if (ponder_monitor_stopped (self->monitor) && !save (self, error))
    return FALSE;
  if (!is_judged && !judge (self, GRACE))
    return fail_diverged (self, error);
  if (self->standing->n_updates > 0)
    report (self, share_spent (self));
  return TRUE;
}

static gboolean
prepare (Training *self)
{
  const PonderTrainingPlan *plan = self->plan;
  gsize n_rows = plan->table != NULL ? plan->table->count : 0;
  PonderTrainerSettings settings = {
    .optimizer = plan->optimizer,
    .momentum = plan->momentum,
    .batch = n_rows > 0 ? (guint) MIN (plan->batch, n_rows) : plan->batch,
    .n_ones = plan->judged->n_ones,
    .n_threads = ponder_job_threads (self->job),
    .draw = n_rows > 0 ? draw_from_table : plan->draw,
    .data = n_rows > 0 ? self : plan->data,
  };

  self->trainer = ponder_trainer_new (self->network, &settings, self->monitor);
  self->best = ponder_new (self->monitor, float, self->network->n_weights);
  self->order = ponder_new (self->monitor, guint32, n_rows);
  if (ponder_matrix_lacks_openblas ())
    ponder_job_warn (self->job, _ ("OpenBLAS is not installed, so training is slow"));
  return self->trainer != NULL && self->best != NULL && self->order != NULL;
}

gboolean
ponder_job_train (PonderJob *job, PonderNetwork *network, const PonderTrainingPlan *plan,
                  PonderTrainingStanding *standing, GError **error)
{
  g_auto (Training) self = { job, ponder_job_monitor (job), network, plan, standing };
  PonderRandom random = ponder_random_new (~seed (&self), 0);

  *standing = (PonderTrainingStanding){ 0 };
  ponder_network_randomise (network, plan->judged->n_ones, &random, network->weights);
  if (!prepare (&self))
    return TRUE;
  if (!resume (&self, error))
    return FALSE;
  if (standing->best.count == 0 && !judge (&self, GRACE))
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("The numbers are too large to learn from: the loss is not finite even "
                           "before training"));
  if (standing->best.count == 0)
    return TRUE;
  if (plan->table != NULL)
    shuffle (&self);

  gboolean succeeded = descend (&self, error);
  memcpy (network->weights, self.best, network->n_weights * sizeof (float));
  return succeeded;
}
