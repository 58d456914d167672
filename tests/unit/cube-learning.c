/* The cube's network: that tied weights make it symmetric, and that their gradient is right. */
#include "daemon/algorithms/ties.h"
#include "daemon/modules/cube/features.h"
#include "daemon/modules/cube/walks.h"

#define WALK 12

static PonderMonitor monitor;

/* Its weights are larger than those that training starts from, so that outputs differ clearly. */
static PonderNetwork *
make_network (guint size, guint first, guint second, guint order, PonderRandom *random)
{
  PonderNetworkShape shape = ponder_cube_network_shape (size);

  shape.activation = PONDER_ACTIVATION_TANH;
  shape.hidden[shape.n_hidden++] = first;
  shape.hidden[shape.n_hidden++] = second;

  PonderNetwork *network = ponder_network_new (&shape, &monitor);
  g_assert_cmpuint (ponder_cube_network_tie (network, size, &monitor), ==, order);
  for (gsize i = 0; i < network->n_weights; i++)
    network->weights[i] = (float) (0.3 * ponder_random_unit (random) - 0.15);
  return network;
}

/* The symmetries for which the answer to a cube's image is the image of the answer. */
static guint
count_respected (const PonderNetwork *network, guint size, PonderRandom *random)
{
  guint n_images = ponder_places_symmetries (size), n_turns = ponder_places_turns (size), count = 0;
  const PonderSymmetry *symmetries = ponder_place_tables ()->symmetries;
  g_autoptr (PonderPass) pass =
      ponder_pass_new (network, n_images, ponder_cube_features_count (size), &monitor);
  g_auto (PonderSamples) images = { 0 };
  guint8 turns[WALK];
  PonderPlaces cube = ponder_walk (size, WALK, random, turns);

  g_assert_true (ponder_cube_samples_init (&images, size, n_images, &monitor));
  for (guint i = 0; i < n_images; i++)
    ponder_cube_samples_set (&images, i, size, ponder_places_image (cube, size, &symmetries[i]), 0,
                             0);

  const float *own = ponder_pass_forward (pass, network->weights, &images);
  for (gsize i = 0; i < n_images; i++)
    {
      const float *image = own + i * network->n_outputs;
      float gap = fabsf (image[n_turns] - own[n_turns]);
      for (guint turn = 0; turn < n_turns; turn++)
        gap += fabsf (image[symmetries[i].turns[turn]] - own[turn]);
      count += gap < 1e-4;
    }
  return count;
}

static void
test_ties_give_symmetry (void)
{
  static const struct
  {
    guint size, first, second, order;
  } cases[] = {
    { 3, 768, 48, 48 }, { 3, 384, 192, 48 }, { 3, 96, 144, 48 }, { 3, 64, 32, 16 },
    { 3, 36, 36, 12 },  { 3, 35, 36, 1 },    { 2, 48, 6, 6 },    { 2, 16, 16, 2 },
  };
  PonderRandom random = ponder_random_new (1, 0);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PonderNetwork) tied =
          make_network (cases[i].size, cases[i].first, cases[i].second, cases[i].order, &random);
      g_autoptr (PonderNetwork) untied = ponder_network_untie (tied, &monitor);

      g_assert_cmpuint (count_respected (tied, cases[i].size, &random), ==, cases[i].order);
      g_assert_cmpuint (count_respected (untied, cases[i].size, &random), ==, cases[i].order);
    }
}

static double
loss_with (PonderPass *pass, float *weights, const PonderSamples *samples, gsize place,
           float change)
{
  float before = weights[place];

  weights[place] += change;
  double loss = ponder_pass_score (pass, weights, samples).loss;
  weights[place] = before;
  return loss;
}

static void
check_gradient (guint size, guint first, guint second)
{
  PonderRandom random = ponder_random_new (2, first);
  g_autoptr (PonderNetwork) network =
      make_network (size, first, second, ponder_places_symmetries (size), &random);
  g_autoptr (PonderPass) pass =
      ponder_pass_new (network, WALK, ponder_cube_features_count (size), &monitor);
  g_autofree float *gradient = g_new0 (float, network->n_weights);
  g_auto (PonderSamples) samples = { 0 };
  const float step = 0.002F;
  guint8 turns[WALK];
  double largest = 0;

  g_assert_true (ponder_cube_samples_init (&samples, size, WALK, &monitor));
  for (guint i = 0; i < WALK; i++)
    {
      PonderPlaces cube = ponder_walk (size, i + 1, &random, turns);
      ponder_cube_samples_set (&samples, i, size, cube, turns[i], i + 1);
    }

  /* In two halves, so that anything left over from the first would show. */
  ponder_pass_learn (pass, network->weights, &samples, 0.5F, gradient);
  ponder_pass_learn (pass, network->weights, &samples, 0.5F, gradient);
  for (guint layer = 0; layer < network->n_layers; layer++)
    for (guint i = 0; i < 8; i++)
      {
        const PonderTiedLayer *tied = &network->ties->layers[layer];
        gsize place =
            i == 0 ? tied->biases
                   : tied->weights
                         + ponder_random_below (&random, (guint32) (tied->end - tied->weights));
        double slope = (loss_with (pass, network->weights, &samples, place, step)
                        - loss_with (pass, network->weights, &samples, place, -step))
                       / (2 * step);
        g_assert_cmpfloat_with_epsilon (gradient[place], slope, 0.01 + 0.01 * fabs (slope));
        largest = MAX (largest, fabs (slope));
      }
  g_assert_cmpfloat (largest, >, 0.5);
}

static void
test_gradient_of_tied_weights (void)
{
  check_gradient (3, 96, 48);
  check_gradient (2, 96, 24);
  check_gradient (2, 48, 18);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ponder_monitor_init (&monitor);
  g_test_add_func ("/cube-learning/ties-give-symmetry", test_ties_give_symmetry);
  g_test_add_func ("/cube-learning/gradient-of-tied-weights", test_gradient_of_tied_weights);
  return g_test_run ();
}
