/* A genetic algorithm that knows only genomes and their fitness, of which less is better.
 *
 * Each generation keeps its elites unchanged. The first is the fittest. Each further one has the
 * best sum of its rank by fitness and its distance from the elites already chosen, which keeps
 * a population from closing in on one hill. The rest are their children, by mutation or by
 * crossover. The course of an evolution depends on the seed alone, and not on the threads. */
#pragma once

#include "common/base/random.h"
#include "daemon/algorithms/monitor.h"

/* A genome is `n_genes` genes end to end. Every function is called from several threads at once. */
typedef struct
{
  gsize n_genes, gene_size;
  void (*create) (gpointer genome, PonderRandom *random, gpointer data);
  void (*mutate) (gpointer genome, PonderRandom *random, gpointer data);

  /* Makes a sound genome of what crossover has put together. NULL where any genes go together. */
  void (*mend) (gpointer genome, PonderRandom *random, gpointer data);
  double (*distance) (gconstpointer genome, gconstpointer other, gpointer data);

  /* `thread` is below the settings' `n_threads`. A long one may end early, with any value, once
   * the monitor has stopped. What is not finite counts as the worst. */
  double (*fitness) (gconstpointer genome, guint thread, gpointer data);
  gpointer data;
} PonderSpecies;

typedef struct
{
  guint population; /* at least 2 */
  double elite, mutation,
      crossover;    /* shares, in any unit. At least one survives, and one is new */
  double diversity; /* 0 takes elites by fitness alone; at 1 distance counts as much as rank */
  guint64 seed;
  guint n_threads;
} PonderGeneticSettings;

typedef struct
{
  guint64 generation; /* the random one is 0 */
  double best, mean, worst;
  double diversity; /* the mean distance of the others from the best */
} PonderGeneticStanding;

typedef struct _PonderEvolution PonderEvolution;

/* With no generation yet. NULL at the memory limit. */
PonderEvolution *ponder_evolution_new (const PonderSpecies *species,
                                       const PonderGeneticSettings *settings,
                                       PonderMonitor *monitor);
void ponder_evolution_free (PonderEvolution *self);

/* Makes the random generation, or else the next. FALSE if the monitor stopped it, and the
 * generation before then stands. */
gboolean ponder_evolution_advance (PonderEvolution *self);

/* Both are NULL until there is a generation, and then valid until the next. */
const PonderGeneticStanding *ponder_evolution_standing (const PonderEvolution *self);
gconstpointer ponder_evolution_best (const PonderEvolution *self);

/* The whole state as one block: save it, or copy a saved one over it to go on from there. */
gpointer ponder_evolution_state (PonderEvolution *self, gsize *size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderEvolution, ponder_evolution_free)
