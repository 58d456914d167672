/* Networks against numerical gradients, and each fast path against its plain twin. */
#include "daemon/algorithms/matrix.h"
#include "daemon/algorithms/trainer.h"

static PonderMonitor monitor;

static float *
new_random (gsize count, PonderRandom *random)
{
  float *values = g_new (float, count);

  for (gsize i = 0; i < count; i++)
    values[i] = (float) (2 * ponder_random_unit (random) - 1);
  return values;
}

static void
assert_close (const float *found, const float *expected, gsize count, double tolerance)
{
  for (gsize i = 0; i < count; i++)
    g_assert_cmpfloat_with_epsilon (found[i], expected[i], tolerance);
}

static void
test_products (void)
{
  const guint rows = 19, columns = 37, depth = 45;
  PonderRandom random = ponder_random_new (1, 0);
  g_autofree float *a = new_random ((gsize) rows * depth, &random);
  g_autofree float *b = new_random ((gsize) depth * columns, &random);

  ponder_matrix_prepare (rows, columns, depth);
  g_assert_false (ponder_matrix_lacks_openblas ());
  for (PonderProductForm form = PONDER_PRODUCT_AB; form <= PONDER_PRODUCT_ABT; form++)
    {
      gsize size = (gsize) rows * columns;
      g_autofree float *expected = new_random (size, &random);
      g_autofree float *plain = g_memdup2 (expected, size * sizeof (float));
      g_autofree float *fast = g_memdup2 (expected, size * sizeof (float));
      PonderProduct product = { form, rows, columns, depth, a, b };

      for (guint i = 0; i < rows; i++)
        for (guint j = 0; j < columns; j++)
          for (guint k = 0; k < depth; k++)
            expected[i * columns + j] +=
                a[form == PONDER_PRODUCT_ATB ? k * rows + i : i * depth + k]
                * b[form == PONDER_PRODUCT_ABT ? j * depth + k : k * columns + j];
      ponder_matrix_add_product_plainly (&product, plain);
      ponder_matrix_add_product (&product, fast);
      assert_close (plain, expected, size, 1e-4);
      assert_close (fast, expected, size, 1e-4);
    }
}

static PonderNetwork *
new_network (PonderActivation activation, guint first_width, PonderRandom *random)
{
  PonderNetworkShape shape = {
    .n_inputs = 12,
    .n_hidden = 2,
    .hidden = { first_width, 5 },
    .activation = activation,
    .n_heads = 2,
    .heads = { { PONDER_HEAD_SOFTMAX, 4, 1 }, { PONDER_HEAD_SQUARED, 2, 0.5F } },
  };
  PonderNetwork *network = ponder_network_new (&shape, &monitor);

  ponder_network_randomise (network, 0, random, network->weights);
  return network;
}

/* The same samples in both forms. Some have a one fewer, and some no class. */
static void
make_samples (gsize count, PonderRandom *random, PonderSamples *dense, PonderSamples *sparse)
{
  *dense = (PonderSamples){ 12, 0, 3, count };
  *sparse = (PonderSamples){ 0, 3, 3, count };
  g_assert_true (ponder_samples_allocate (dense, &monitor));
  g_assert_true (ponder_samples_allocate (sparse, &monitor));
  for (gsize i = 0; i < 3 * count; i++)
    {
      guint16 one = (guint16) (4 * (i % 3) + ponder_random_below (random, 4));
      sparse->ones[i] = i % 7 == 0 ? PONDER_NO_ONE : one;
      dense->inputs[i / 3 * 12 + one] = i % 7 == 0 ? 0 : 1;
      dense->targets[i] = sparse->targets[i] = i % 3 == 0
                                                   ? (float) ponder_random_below (random, 5) - 1
                                                   : (float) ponder_random_unit (random);
    }
}

static void
test_gradient (gconstpointer activation)
{
  const float nudge = 0x1p-10F;
  PonderRandom random = ponder_random_new (2, 0);
  g_autoptr (PonderNetwork) network = new_network (GPOINTER_TO_UINT (activation), 7, &random);
  g_auto (PonderSamples) dense = { 0 };
  g_auto (PonderSamples) sparse = { 0 };
  g_autoptr (PonderPass) pass = ponder_pass_new (network, 6, 0, &monitor);
  g_autofree float *gradient = g_new0 (float, network->n_weights);
  float *weights = network->weights, largest = 0;

  make_samples (6, &random, &dense, &sparse);
  for (gsize i = 0; i < dense.count * dense.n_inputs; i++)
    dense.inputs[i] += (float) ponder_random_unit (&random) - 0.5F;
  ponder_pass_learn (pass, weights, &dense, 1, gradient);
  for (gsize i = 0; i < network->n_weights; i++)
    {
      float weight = weights[i];
      weights[i] = weight + nudge;
      double above = ponder_pass_score (pass, weights, &dense).loss;
      weights[i] = weight - nudge;
      double below = ponder_pass_score (pass, weights, &dense).loss;
      weights[i] = weight;
      g_assert_cmpfloat_with_epsilon (gradient[i], (above - below) / (2 * nudge), 2e-3);
      largest = MAX (largest, fabsf (gradient[i]));
    }
  g_assert_cmpfloat (largest, >, 0.2);
}

