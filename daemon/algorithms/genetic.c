#include "daemon/algorithms/genetic.h"

#include "daemon/algorithms/lockstep.h"
#include "daemon/algorithms/memory.h"

/* A generation's block is this, then each genome's fitness, and then the genomes, elites first. */
typedef struct
{
  _Alignas(64) PonderGeneticStanding standing;
  guint64 exists;
  guint64 best;
} Generation;

typedef struct
{
  double fitness;
  double distance; /* from the nearest elite so far */
  guint index;
} Candidate;

struct _PonderEvolution
{
  PonderSpecies species;
  PonderGeneticSettings settings;
  PonderMonitor *monitor;
  guint n_elites, n_mutants;
  gsize genome_size, size; /* of a genome with its padding, and of a block */
  Generation *parents, *children;
  Candidate *candidates;

  /* The threads call `task` for each number from `next` up to the population. */
  PonderLockstep *threads;
  void (*task) (PonderEvolution *self, guint index, guint thread);
  _Atomic guint next;
  gconstpointer compared;
};

static double *
fitnesses (Generation *generation)
{
  return (double *) (generation + 1);
}

static guint8 *
genome (const PonderEvolution *self, Generation *generation, gsize index)
{
  return (guint8 *) generation + self->size
         - (self->settings.population - index) * self->genome_size;
}

static void
work (guint thread, gpointer data)
{
  PonderEvolution *self = data;

  for (guint index; !ponder_monitor_stopped (self->monitor)
                    && (index = self->next++) < self->settings.population;)
    self->task (self, index, thread);
}

static void
share_out (PonderEvolution *self, guint first,
           void (*task) (PonderEvolution *self, guint index, guint thread))
{
  self->task = task;
  self->next = first;
  ponder_lockstep_run (self->threads);
}

static int
compare_fitness (gconstpointer left, gconstpointer right)
{
  const Candidate *a = left, *b = right;

  if (a->fitness != b->fitness)
    return a->fitness < b->fitness ? -1 : 1;

  /* Of equals the younger goes first, so that a population drifts across a plateau. */
  return a->index > b->index ? -1 : 1;
}

static void
measure_candidate (PonderEvolution *self, guint rank, guint thread)
{
  Candidate *candidate = &self->candidates[rank];

  if (candidate->distance > 0)
    candidate->distance = fmin (
        candidate->distance, self->species.distance (genome (self, self->parents, candidate->index),
                                                     self->compared, self->species.data));
}

/* The rank of the next elite among the candidates from `first` on, which are in order of fitness.
 */
static guint
choose_elite (const PonderEvolution *self, guint first)
{
  guint population = self->settings.population, choice = first;
  double farthest = 0, lowest = INFINITY;

  for (guint rank = first; rank < population; rank++)
    farthest = fmax (farthest, self->candidates[rank].distance);
  for (guint rank = first; rank < population && farthest > 0 && isfinite (farthest); rank++)
    {
      double cost = (double) rank / population
                    - self->settings.diversity * self->candidates[rank].distance / farthest;
      if (cost < lowest)
        {
          lowest = cost;
          choice = rank;
        }
    }
  return choice;
}

static void
keep_elites (PonderEvolution *self)
{
  Candidate *candidates = self->candidates;

  for (guint i = 0; i < self->settings.population; i++)
    candidates[i] = (Candidate){ fitnesses (self->parents)[i], INFINITY, i };
  qsort (candidates, self->settings.population, sizeof *candidates, compare_fitness);

  for (guint kept = 0; kept < self->n_elites && !ponder_monitor_stopped (self->monitor); kept++)
    {
      guint rank = kept;
      if (kept > 0 && self->settings.diversity > 0)
        {
          self->compared = genome (self, self->children, kept - 1);
          share_out (self, kept, measure_candidate);
          rank = choose_elite (self, kept);
        }

      Candidate elite = candidates[rank];
      memmove (candidates + kept + 1, candidates + kept, (rank - kept) * sizeof *candidates);
      candidates[kept] = elite;
      fitnesses (self->children)[kept] = elite.fitness;
      memcpy (genome (self, self->children, kept), genome (self, self->parents, elite.index),
              self->genome_size);
    }
}

/* The earlier of two drawn from the first `count` candidates, which favours the fitter. */
static guint
draw_rank (guint count, PonderRandom *random)
{
  guint one = ponder_random_below (random, count), other = ponder_random_below (random, count);

  return MIN (one, other);
}

static const guint8 *
parent (const PonderEvolution *self, guint rank)
{
  return genome (self, self->parents, self->candidates[rank].index);
}

/* Takes from `mate` the genes where a random mask has a one. */
static void
cross (const PonderSpecies *species, guint8 *child, const guint8 *mate, PonderRandom *random)
{
  gsize size = species->gene_size;

  for (gsize first = 0; first < species->n_genes; first += 64)
    for (guint64 mask = ponder_random_next (random); mask != 0; mask &= mask - 1)
      {
        gsize gene = first + (gsize) __builtin_ctzll (mask);
        if (gene < species->n_genes)
          memcpy (child + gene * size, mate + gene * size, size);
      }
  if (species->mend != NULL)
    species->mend (child, random, species->data);
}

