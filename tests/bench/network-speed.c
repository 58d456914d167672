/* Times training of 324-512-256-18 with Adam at batch 256, on 54 one-hot groups of 6, with nothing
 * read or written: one-hot|dense|sgemm SECONDS THREADS. It prints samples a second, or for sgemm
 * the floating-point operations a second of OpenBLAS on a large square product. */
#include "daemon/algorithms/matrix.h"
#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/trainer.h"

#define N_GROUPS 54
#define GROUP 6
#define N_CLASSES 18
#define BATCH 256
#define N_ROWS 16384
#define SQUARE 1024

static PonderMonitor monitor;

static void
draw (PonderSamples *room, guint64 first, gpointer table)
{
  for (gsize i = 0; i < room->count; i++)
    ponder_samples_copy (room, i, table, (first + i) % N_ROWS);
}

static void
fill (PonderSamples *table, PonderRandom *random)
{
  for (gsize row = 0; row < N_ROWS; row++)
    {
      for (guint group = 0; group < N_GROUPS; group++)
        {
          guint one = group * GROUP + ponder_random_below (random, GROUP);
          if (table->n_ones > 0)
            table->ones[row * N_GROUPS + group] = (guint16) one;
          else
            table->inputs[row * table->n_inputs + one] = 1;
        }
      table->targets[row] = (float) ponder_random_below (random, N_CLASSES);
    }
}

static double
train (gboolean is_dense, double seconds, guint n_threads)
{
  PonderNetworkShape shape = {
    N_GROUPS * GROUP,       2, { 512, 256 },
    PONDER_ACTIVATION_RELU, 1, { { PONDER_HEAD_SOFTMAX, N_CLASSES, 1 } }
  };
  g_auto (PonderSamples) table = { is_dense ? shape.n_inputs : 0, is_dense ? 0 : N_GROUPS, 1,
                                   N_ROWS };
  PonderTrainerSettings settings = {
    PONDER_OPTIMIZER_ADAM, 0.9, BATCH, table.n_ones, n_threads, draw, &table
  };
  g_autoptr (PonderNetwork) network = ponder_network_new (&shape, &monitor);
  g_autoptr (PonderTrainer) trainer = ponder_trainer_new (network, &settings, &monitor);
  PonderRandom random = ponder_random_new (1, 0);
  guint64 step = 0;

  ponder_samples_allocate (&table, &monitor);
  fill (&table, &random);
  ponder_network_randomise (network, table.n_ones, &random, network->weights);

  double began = ponder_monitor_elapsed (&monitor);
  for (; ponder_monitor_elapsed (&monitor) < began + seconds; step++)
    ponder_trainer_update (trainer, step + 1, 0.001, step * BATCH, BATCH);
  return (double) step * BATCH / (ponder_monitor_elapsed (&monitor) - began);
}

static double
multiply (double seconds)
{
  const gsize size = (gsize) SQUARE * SQUARE;
  ponder_autofree float *matrices = ponder_new (&monitor, float, 3 * size);
  PonderProduct product = { PONDER_PRODUCT_AB, SQUARE, SQUARE, SQUARE, matrices, matrices + size };
  PonderRandom random = ponder_random_new (1, 0);
  guint count = 0;

  for (gsize i = 0; i < 3 * size; i++)
    matrices[i] = (float) ponder_random_unit (&random) - 0.5F;
  ponder_matrix_prepare (SQUARE, SQUARE, SQUARE);

  double began = ponder_monitor_elapsed (&monitor);
  for (; ponder_monitor_elapsed (&monitor) < began + seconds; count++)
    ponder_matrix_add_product (&product, matrices + 2 * size);
  return 2.0 * SQUARE * (double) size * count / (ponder_monitor_elapsed (&monitor) - began);
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 4, 2);

  double seconds = g_ascii_strtod (argv[2], NULL);
  guint n_threads = (guint) g_ascii_strtoull (argv[3], NULL, 10);
  ponder_monitor_init (&monitor);
  g_print ("%.0f\n", g_str_equal (argv[1], "sgemm")
                         ? multiply (seconds)
                         : train (g_str_equal (argv[1], "dense"), seconds, n_threads));
  return 0;
}
