#include "daemon/algorithms/trainer.h"

#include "daemon/algorithms/lockstep.h"
#include "daemon/algorithms/matrix.h"
#include "daemon/algorithms/memory.h"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

/* A thread is worth its two meetings a batch, and its own gradient, only with this much to do. */
#define FEWEST_ROWS_A_SHARE 32
#define FEWEST_MULTIPLICATIONS_A_SHARE 1000000

#define WEIGHTS_A_BLOCK 2048 /* gathered and updated while they are in the first cache */
#define ROWS_SCORED_AT_ONCE 256

typedef struct
{
  PonderPass *pass;
  PonderSamples room;
  float *gradient;
  PonderScore score;
} Share;

struct _PonderTrainer
{
  PonderNetwork *network;
  PonderTrainerSettings settings;
  PonderMonitor *monitor;
  PonderOptimizer optimizer;
  PonderLockstep *threads;
  guint n_shares;
  Share *shares;

  /* What the threads are to do next. */
  void (*task) (PonderTrainer *self, guint index);
  guint64 step, first;
  gsize count;
  double rate;
  const PonderSamples *scored;
  gint64 deadline;
};

/* Where share number `index` of `count` things begins. */
static gsize
bound (const PonderTrainer *self, gsize count, guint index)
{
  return count * index / self->n_shares;
}

static void
learn_share (PonderTrainer *self, guint index)
{
  Share *share = &self->shares[index];
  gsize end = bound (self, self->count, index + 1);

  for (gsize at = bound (self, self->count, index);
       at < end && !ponder_monitor_stopped (self->monitor); at += share->room.count)
    {
      PonderSamples some = ponder_samples_slice (&share->room, 0, end - at);
      self->settings.draw (&some, self->first + at, self->settings.data);
      ponder_score_add (&share->score,
                        ponder_pass_learn (share->pass, self->network->weights, &some,
                                           1 / (float) self->count, share->gradient));
    }
}

static PONDER_VECTORISED void
move_into (float *restrict sum, float *restrict part, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      sum[i] += part[i];
      part[i] = 0;
    }
}

static void
update_share (PonderTrainer *self, guint index)
{
  gsize n_weights = self->network->n_weights;
  gsize n_blocks = (n_weights + WEIGHTS_A_BLOCK - 1) / WEIGHTS_A_BLOCK;
  float *gradient = self->shares[0].gradient;

  for (gsize block = bound (self, n_blocks, index); block < bound (self, n_blocks, index + 1);
       block++)
    {
      gsize first = block * WEIGHTS_A_BLOCK, count = MIN (WEIGHTS_A_BLOCK, n_weights - first);
      for (guint other = 1; other < self->n_shares; other++)
        move_into (gradient + first, self->shares[other].gradient + first, count);
      ponder_optimizer_update (&self->optimizer, self->step, self->rate, self->network->weights,
                               gradient, first, count);
    }
}

static void
score_share (PonderTrainer *self, guint index)
{
  Share *share = &self->shares[index];
  gsize end = bound (self, self->scored->count, index + 1);
  gsize stride = ponder_pass_capacity (share->pass);

  for (gsize at = bound (self, self->scored->count, index); at < end; at += stride)
    {
      if (ponder_monitor_stopped (self->monitor) && g_get_monotonic_time () >= self->deadline)
        return;

      PonderSamples some = ponder_samples_slice (self->scored, at, MIN (stride, end - at));
      ponder_score_add (&share->score,
                        ponder_pass_score (share->pass, self->network->weights, &some));
    }
}

/* The velocity of a unit that has died fades through the subnormal numbers, each of which costs an
 * x86 processor as much as a hundred others, unless it takes them for zero. */
static void
work (guint index, gpointer data)
{
  PonderTrainer *self = data;

#ifdef __SSE__
  guint mode = _mm_getcsr ();
  _mm_setcsr (mode | _MM_FLUSH_ZERO_ON);
#endif
  self->task (self, index);
#ifdef __SSE__
  _mm_setcsr (mode);
#endif
}

