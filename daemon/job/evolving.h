/* The loop of every action that runs the genetic algorithm: its options, metrics and fields (see
 * common/protocol/learning.h), and checkpoints. */
#pragma once

#include "daemon/algorithms/genetic.h"
#include "daemon/job/result.h"

typedef struct
{
  /* It ends at the first that is reached. 0 is no bound, but a goal of 0 is one: give -INFINITY. */
  guint64 generations;
  double seconds;
  double goal; /* a fitness that is good enough */

  /* Called with each generation's best genome, before the report. May be NULL. */
  void (*advanced) (const PonderGeneticStanding *standing, gconstpointer best, gpointer data);
  gpointer data;
} PonderEvolvingPlan;

/* Evolves by the job's PONDER_GENETIC_OPTIONS, --seed and --threads, or goes on from its
 * checkpoint. It streams PONDER_GENETIC_METRICS, and copies the best genome to `best`, also when
 * the monitor stops it. Where that was before there was any, `standing->best` is NAN. */
gboolean ponder_job_evolve (PonderJob *job, const PonderSpecies *species,
                            const PonderEvolvingPlan *plan, gpointer best,
                            PonderGeneticStanding *standing, GError **error);

/* Writes a standing's members under the names of the metrics, as for a "generation" step. */
void ponder_write_genetic_standing (PonderWriter *writer, const PonderGeneticStanding *standing);
