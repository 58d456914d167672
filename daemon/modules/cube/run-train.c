/* `ponder cube train` and `ponder cube evolve`: one network and one loss, lowered in two ways. */
#include "common/base/numbers.h"
#include "common/problems/cube/file.h"
#include "daemon/algorithms/network-species.h"
#include "daemon/job/evolving.h"
#include "daemon/job/model-library.h"
#include "daemon/job/network-model.h"
#include "daemon/job/training.h"
#include "daemon/modules/cube/dataset.h"
#include "daemon/modules/cube/features.h"
#include "daemon/modules/cube/model.h"
#include "daemon/modules/cube/run-learning.h"
#include "daemon/modules/cube/walks.h"

/* The samples that choose the best weights, and those that give a genome its fitness. */
#define MOST_JUDGED 4608
#define MOST_FOR_FITNESS 256

#define BATCH_A_THREAD 256
#define MOST_THREADS_IN_BATCH 4
#define ADAM_MOMENTUM 0.9

typedef struct
{
  PonderJob *job;
  guint size, walk_length;
  guint64 seed;
  PonderSamples table; /* with no rows where it learns from walks */
  PonderSamples judged;
  PonderNetwork *network; /* NULL if the monitor stopped before it was ready */
  guint n_symmetries;
  char *path;
} Learner;