static PonderScore
run (PonderTrainer *self, void (*task) (PonderTrainer *self, guint index))
{
  PonderScore total = { 0 };

  self->task = task;
  if (self->n_shares > 1)
    ponder_lockstep_run (self->threads);
  else
    work (0, self);
  for (guint i = 0; i < self->n_shares; i++)
    {
      ponder_score_add (&total, self->shares[i].score);
      self->shares[i].score = (PonderScore){ 0 };
    }
  return total;
}

PonderScore
ponder_trainer_update (PonderTrainer *self, guint64 step, double rate, guint64 first, guint count)
{
  self->step = step;
  self->rate = rate;
  self->first = first;
  self->count = count;

  PonderScore score = run (self, learn_share);
  if (score.count == count && isfinite (score.loss))
    run (self, update_share);
  return score;
}

PonderScore
ponder_trainer_score (PonderTrainer *self, const PonderSamples *samples, double grace)
{
  self->scored = samples;
  self->deadline = g_get_monotonic_time () + (gint64) (grace * G_USEC_PER_SEC);
  return run (self, score_share);
}

static gboolean
prepare_share (PonderTrainer *self, Share *share)
{
  const PonderNetwork *network = self->network;
  guint n_ones = self->settings.n_ones;

  share->pass = ponder_pass_new (network, ROWS_SCORED_AT_ONCE, n_ones, self->monitor);
  if (share->pass == NULL)
    return FALSE;
  share->room = (PonderSamples){ n_ones > 0 ? 0 : network->shape.n_inputs, n_ones,
                                 network->n_targets, ponder_pass_capacity (share->pass) };
  share->gradient = ponder_new (self->monitor, float, network->n_weights);
  return ponder_samples_allocate (&share->room, self->monitor) && share->gradient != NULL;
}

PonderTrainer *
ponder_trainer_new (PonderNetwork *network, const PonderTrainerSettings *settings,
                    PonderMonitor *monitor)
{
  g_autoptr (PonderTrainer) self = g_new (PonderTrainer, 1);
  gsize worthwhile =
      MIN (settings->batch / FEWEST_ROWS_A_SHARE,
           settings->batch * network->n_connections / FEWEST_MULTIPLICATIONS_A_SHARE);
  guint n_shares = (guint) MAX (1, MIN (worthwhile, settings->n_threads));
  gsize n_variances = settings->optimizer == PONDER_OPTIMIZER_ADAM ? network->n_weights : 0;

  *self = (PonderTrainer){
    .network = network,
    .settings = *settings,
    .monitor = monitor,
    .optimizer = { settings->optimizer, settings->momentum,
                   ponder_new (monitor, float, network->n_weights),
                   ponder_new (monitor, float, n_variances) },
    .n_shares = n_shares,
    .shares = g_new0 (Share, n_shares),
  };
  if (self->optimizer.velocity == NULL || self->optimizer.variance == NULL)
    return NULL;
  for (guint i = 0; i < n_shares; i++)
    if (!prepare_share (self, &self->shares[i]))
      return NULL;
  self->threads = ponder_lockstep_new (n_shares, n_shares, work, self);
  return g_steal_pointer (&self);
}

const PonderOptimizer *
ponder_trainer_optimizer (const PonderTrainer *self)
{
  return &self->optimizer;
}

void
ponder_trainer_free (PonderTrainer *self)
{
  g_clear_pointer (&self->threads, ponder_lockstep_free);
  for (Share *share = self->shares; share < self->shares + self->n_shares; share++)
    {
      g_clear_pointer (&share->pass, ponder_pass_free);
      ponder_samples_clear (&share->room);
      ponder_memory_free (share->gradient);
    }
  ponder_memory_free (self->optimizer.velocity);
  ponder_memory_free (self->optimizer.variance);
  g_free (self->shares);
  g_free (self);
}