/* 173 units take whole strips and a remainder. */
static void
test_one_hot (void)
{
  PonderRandom random = ponder_random_new (3, 0);
  g_autoptr (PonderNetwork) network = new_network (PONDER_ACTIVATION_TANH, 173, &random);
  g_auto (PonderSamples) dense = { 0 };
  g_auto (PonderSamples) sparse = { 0 };
  g_autoptr (PonderPass) pass = ponder_pass_new (network, 40, 3, &monitor);
  g_autofree float *expected = g_new0 (float, network->n_weights);
  g_autofree float *found = g_new0 (float, network->n_weights);

  make_samples (40, &random, &dense, &sparse);
  g_assert_cmpfloat_with_epsilon (
      ponder_pass_learn (pass, network->weights, &dense, 1, expected).loss,
      ponder_pass_learn (pass, network->weights, &sparse, 1, found).loss, 1e-4);
  assert_close (found, expected, network->n_weights, 1e-4);
}

/* Three steps on one weight, against the papers' formulas in doubles. */
static void
test_optimizers (void)
{
  for (PonderOptimizerKind kind = PONDER_OPTIMIZER_ADAM; kind <= PONDER_OPTIMIZER_SGD; kind++)
    {
      float weights[40] = { 0 }, gradient[40], velocity[40] = { 0 }, variance[40] = { 0 };
      PonderOptimizer optimizer = { kind, 0.8, velocity, variance };
      double weight = 0, m = 0, v = 0;

      for (int step = 1; step <= 3; step++)
        {
          double slope = 2.5 - step;
          for (guint i = 0; i < G_N_ELEMENTS (gradient); i++)
            gradient[i] = (float) slope;
          ponder_optimizer_update (&optimizer, (guint64) step, 0.1, weights, gradient, 1, 39);
          m = 0.8 * m + (kind == PONDER_OPTIMIZER_ADAM ? 0.2 : 1) * slope;
          v = 0.999 * v + 0.001 * slope * slope;
          weight -= kind == PONDER_OPTIMIZER_SGD
                        ? 0.1 * m
                        : 0.1 * m / (1 - pow (0.8, step)) / sqrt (v / (1 - pow (0.999, step)));
        }
      g_assert_cmpfloat (weights[0], ==, 0);
      for (guint i = 1; i < G_N_ELEMENTS (weights); i++)
        g_assert_cmpfloat_with_epsilon (weights[i], weight, 1e-6);
    }
}

static void
draw (PonderSamples *room, guint64 first, gpointer table)
{
  for (gsize i = 0; i < room->count; i++)
    ponder_samples_copy (room, i, table, first + i);
}

/* A batch of several passfuls, on one thread and on three, makes the same steps. */
static void
test_threads (void)
{
  PonderRandom random = ponder_random_new (4, 0), again = random;
  g_autoptr (PonderNetwork) alone = new_network (PONDER_ACTIVATION_TANH, 300, &random);
  g_autoptr (PonderNetwork) shared = new_network (PONDER_ACTIVATION_TANH, 300, &again);
  g_auto (PonderSamples) dense = { 0 };
  g_auto (PonderSamples) sparse = { 0 };

  make_samples (2000, &random, &dense, &sparse);
  for (guint n_threads = 1; n_threads <= 3; n_threads += 2)
    {
      PonderTrainerSettings settings = {
        PONDER_OPTIMIZER_SGD, 0.5, 1000, 3, n_threads, draw, &sparse
      };
      g_autoptr (PonderTrainer) trainer =
          ponder_trainer_new (n_threads == 1 ? alone : shared, &settings, &monitor);
      PonderScore before = ponder_trainer_score (trainer, &sparse, 0);

      g_assert_cmpfloat (before.count, ==, 2000);
      g_assert_cmpfloat (ponder_trainer_update (trainer, 1, 0.05, 0, 1000).count, ==, 1000);
      ponder_trainer_update (trainer, 2, 0.05, 1000, 1000);
      g_assert_cmpfloat (ponder_trainer_score (trainer, &sparse, 0).loss, <, before.loss);
    }
  assert_close (shared->weights, alone->weights, alone->n_weights, 1e-5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ponder_monitor_init (&monitor);
  g_test_add_func ("/network/products", test_products);
  g_test_add_data_func ("/network/gradient/relu", GUINT_TO_POINTER (PONDER_ACTIVATION_RELU),
                        test_gradient);
  g_test_add_data_func ("/network/gradient/tanh", GUINT_TO_POINTER (PONDER_ACTIVATION_TANH),
                        test_gradient);
  g_test_add_data_func ("/network/gradient/sigmoid", GUINT_TO_POINTER (PONDER_ACTIVATION_SIGMOID),
                        test_gradient);
  g_test_add_func ("/network/one-hot", test_one_hot);
  g_test_add_func ("/network/optimizers", test_optimizers);
  g_test_add_func ("/network/threads", test_threads);
  return g_test_run ();
}
