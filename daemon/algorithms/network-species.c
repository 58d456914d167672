#include "daemon/algorithms/network-species.h"

#include "daemon/algorithms/matrix.h"

#define SMALLEST_STEP 0.0025
#define LARGEST_STEP 1.0
#define LANES 16

static double
draw_log_uniformly (double least, double most, PonderRandom *random)
{
  return least * pow (most / least, ponder_random_unit (random));
}

/* Nearly normal, with a deviation of 1: the sum of four uniform draws. */
static double
draw_noise (PonderRandom *random)
{
  guint64 bits = ponder_random_next (random);
  guint64 sum = (bits & 0xffff) + (bits >> 16 & 0xffff) + (bits >> 32 & 0xffff) + (bits >> 48);

  return ((double) sum / 0xffff - 2) * sqrt (3);
}

static void
create (gpointer genome, PonderRandom *random, gpointer data)
{
  const PonderNetworkSpecies *self = data;

  ponder_network_randomise (self->network, self->samples->n_ones, random, genome);
}

/* How many weights change is log-uniform too, from one to as many as there are. */
static void
mutate (gpointer genome, PonderRandom *random, gpointer data)
{
  const PonderNetworkSpecies *self = data;
  guint32 n_weights = (guint32) self->network->n_weights;
  double step = draw_log_uniformly (self->smallest_step, self->largest_step, random);
  float *weights = genome;

  for (guint left = (guint) draw_log_uniformly (1, n_weights + 1, random); left > 0; left--)
    {
      guint32 place = ponder_random_below (random, n_weights);
      weights[place] += (float) (step * draw_noise (random));
    }
}

static PONDER_VECTORISED double
sum_squared_differences (const float *left, const float *right, gsize count)
{
  float partial[LANES] = { 0 };
  double total = 0;
  gsize i = 0;

  for (; i + LANES <= count; i += LANES)
    for (gsize lane = 0; lane < LANES; lane++)
      partial[lane] += (left[i + lane] - right[i + lane]) * (left[i + lane] - right[i + lane]);
  for (; i < count; i++)
    total += (left[i] - right[i]) * (left[i] - right[i]);
  for (gsize lane = 0; lane < LANES; lane++)
    total += partial[lane];
  return total;
}

/* The root of the mean squared difference of a weight. */
static double
distance (gconstpointer genome, gconstpointer other, gpointer data)
{
  gsize count = ((const PonderNetworkSpecies *) data)->network->n_weights;

  return sqrt (sum_squared_differences (genome, other, count) / (double) count);
}

static double
fitness (gconstpointer genome, guint thread, gpointer data)
{
  const PonderNetworkSpecies *self = data;
  PonderScore score = ponder_pass_score (self->passes[thread], genome, self->samples);

  return score.loss / score.count;
}

PonderNetworkSpecies *
ponder_network_species_new (const PonderNetwork *network, const PonderSamples *samples,
                            guint n_threads, PonderMonitor *monitor)
{
  g_autoptr (PonderNetworkSpecies) self = g_new (PonderNetworkSpecies, 1);

  *self = (PonderNetworkSpecies){
    .species = { network->n_weights, sizeof (float), create, mutate, NULL, distance, fitness,
                 self },
    .smallest_step = SMALLEST_STEP,
    .largest_step = LARGEST_STEP,
    .network = network,
    .samples = samples,
    .n_threads = n_threads,
    .passes = g_new0 (PonderPass *, n_threads),
  };
  for (guint i = 0; i < n_threads; i++)
    if ((self->passes[i] = ponder_pass_new (network, samples->count, samples->n_ones, monitor))
        == NULL)
      return NULL;
  return g_steal_pointer (&self);
}

void
ponder_network_species_free (PonderNetworkSpecies *self)
{
  for (guint i = 0; i < self->n_threads; i++)
    g_clear_pointer (&self->passes[i], ponder_pass_free);
  g_free (self->passes);
  g_free (self);
}
