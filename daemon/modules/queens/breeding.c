/* A genome is each column's row, with one queen in each row, and its fitness is its conflicts. */
#include "daemon/modules/queens/breeding.h"

#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/shuffle.h"
#include "daemon/job/evolving.h"

typedef struct
{
  PonderJob *job;
  int size;
  int *best;
} Breeding;

static int
draw_below (int bound, PonderRandom *random)
{
  return (int) ponder_random_below (random, (guint32) bound);
}

static void
mutate (gpointer genome, PonderRandom *random, gpointer data)
{
  int *rows = genome, size = ((const Breeding *) data)->size;
  int one = draw_below (size, random), other = (one + 1 + draw_below (size - 1, random)) % size;
  int row = rows[one];

  rows[one] = rows[other];
  rows[other] = row;
}

/* A queen whose row is taken moves to an empty one, at random. */
static void
mend (gpointer genome, PonderRandom *random, gpointer data)
{
  int *rows = genome, size = ((const Breeding *) data)->size;
  int empty[PONDER_QUEENS_MAX_BRED] = { 0 }, n_empty = 0;
  guint8 is_taken[PONDER_QUEENS_MAX_BRED] = { 0 };

  for (int column = 0; column < size; column++)
    if (is_taken[rows[column]]++ > 0)
      {
        is_taken[rows[column]] = 1;
        rows[column] = -1;
      }
  for (int row = 0; row < size; row++)
    if (!is_taken[row])
      empty[n_empty++] = row;
  for (int column = 0; n_empty > 0; column++)
    if (rows[column] < 0)
      {
        int *choice = &empty[draw_below (n_empty, random)];
        rows[column] = *choice;
        *choice = empty[--n_empty];
      }
}

static void
create (gpointer genome, PonderRandom *random, gpointer data)
{
  ponder_shuffle (genome, (guint32) ((const Breeding *) data)->size, random);
}

/* The share of the queens that stand elsewhere. */
static double
distance (gconstpointer genome, gconstpointer other, gpointer data)
{
  int size = ((const Breeding *) data)->size, count = 0;

  for (int column = 0; column < size; column++)
    count += ((const int *) genome)[column] != ((const int *) other)[column];
  return (double) count / size;
}

static double
count_conflicts (gconstpointer genome, guint thread, gpointer data)
{
  const int *rows = genome, size = ((const Breeding *) data)->size;
  guint16 rising[2 * PONDER_QUEENS_MAX_BRED] = { 0 }, falling[2 * PONDER_QUEENS_MAX_BRED] = { 0 };
  int conflicts = 0;

  for (int column = 0; column < size; column++)
    conflicts += rising[rows[column] + column]++ + falling[rows[column] - column + size]++;
  return conflicts;
}

static void
write_rows (PonderWriter *writer, gpointer data)
{
  const Breeding *self = data;

  ponder_queens_write_sample (writer, self->best, self->size);
}

static void
show (const PonderGeneticStanding *standing, gconstpointer best, gpointer data)
{
  Breeding *self = data;

  memcpy (self->best, best, (gsize) self->size * sizeof (int));
  if (!ponder_job_is_tracing (self->job))
    return;

  PonderWriter *step = ponder_job_begin_step (self->job, "generation");
  ponder_write_integer (step, "steps", (gint64) standing->generation);
  ponder_write_genetic_standing (step, standing);
  write_rows (step, self);
  ponder_job_end_step (self->job);
}

gboolean
ponder_queens_breed (PonderJob *job, PonderQueensAnswer *answer, PonderOutcome *outcome,
                     GError **error)
{
  PonderMonitor *monitor = ponder_job_monitor (job);
  ponder_autofree int *best = ponder_new (monitor, int, (gsize) answer->size);
  Breeding self = { job, answer->size, best };
  PonderSpecies species = { (gsize) self.size, sizeof (int),    create, mutate, mend,
                            distance,          count_conflicts, &self };
  PonderEvolvingPlan plan = { (guint64) ponder_job_integer (job, "generations"), 0, 0, show,
                              &self };
  PonderGeneticStanding standing = { .best = NAN };

  ponder_job_set_view (job, write_rows, &self);
  gboolean succeeded =
      best == NULL || ponder_job_evolve (job, &species, &plan, best, &standing, error);
  ponder_job_set_view (job, NULL, NULL);

  *outcome = standing.best == 0                 ? PONDER_SOLVED
             : ponder_monitor_stopped (monitor) ? PONDER_STOPPED
                                                : PONDER_GAVE_UP;
  if (!isnan (standing.best))
    {
      answer->rows = g_steal_pointer (&best);
      answer->steps = standing.generation;
      answer->conflicts = (gint64) standing.best;
    }
  return succeeded;
}
