#include "daemon/modules/cube/trial.h"

#include "common/base/numbers.h"
#include "daemon/algorithms/parallel.h"
#include "daemon/modules/cube/walks.h"

typedef struct
{
  const PonderTrial *trial;
  GPtrArray *beams; /* for each thread */
  GMutex lock;      /* of the rest */
  PonderTally *tallies, total;
} Running;

double
ponder_tally_rate (PonderTally self)
{
  return self.n_tried > 0 ? (double) self.n_solved / self.n_tried : NAN;
}

double
ponder_tally_mean_length (PonderTally self)
{
  return self.n_solved > 0 ? (double) self.n_moves / self.n_solved : NAN;
}

static void
add (PonderTally *self, PonderTally other)
{
  self->n_tried += other.n_tried;
  self->n_solved += other.n_solved;
  self->n_moves += other.n_moves;
}

/* A scramble follows from the seed, its depth and its number, whatever else is tried. */
static void
try_scramble (gsize item, guint thread, gpointer data)
{
  Running *self = data;
  const PonderTrial *trial = self->trial;
  guint depth = trial->first_depth + (guint) (item / trial->count);
  PonderRandom random =
      ponder_random_new (trial->seed, (guint64) depth << 32 | item % trial->count);
  g_autoptr (GByteArray) turns = g_byte_array_set_size (g_byte_array_new (), depth);
  PonderPlaces cube = ponder_walk (trial->beam.size, depth, &random, turns->data);
  PonderOutcome outcome =
      ponder_beam_solve (self->beams->pdata[thread], cube, G_MAXUINT, turns, NULL);
  PonderTally tally = outcome == PONDER_SOLVED ? (PonderTally){ 1, 1, turns->len }
                                               : (PonderTally){ outcome != PONDER_STOPPED };

  g_mutex_lock (&self->lock);
  add (&self->tallies[depth - trial->first_depth], tally);
  add (&self->total, tally);
  g_mutex_unlock (&self->lock);
}

static void
measure (PonderMonitor *monitor, gpointer data)
{
  Running *self = data;

  g_mutex_lock (&self->lock);
  ponder_monitor_metric (monitor, "cubes", self->total.n_tried);
  if (self->total.n_tried > 0)
    ponder_monitor_metric (monitor, "solved_rate", ponder_tally_rate (self->total));
  g_mutex_unlock (&self->lock);
}

PonderTally *
ponder_trial_run (const PonderTrial *self, PonderMonitor *monitor)
{
  gsize n_depths = self->last_depth - self->first_depth + 1;
  g_autoptr (GPtrArray) beams = g_ptr_array_new_with_free_func ((GDestroyNotify) ponder_beam_free);
  Running running = { self, beams, .tallies = g_new0 (PonderTally, n_depths) };
  PonderTasks tasks = { n_depths * self->count, try_scramble, measure, &running };
  PonderBeamSettings settings = self->beam;
  PonderBeam *beam;

  settings.n_threads = 1;
  while (beams->len < self->beam.n_threads && (beam = ponder_beam_new (&settings, monitor)) != NULL)
    g_ptr_array_add (beams, beam);

  g_mutex_init (&running.lock);
  if (beams->len == self->beam.n_threads)
    ponder_parallel_run (&tasks, beams->len, monitor);
  g_mutex_clear (&running.lock);
  return running.tallies;
}

PonderTally
ponder_trial_report (const PonderTrial *self, const PonderTally *tallies, PonderResult *result)
{
  PonderTally total = { 0 };

  g_string_append (result->text, "Depth   Solved  Mean length\n");
  ponder_write_begin_array (&result->fields, "depths");
  for (guint depth = self->first_depth; depth <= self->last_depth && tallies->n_tried > 0;
       depth++, tallies++)
    {
      double rate = ponder_tally_rate (*tallies), length = ponder_tally_mean_length (*tallies);

      ponder_write_begin_object (&result->fields, NULL);
      ponder_write_integer (&result->fields, "depth", depth);
      ponder_write_integer (&result->fields, "count", tallies->n_tried);
      ponder_write_number (&result->fields, "solved_rate", rate);
      ponder_write_number (&result->fields, "mean_length", length);
      ponder_write_end (&result->fields);
      g_string_append_printf (result->text, "%5u %7s%% %12s\n", depth,
                              ponder_number_fixed (100 * rate, 1).text,
                              tallies->n_solved > 0 ? ponder_number_fixed (length, 2).text : "-");
      add (&total, *tallies);
    }
  ponder_write_end (&result->fields);
  return total;
}
