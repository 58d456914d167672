/* Times each algorithm, with its memory but with no reading or writing: hmm-passes MODEL FILE
 * REPEATS A line of output is a name, the median seconds, and a figure to check against the peer's.
 */
#include <stdio.h>

#include "common/base/files.h"
#include "common/problems/hmm/problem.h"
#include "daemon/modules/hmm/training.h"

typedef double (*Measured) (const PonderHmm *model, const PonderHmmObservations *observations,
                            PonderHmmTrellis *trellis, PonderMonitor *monitor);

static double
viterbi (const PonderHmm *model, const PonderHmmObservations *observations,
         PonderHmmTrellis *trellis, PonderMonitor *monitor)
{
  ponder_autofree PonderHmmIndex *states =
      ponder_new (monitor, PonderHmmIndex, observations->longest);
  PonderHmmPath path = { states };

  ponder_hmm_viterbi (trellis, observations->sequences[0], &path);
  return path.log_probability;
}

static double
forward_backward (const PonderHmm *model, const PonderHmmObservations *observations,
                  PonderHmmTrellis *trellis, PonderMonitor *monitor)
{
  ponder_autofree double *posteriors =
      ponder_new (monitor, double, observations->longest * model->n_states);
  double log_likelihood;

  ponder_hmm_forward_backward (trellis, observations->sequences[0], posteriors, &log_likelihood);
  return posteriors[observations->longest / 2 * model->n_states];
}

static double
baum_welch (const PonderHmm *model, const PonderHmmObservations *observations,
            PonderHmmTrellis *trellis, PonderMonitor *monitor)
{
  g_autoptr (PonderHmmTraining) training =
      ponder_hmm_training_new (model, (PonderHmmPlan){ .n_starts = 1, .max_iterations = 1 });

  ponder_hmm_training_step (training, trellis, observations);
  return training->current.model->transition[0];
}

static int
compare_times (gconstpointer first, gconstpointer second)
{
  return (int) CLAMP (*(const gint64 *) first - *(const gint64 *) second, -1, 1);
}

static void
measure (const char *name, Measured measured, const PonderHmm *model,
         const PonderHmmObservations *observations, guint repeats)
{
  g_autofree gint64 *times = g_new (gint64, repeats);
  PonderMonitor monitor;
  double figure = NAN;

  ponder_monitor_init (&monitor);
  for (guint i = 0; i < repeats; i++)
    {
      gint64 began = g_get_monotonic_time ();
      PonderHmmTrellis *trellis =
          ponder_hmm_trellis_new (model, observations->longest, 0, &monitor);
      figure = measured (model, observations, trellis, &monitor);
      ponder_hmm_trellis_free (trellis);
      times[i] = g_get_monotonic_time () - began;
    }
  qsort (times, repeats, sizeof *times, compare_times);

  gint64 median = times[repeats / 2];
  printf ("%s %g %.17g\n", name, (double) median / G_USEC_PER_SEC, figure);
}

static PonderReader *
open_file (const char *path)
{
  g_autoptr (GBytes) contents = ponder_file_read (path, G_MAXINT, NULL);

  g_assert (contents != NULL);
  return ponder_reader_new (path, contents, NULL, NULL);
}

int
main (int argc, char **argv)
{
  g_assert (argc == 4);

  g_autoptr (PonderReader) model_file = open_file (argv[1]);
  g_autoptr (PonderReader) file = open_file (argv[2]);
  g_autoptr (PonderHmm) model = ponder_hmm_read (model_file, NULL);
  g_autoptr (PonderHmmObservations) observations =
      ponder_hmm_observations_read (file, model->symbols, NULL);
  guint repeats = (guint) g_ascii_strtoull (argv[3], NULL, 10);

  measure ("viterbi", viterbi, model, observations, repeats);
  measure ("forward-backward", forward_backward, model, observations, repeats);
  measure ("baum-welch", baum_welch, model, observations, repeats);
  return 0;
}
