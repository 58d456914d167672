/* `evolve`: a network's weights by the genetic algorithm. */
#include "daemon/algorithms/network-species.h"
#include "daemon/job/evolving.h"
#include "daemon/modules/network/actions.h"
#include "daemon/modules/network/lesson.h"

/* The network is kept at the best genome, for views and for the trace. */
static void
show (const PonderGeneticStanding *standing, gconstpointer best, gpointer data)
{
  PonderLesson *lesson = data;
  PonderNetwork *network = lesson->predictor->network;

  memcpy (network->weights, best, network->n_weights * sizeof (float));

  PonderWriter *step = ponder_lesson_begin_step (lesson, "generation", standing->generation);
  if (step == NULL)
    return;
  ponder_write_genetic_standing (step, standing);
  ponder_job_end_step (lesson->job);
}

gboolean
ponder_network_run_evolve (PonderJob *job, PonderResult *result, GError **error)
{
  g_auto (PonderLesson) lesson = { 0 };
  PonderGeneticStanding standing;

  if (!ponder_lesson_open (&lesson, job, error))
    return ponder_network_end_early (result, error);
  if (!ponder_job_has (job, "seconds"))
    ponder_job_settle (job, "generations", "200");

  /* So that fitness is in the targets' units, as the loss is. */
  PonderNetwork *network = lesson.predictor->network;
  network->shape.heads[0].weight = (float) lesson.loss_unit;

  g_autoptr (PonderNetworkSpecies) species = ponder_network_species_new (
      network, &lesson.training, ponder_job_threads (job), ponder_job_monitor (job));
  PonderEvolvingPlan plan = { (guint64) ponder_job_integer (job, "generations"),
                              fmax (ponder_job_number (job, "seconds"), 0), -INFINITY, show,
                              &lesson };
  if (species == NULL
      || !ponder_job_evolve (job, &species->species, &plan, network->weights, &standing, error)
      || isnan (standing.best))
    return ponder_network_end_early (result, error);

  ponder_write_integer (&result->fields, "generations", (gint64) standing.generation);
  g_string_append_printf (result->text, "Generations: %" G_GUINT64_FORMAT "\n",
                          standing.generation);
  return ponder_lesson_conclude (&lesson, result, error);
}