static void
learner_clear (Learner *self)
{
  ponder_samples_clear (&self->table);
  ponder_samples_clear (&self->judged);
  g_clear_pointer (&self->network, ponder_network_free);
  g_free (self->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Learner, learner_clear)

/* Each sample ends a walk of its own, and is taught to undo the last turn. The streams lie far
 * above those of `evaluate`, so that with one seed it does not try the cubes that were learnt. */
static void
draw_walks (PonderSamples *room, guint64 first, gpointer data)
{
  const Learner *self = data;
  g_autofree guint8 *turns = g_malloc (self->walk_length);

  for (gsize i = 0; i < room->count; i++)
    {
      PonderRandom random = ponder_random_new (self->seed, ~(first + i));
      guint length = 1 + (guint) ((first + i) % self->walk_length);
      PonderPlaces cube = ponder_walk (self->size, length, &random, turns);
      ponder_cube_samples_set (room, i, self->size, cube,
                               ponder_cubie_undo_turn (turns[length - 1]), length);
    }
}

static gboolean
choose_judged (Learner *self, gsize most)
{
  gsize n_rows = self->table.count, count = n_rows > 0 ? MIN (n_rows, most) : most;

  if (!ponder_cube_samples_init (&self->judged, self->size, count, ponder_job_monitor (self->job)))
    return FALSE;
  if (n_rows == 0)
    draw_walks (&self->judged, G_MAXUINT64 / 2, self);

  /* One from each of `count` equal parts, since an even stride could keep step with the solutions.
   */
  PonderRandom random = ponder_random_new (self->seed, 0);
  for (gsize i = 0; n_rows > 0 && i < count; i++)
    ponder_samples_copy (&self->judged, i, &self->table,
                         i * n_rows / count
                             + ponder_random_below (&random, (guint32) (n_rows / count)));
  return TRUE;
}

static gboolean
read_data (Learner *self, GError **error)
{
  PonderJob *job = self->job;

  if (!ponder_job_has (job, "file"))
    {
      self->size = self->size != 0 ? self->size : PONDER_CUBE_DEFAULT_SIZE;
      return TRUE;
    }
  if (ponder_job_has (job, "walk_length"))
    ponder_job_warn (job, _ ("--walk-length is ignored where there is a file to learn from"));

  PonderReader *reader = ponder_job_open (job, "file", error);
  if (reader == NULL
      || !ponder_cube_dataset_read (reader, &self->size, &self->table, ponder_job_monitor (job),
                                    error))
    return FALSE;
  ponder_job_close_inputs (job);
  return TRUE;
}

/* `walk_lengths` are the defaults for sizes 2 and 3. */
static gboolean
prepare (Learner *self, const guint walk_lengths[2], gsize most_judged, GError **error)
{
  PonderJob *job = self->job;
  PonderMonitor *monitor = ponder_job_monitor (job);

  self->size = (guint) ponder_job_integer (job, "size");
  self->seed = (guint64) ponder_job_integer (job, "seed");
  if (!ponder_model_find_place (job, "cube", &self->path, error) || !read_data (self, error))
    return FALSE;
  if (ponder_monitor_stopped (monitor))
    return TRUE;

  ponder_job_settle (job, "size", "%u", self->size);
  if (self->table.count == 0)
    ponder_job_settle (job, "walk_length", "%u", walk_lengths[self->size - 2]);
  self->walk_length = (guint) ponder_job_integer (job, "walk_length");

  PonderNetworkShape shape = ponder_cube_network_shape (self->size);
  if (!ponder_job_shape_network (job, &shape, error))
    return FALSE;

  g_autoptr (PonderNetwork) network = ponder_network_new (&shape, monitor);
  if (network == NULL || !choose_judged (self, most_judged))
    return TRUE;
  self->n_symmetries = ponder_job_flag (job, "no_symmetry")
                           ? 1
                           : ponder_cube_network_tie (network, self->size, monitor);
  if (self->n_symmetries == 0)
    return TRUE;
  if (!ponder_job_flag (job, "no_symmetry")
      && self->n_symmetries < ponder_places_symmetries (self->size))
    ponder_job_warn (job,
                     _ ("These layers can use only %u of the cube’s symmetries. Widths that are "
                        "multiples of %u use all, and learn faster"),
                     self->n_symmetries, ponder_places_symmetries (self->size));
  self->network = g_steal_pointer (&network);
  return TRUE;
}

/* `effort` names what `amount` counts, as a field and as a setting. */
static gboolean
deliver (const Learner *self, const char *method, const char *effort, guint64 amount, double loss,
         PonderResult *result, GError **error)
{
  g_autoptr (PonderModel) model = ponder_cube_model_new (self->size);
  g_autofree char *layers = ponder_network_describe_layers (self->network);

  ponder_model_set (model, "method", method);
  ponder_model_set (model, effort, ponder_number ((double) amount).text);
  ponder_write_string (&result->fields, "layers", layers);
  ponder_write_integer (&result->fields, "weights", (gint64) self->network->n_weights);
  ponder_write_integer (&result->fields, "symmetries", self->n_symmetries);
  ponder_write_integer (&result->fields, effort, (gint64) amount);
  ponder_write_number (&result->fields, "loss", loss);
  g_string_append_printf (
      result->text, "Layers: %s\nFree weights: %s\nSymmetries: %u\n%c%s: %s\nLoss: %s\n", layers,
      ponder_number_grouped ((gint64) self->network->n_weights).text, self->n_symmetries,
      g_ascii_toupper (*effort), effort + 1, ponder_number_grouped ((gint64) amount).text,
      ponder_number_fixed (loss, 4).text);
  return ponder_cube_model_deliver (model, self->network, self->path, self->job, result, error);
}

static gboolean
say_no_model (PonderResult *result)
{
  ponder_write_null (&result->fields, "score");
  g_string_append (result->text, "Stopped before there was a model\n");
  return TRUE;
}

/* It rises over the first hundredth of the budget, and then falls in a line to 0. */
static double
decay (double spent)
{
  return MIN (1, 0.1 + 90 * spent) * (1 - spent);
}

static void
measure (PonderMonitor *monitor, const PonderTrainingStanding *standing, gpointer data)
{
  ponder_monitor_metric (monitor, "samples", (double) standing->n_samples);
  ponder_monitor_metric (monitor, "loss", standing->recent.loss / standing->recent.count);
  ponder_monitor_metric (monitor, "accuracy", standing->recent.n_right / standing->recent.count);
}

static void
trace_judgement (const PonderTrainingStanding *standing, gpointer data)
{
  const Learner *self = data;

  if (!ponder_job_is_tracing (self->job))
    return;

  PonderWriter *step = ponder_job_begin_step (self->job, "judge");
  ponder_write_integer (step, "samples", (gint64) standing->n_samples);
  ponder_write_rounded (step, "loss", standing->judged.loss / standing->judged.count, 6);
  ponder_write_rounded (step, "accuracy", standing->judged.n_right / standing->judged.count, 6);
  ponder_job_end_step (self->job);
}

static PonderTrainingPlan
plan_training (Learner *self)
{
  PonderJob *job = self->job;
  gboolean has_table = self->table.count > 0;

  if (!ponder_job_has (job, "iterations"))
    ponder_job_settle (job, "seconds", has_table ? "10" : "60");
  ponder_job_settle (job, "batch", "%u",
                     BATCH_A_THREAD * MIN (ponder_job_threads (job), MOST_THREADS_IN_BATCH));

  /* A tied weight's gradient is a sum of many, and less noisy. */
  ponder_job_settle (job, "learning_rate", "%s",
                     ponder_number_rounded (0.002 * pow (self->n_symmetries, 0.25), 1).text);
  return (PonderTrainingPlan){
    .optimizer = PONDER_OPTIMIZER_ADAM,
    .momentum = ADAM_MOMENTUM,
    .batch = (guint) ponder_job_integer (job, "batch"),
    .rate = ponder_job_number (job, "learning_rate"),
    .decay = decay,
    .iterations = (guint64) ponder_job_integer (job, "iterations"),
    .seconds = ponder_job_has (job, "seconds") ? ponder_job_number (job, "seconds") : 0,
    .table = has_table ? &self->table : NULL,
    .draw = draw_walks,
    .judged = &self->judged,
    .measure = measure,
    .was_judged = trace_judgement,
    .data = self,
  };
}

gboolean
ponder_cube_run_train (PonderJob *job, PonderResult *result, GError **error)
{
  g_auto (Learner) self = { job };
  g_autoptr (GError) failure = NULL;
  PonderTrainingStanding standing;

  if (!prepare (&self, (const guint[]){ 11, 18 }, MOST_JUDGED, error))
    return FALSE;
  if (self.network == NULL)
    return say_no_model (result);

  PonderTrainingPlan plan = plan_training (&self);
  gboolean is_sound = ponder_job_train (job, self.network, &plan, &standing, &failure);

  if (is_sound && standing.best.count == 0)
    return say_no_model (result);
  if (is_sound || g_error_matches (failure, PONDER_ERROR, PONDER_ERROR_DIVERGED))
    {
      ponder_write_integer (&result->fields, "iterations", (gint64) standing.n_updates);
      ponder_write_number (&result->fields, "accuracy",
                           standing.best.n_right / standing.best.count);
      if (!deliver (&self, "backpropagation", "samples", standing.n_samples,
                    standing.best.loss / standing.best.count, result, error))
        return FALSE;
    }
  if (!is_sound)
    g_propagate_error (error, g_steal_pointer (&failure));
  return is_sound;
}

static void
trace_generation (const PonderGeneticStanding *standing, gconstpointer best, gpointer job)
{
  if (!ponder_job_is_tracing (job))
    return;
  ponder_write_genetic_standing (ponder_job_begin_step (job, "generation"), standing);
  ponder_job_end_step (job);
}

gboolean
ponder_cube_run_evolve (PonderJob *job, PonderResult *result, GError **error)
{
  g_auto (Learner) self = { job };
  PonderGeneticStanding standing;

  if (!prepare (&self, (const guint[]){ 4, 4 }, MOST_FOR_FITNESS, error))
    return FALSE;

  g_autoptr (PonderNetworkSpecies) species =
      self.network != NULL ? ponder_network_species_new (
          self.network, &self.judged, ponder_job_threads (job), ponder_job_monitor (job))
                           : NULL;
  if (species == NULL)
    return say_no_model (result);
  if (!ponder_job_has (job, "seconds"))
    ponder_job_settle (job, "generations", "1000");

  PonderEvolvingPlan plan = {
    .generations = (guint64) ponder_job_integer (job, "generations"),
    .seconds = ponder_job_has (job, "seconds") ? ponder_job_number (job, "seconds") : 0,
    .goal = -INFINITY,
    .advanced = trace_generation,
    .data = job,
  };
  if (!ponder_job_evolve (job, &species->species, &plan, self.network->weights, &standing, error))
    return FALSE;
  return isnan (standing.best) ? say_no_model (result)
                               : deliver (&self, "genetic", "generations", standing.generation,
                                          standing.best, result, error);
}
