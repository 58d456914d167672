/* The genetic algorithm on a problem with a known answer: to make every byte of a genome 0. */
#include "daemon/algorithms/genetic.h"

#define N_GENES 70 /* more than one mask's worth */

static PonderMonitor monitor;

static void
create (gpointer genome, PonderRandom *random, gpointer data)
{
  for (guint i = 0; i < N_GENES; i++)
    ((guint8 *) genome)[i] = (guint8) ponder_random_below (random, 2);
}

static void
mutate (gpointer genome, PonderRandom *random, gpointer data)
{
  ((guint8 *) genome)[ponder_random_below (random, N_GENES)] ^= 1;
}

static double
distance (gconstpointer genome, gconstpointer other, gpointer data)
{
  guint count = 0;

  for (guint i = 0; i < N_GENES; i++)
    count += ((const guint8 *) genome)[i] != ((const guint8 *) other)[i];
  return count;
}

static double
fitness (gconstpointer genome, guint thread, gpointer data)
{
  static const guint8 zeros[N_GENES];

  return distance (genome, zeros, data);
}

static PonderEvolution *
new_evolution (double mutation, double diversity, guint n_threads)
{
  static const PonderSpecies species = { N_GENES, 1, create, mutate, NULL, distance, fitness };
  PonderGeneticSettings settings = { 50, 20, mutation, 80 - mutation, diversity, 5, n_threads };

  return ponder_evolution_new (&species, &settings, &monitor);
}

/* Checks on the way that the best survives. */
static PonderGeneticStanding
advance (PonderEvolution *evolution, guint count)
{
  PonderGeneticStanding now = { .best = INFINITY };

  for (guint i = 0; i < count; i++)
    {
      double before = now.best;
      g_assert_true (ponder_evolution_advance (evolution));
      now = *ponder_evolution_standing (evolution);
      g_assert_true (now.best <= before && now.best <= now.mean && now.mean <= now.worst);
      g_assert_cmpfloat (fitness (ponder_evolution_best (evolution), 0, NULL), ==, now.best);
    }
  return now;
}

static void
test_each_operator (void)
{
  g_autoptr (PonderEvolution) mutants = new_evolution (80, 0, 1);
  g_autoptr (PonderEvolution) hybrids = new_evolution (0, 0.5, 1);
  double first = advance (hybrids, 1).best;

  g_assert_cmpfloat (advance (mutants, 150).best, ==, 0);
  g_assert_cmpfloat (advance (hybrids, 30).best, <, first / 3);
}

static void
test_diversity (void)
{
  g_autoptr (PonderEvolution) narrow = new_evolution (40, 0, 1);
  g_autoptr (PonderEvolution) wide = new_evolution (40, 2, 1);

  g_assert_cmpfloat (advance (wide, 40).diversity, >, 3 * advance (narrow, 40).diversity);
}

/* A state that is copied to an evolution with other threads goes on in the same way. */
static void
test_resume (void)
{
  g_autoptr (PonderEvolution) first = new_evolution (40, 0.5, 1);
  g_autoptr (PonderEvolution) second = new_evolution (40, 0.5, 3);
  gsize size;

  advance (first, 4);
  gconstpointer state = ponder_evolution_state (first, &size);
  memcpy (ponder_evolution_state (second, &size), state, size);

  PonderGeneticStanding expected = advance (first, 5), found = advance (second, 5);
  g_assert_cmpuint (found.generation, ==, 8);
  g_assert_cmpmem (&found, sizeof found, &expected, sizeof expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ponder_monitor_init (&monitor);
  g_test_add_func ("/genetic/each-operator", test_each_operator);
  g_test_add_func ("/genetic/diversity", test_diversity);
  g_test_add_func ("/genetic/resume", test_resume);
  return g_test_run ();
}
