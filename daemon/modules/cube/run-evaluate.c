/* `ponder cube evaluate` and `ponder cube suggest`. */
#include "common/problems/cube/check.h"
#include "common/problems/cube/file.h"
#include "common/problems/cube/learning-actions.h"
#include "common/problems/cube/notation.h"
#include "daemon/modules/cube/features.h"
#include "daemon/modules/cube/model.h"
#include "daemon/modules/cube/run-learning.h"
#include "daemon/modules/cube/run.h"
#include "daemon/modules/cube/trial.h"
#include "daemon/modules/cube/walks.h"

gboolean
ponder_cube_run_evaluate (PonderJob *job, PonderResult *result, GError **error)
{
  PonderMonitor *monitor = ponder_job_monitor (job);
  guint size = (guint) ponder_job_integer (job, "size"),
        width = (guint) ponder_job_integer (job, "beam");
  g_autofree char *path = NULL;
  g_autoptr (PonderNetwork) network = ponder_cube_network_open (job, &size, &path, error);

  if (network == NULL)
    return *error == NULL;
  ponder_job_settle (job, "size", "%u", size);
  ponder_write_string (&result->fields, "model", path);

  g_autoptr (PonderFinish) finish =
      width > 1 && !ponder_job_flag (job, "no_table") ? ponder_finish_new (size, monitor) : NULL;
  PonderTrial trial = {
    .beam = { network, size, width, finish, ponder_job_threads (job) },
    .count = (guint) ponder_job_integer (job, "count"),
    .seed = (guint64) ponder_job_integer (job, "seed"),
  };
  ponder_cube_parse_depths (ponder_job_text (job, "depth"), &trial.first_depth, &trial.last_depth);

  g_autofree PonderTally *tallies = ponder_trial_run (&trial, monitor);
  PonderTally total = ponder_trial_report (&trial, tallies, result);

  ponder_write_number (&result->fields, "solved_rate", ponder_tally_rate (total));
  ponder_write_number (&result->fields, "mean_length", ponder_tally_mean_length (total));
  ponder_write_boolean (&result->fields, "table", finish != NULL);
  g_string_append_printf (result->text, "Solved: %u of %u\n", total.n_solved, total.n_tried);
  return TRUE;
}

static PonderCube *
open_cube (PonderJob *job, GError **error)
{
  if (ponder_job_has (job, "facelets") == ponder_job_has (job, "scramble"))
    {
      ponder_fail (error, PONDER_ERROR_USAGE, _ ("Give either --scramble or --facelets"));
      return NULL;
    }

  g_autoptr (PonderCube) cube =
      ponder_job_has (job, "facelets")
          ? ponder_cube_open_facelets (job, error)
          : ponder_cube_parse_scramble ((int) ponder_job_integer (job, "size"),
                                        ponder_job_text (job, "scramble"), -1, NULL, error);
  return cube != NULL ? ponder_cube_normalise (cube) : NULL;
}

/* The likeliest first. It uses up `outputs`. */
static void
report_moves (guint size, float *outputs, PonderResult *result)
{
  guint n_turns = ponder_places_turns (size);

  ponder_outputs_softmax (outputs, n_turns);
  ponder_write_begin_array (&result->fields, "moves");
  for (guint rank = 0; rank < n_turns; rank++)
    {
      guint turn = ponder_outputs_argmax (outputs, n_turns);
      PonderDigits name = ponder_cube_move_name ((int) size, ponder_turn_to_move (size, turn));

      ponder_write_begin_object (&result->fields, NULL);
      ponder_write_string (&result->fields, "move", name.text);
      ponder_write_rounded (&result->fields, "probability", outputs[turn], 6);
      ponder_write_end (&result->fields);
      g_string_append_printf (result->text, "%-2s %6s%%\n", name.text,
                              ponder_number_fixed (100 * outputs[turn], 1).text);
      outputs[turn] = -1;
    }
  ponder_write_end (&result->fields);
}

gboolean
ponder_cube_run_suggest (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderCube) cube = open_cube (job, error);
  if (cube == NULL)
    return FALSE;

  guint size = (guint) cube->size;
  g_autofree char *path = NULL;
  g_autoptr (PonderNetwork) network = ponder_cube_network_open (job, &size, &path, error);
  if (network == NULL)
    return *error == NULL;

  g_auto (PonderSamples) sample = { 0 };
  g_autoptr (PonderPass) pass =
      ponder_pass_new (network, 1, ponder_cube_features_count (size), ponder_job_monitor (job));
  if (pass == NULL || !ponder_cube_samples_init (&sample, size, 1, ponder_job_monitor (job)))
    return TRUE;
  ponder_job_settle (job, "size", "%u", size);
  ponder_write_string (&result->fields, "model", path);
  ponder_cube_features_write (ponder_places_from_facelets (size, cube->facelets), size,
                              sample.ones);

  float *outputs = ponder_pass_forward (pass, network->weights, &sample);
  double distance = ponder_cube_outputs_distance (outputs, size);

  report_moves (size, outputs, result);
  ponder_write_rounded (&result->fields, "distance", distance, 4);
  ponder_write_boolean (&result->fields, "is_solved", ponder_cube_is_solved (cube));
  if (ponder_cube_is_solved (cube))
    g_string_append (result->text, "The cube is solved already\n");
  else
    g_string_append_printf (result->text, "Estimated distance: %s moves\n",
                            ponder_number_fixed (distance, 1).text);
  return TRUE;
}