static void
breed (const PonderEvolution *self, guint index, guint8 *child, PonderRandom *random)
{
  guint mother = draw_rank (self->n_elites, random);

  memcpy (child, parent (self, mother), self->genome_size);
  if (index < self->n_elites + self->n_mutants)
    {
      self->species.mutate (child, random, self->species.data);
      return;
    }

  /* A lone elite finds its mate among the others. */
  guint father =
      draw_rank ((self->n_elites > 1 ? self->n_elites : self->settings.population) - 1, random);
  cross (&self->species, child, parent (self, father + (father >= mother)), random);
}

static void
make_child (PonderEvolution *self, guint index, guint thread)
{
  const PonderSpecies *species = &self->species;
  guint64 generation = self->children->standing.generation;
  PonderRandom random =
      ponder_random_new (self->settings.seed, generation * self->settings.population + index);
  guint8 *child = genome (self, self->children, index);

  if (generation == 0)
    species->create (child, &random, species->data);
  else
    breed (self, index, child, &random);

  double fitness = species->fitness (child, thread, species->data);
  fitnesses (self->children)[index] = isfinite (fitness) ? fitness : INFINITY;
}

static void
measure_child (PonderEvolution *self, guint index, guint thread)
{
  self->candidates[index].distance = self->species.distance (genome (self, self->children, index),
                                                             self->compared, self->species.data);
}

static void
survey_children (PonderEvolution *self)
{
  Generation *children = self->children;
  PonderGeneticStanding *standing = &children->standing;
  const double *fitness = fitnesses (children);
  guint population = self->settings.population;
  double total = 0, spread = 0;

  children->best = 0;
  standing->worst = fitness[0];
  for (guint i = 0; i < population; i++)
    {
      children->best = fitness[i] < fitness[children->best] ? i : children->best;
      standing->worst = MAX (standing->worst, fitness[i]);
      total += fitness[i];
    }
  standing->best = fitness[children->best];
  standing->mean = CLAMP (total / population, standing->best, standing->worst); /* for rounding */

  self->compared = genome (self, children, children->best);
  share_out (self, 0, measure_child);
  for (guint i = 0; i < population; i++)
    spread += self->candidates[i].distance;
  standing->diversity = spread / (population - 1);
}

gboolean
ponder_evolution_advance (PonderEvolution *self)
{
  Generation *parents = self->parents, *children = self->children;

  *children = (Generation){ .standing.generation = parents->standing.generation + parents->exists,
                            .exists = TRUE };
  if (parents->exists)
    keep_elites (self);
  share_out (self, parents->exists ? self->n_elites : 0, make_child);
  survey_children (self);
  if (ponder_monitor_stopped (self->monitor))
    return FALSE;
  self->parents = children;
  self->children = parents;
  return TRUE;
}

const PonderGeneticStanding *
ponder_evolution_standing (const PonderEvolution *self)
{
  return self->parents->exists ? &self->parents->standing : NULL;
}

gconstpointer
ponder_evolution_best (const PonderEvolution *self)
{
  return self->parents->exists ? genome (self, self->parents, self->parents->best) : NULL;
}

gpointer
ponder_evolution_state (PonderEvolution *self, gsize *size)
{
  *size = self->size;
  return self->parents;
}

/* To a whole number of cache lines, so that no two threads write to one. */
static gsize
pad (gsize size)
{
  return (size + 63) / 64 * 64;
}

PonderEvolution *
ponder_evolution_new (const PonderSpecies *species, const PonderGeneticSettings *settings,
                      PonderMonitor *monitor)
{
  g_autoptr (PonderEvolution) self = g_new (PonderEvolution, 1);
  guint population = settings->population, n_threads = MIN (settings->n_threads, population);
  double bred = settings->mutation + settings->crossover;
  double n_elites = round (population * settings->elite / (settings->elite + bred));

  *self = (PonderEvolution){ *species, *settings, monitor };
  self->n_elites = (guint) fmin (fmax (n_elites, 1), population - 1);
  self->n_mutants =
      (guint) round ((population - self->n_elites) * (bred > 0 ? settings->mutation / bred : 1));
  self->genome_size = pad (species->n_genes * species->gene_size);
  self->size =
      sizeof (Generation) + pad (population * sizeof (double)) + population * self->genome_size;
  self->parents = ponder_memory_new (monitor, 1, self->size);
  self->children = ponder_memory_new (monitor, 1, self->size);
  self->candidates = g_new0 (Candidate, population);
  self->threads = ponder_lockstep_new (n_threads, n_threads, work, self);
  return self->parents != NULL && self->children != NULL ? g_steal_pointer (&self) : NULL;
}

void
ponder_evolution_free (PonderEvolution *self)
{
  ponder_lockstep_free (self->threads);
  ponder_memory_free (self->parents);
  ponder_memory_free (self->children);
  g_free (self->candidates);
  g_free (self);
}
