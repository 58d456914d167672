#include "daemon/job/evolving.h"

#include "common/base/numbers.h"
#include "daemon/job/checkpoint.h"

#define CHECKPOINT_VERSION 1

static gboolean
read_settings (PonderJob *job, PonderGeneticSettings *settings, GError **error)
{
  *settings = (PonderGeneticSettings){
    .population = (guint) ponder_job_integer (job, "population"),
    .elite = ponder_job_number (job, "elite"),
    .mutation = ponder_job_number (job, "mutation"),
    .crossover = ponder_job_number (job, "crossover"),
    .diversity = ponder_job_number (job, "diversity"),
    .seed = (guint64) ponder_job_integer (job, "seed"),
    .n_threads = ponder_job_threads (job),
  };

  double total = settings->elite + settings->mutation + settings->crossover;
  if (settings->mutation + settings->crossover == 0)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("--mutation and --crossover cannot both be 0: nothing would change"));
  if (fabs (total - 100) > 0.5)
    ponder_job_warn (job,
                     _ ("--elite, --mutation and --crossover add up to %s and not to 100, so they "
                        "are taken in proportion"),
                     ponder_number_brief (total).text);
  return TRUE;
}

void
ponder_write_genetic_standing (PonderWriter *writer, const PonderGeneticStanding *standing)
{
  ponder_write_integer (writer, "generation", (gint64) standing->generation);
  ponder_write_rounded (writer, "best", standing->best, 6);
  ponder_write_rounded (writer, "mean", standing->mean, 6);
  ponder_write_rounded (writer, "worst", standing->worst, 6);
  ponder_write_rounded (writer, "diversity", standing->diversity, 6);
}

static double
share_spent (PonderMonitor *monitor, const PonderEvolvingPlan *plan,
             const PonderGeneticStanding *standing)
{
  if (standing == NULL)
    return 0;
  if (standing->best <= plan->goal)
    return 1;
  return MAX (plan->seconds > 0 ? ponder_monitor_elapsed (monitor) / plan->seconds : 0,
              plan->generations > 0 ? (double) standing->generation / (double) plan->generations
                                    : 0);
}

static void
report (PonderMonitor *monitor, const PonderGeneticStanding *standing, double spent)
{
  ponder_monitor_metric (monitor, "generation", (double) standing->generation);
  ponder_monitor_metric (monitor, "best", standing->best);
  ponder_monitor_metric (monitor, "mean", standing->mean);
  ponder_monitor_metric (monitor, "worst", standing->worst);
  ponder_monitor_metric (monitor, "diversity", standing->diversity);
  ponder_monitor_report (monitor, spent);
}

static PonderPiece
state_of (PonderEvolution *evolution)
{
  PonderPiece piece;

  piece.bytes = ponder_evolution_state (evolution, &piece.length);
  return piece;
}

static gboolean
save (PonderJob *job, PonderEvolution *evolution, GError **error)
{
  PonderPiece state = state_of (evolution);

  return ponder_checkpoint_save (job, CHECKPOINT_VERSION, &state, 1, error);
}

static gboolean
advance (PonderJob *job, PonderEvolution *evolution, const PonderEvolvingPlan *plan, GError **error)
{
  PonderMonitor *monitor = ponder_job_monitor (job);

  for (double spent = share_spent (monitor, plan, ponder_evolution_standing (evolution));
       spent < 1;)
    {
      if (!ponder_evolution_advance (evolution))
        return ponder_evolution_standing (evolution) == NULL || save (job, evolution, error);

      const PonderGeneticStanding *standing = ponder_evolution_standing (evolution);
      spent = share_spent (monitor, plan, standing);
      if (plan->advanced != NULL)
        plan->advanced (standing, ponder_evolution_best (evolution), plan->data);
      if (ponder_monitor_due (monitor) || spent >= 1)
        report (monitor, standing, spent);
      if (ponder_checkpoint_is_due (job) && !save (job, evolution, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
ponder_job_evolve (PonderJob *job, const PonderSpecies *species, const PonderEvolvingPlan *plan,
                   gpointer best, PonderGeneticStanding *standing, GError **error)
{
  PonderGeneticSettings settings;

  *standing = (PonderGeneticStanding){ .best = NAN };
  if (!read_settings (job, &settings, error))
    return FALSE;

  g_autoptr (PonderEvolution) evolution =
      ponder_evolution_new (species, &settings, ponder_job_monitor (job));
  if (evolution == NULL)
    return TRUE;

  PonderPiece state = state_of (evolution);
  if (!ponder_checkpoint_restore (job, CHECKPOINT_VERSION, &state, 1, error)
      || !advance (job, evolution, plan, error))
    return FALSE;
  if (ponder_evolution_standing (evolution) != NULL)
    {
      *standing = *ponder_evolution_standing (evolution);
      memcpy (best, ponder_evolution_best (evolution), species->n_genes * species->gene_size);
    }
  return TRUE;
}
