#include "daemon/modules/cube/model.h"

#include "common/base/numbers.h"
#include "common/problems/cube/file.h"
#include "daemon/algorithms/ties.h"
#include "daemon/job/model-library.h"
#include "daemon/job/network-model.h"
#include "daemon/modules/cube/features.h"
#include "daemon/modules/cube/trial.h"

#define KIND "cube"
#define VERSION 1
#define UNTRAINED_WIDTH 48

/* The score is the share of these scrambles that the network undoes alone. No --seed is as large.
 */
#define SCORED_DEPTHS 12
#define SCORED_A_DEPTH 100
#define SCORED_SEED G_MAXUINT64

PonderModel *
ponder_cube_model_new (guint size)
{
  PonderModel *self = ponder_model_new (KIND, VERSION);

  ponder_model_set (self, "size", ponder_number (size).text);
  return self;
}

static void
score (PonderModel *model, const PonderNetwork *network, guint n_threads, PonderMonitor *monitor,
       PonderResult *result)
{
  PonderTrial trial = {
    .beam = { network, (guint) ponder_model_get_number (model, "size"), .width = 1,
              .n_threads = n_threads },
    .first_depth = 1,
    .last_depth = SCORED_DEPTHS,
    .count = SCORED_A_DEPTH,
    .seed = SCORED_SEED,
  };
  g_autofree PonderTally *tallies = ponder_trial_run (&trial, monitor);
  g_autoptr (GString) rates = g_string_new (NULL);

  for (guint i = 0; i < SCORED_DEPTHS; i++)
    g_string_append_printf (rates, "%s%s", i > 0 ? "," : "",
                            ponder_number (ponder_tally_rate (tallies[i])).text);
  g_string_append_printf (result->text, "\nThe network alone, on %d scrambles of each depth:\n",
                          SCORED_A_DEPTH);

  double share = ponder_tally_rate (ponder_trial_report (&trial, tallies, result));
  ponder_write_number (&result->fields, "score", share);
  g_string_append_printf (result->text, "Score: %s\n", ponder_number_fixed (share, 3).text);
  ponder_model_set (model, "score", ponder_number (share).text);
  ponder_model_set (model, "solved_rates", rates->str);
}

static gboolean
deliver (PonderModel *model, const PonderNetwork *tied, const char *path, PonderJob *job,
         PonderResult *result, GError **error)
{
  /* The job's own monitor may have stopped, even for memory. */
  PonderMonitor monitor;
  ponder_monitor_init (&monitor);

  g_autoptr (PonderNetwork) network = ponder_network_untie (tied, &monitor);
  if (network == NULL)
    return ponder_fail (error, PONDER_ERROR_SYSTEM,
                        _ ("There is no memory left to save the model"));

  score (model, network, ponder_job_threads (job), &monitor, result);
  ponder_model_add_network (model, network);
  return path == NULL || ponder_model_deliver (model, result, path, error);
}

gboolean
ponder_cube_model_deliver (PonderModel *model, const PonderNetwork *network, const char *path,
                           PonderJob *job, PonderResult *result, GError **error)
{
  ponder_model_begin_saving ();
  gboolean is_saved = deliver (model, network, path, job, result, error);
  ponder_model_end_saving ();
  return is_saved;
}

static PonderNetwork *
make_untrained (PonderJob *job, guint size)
{
  PonderNetworkShape shape = ponder_cube_network_shape (size);
  PonderRandom random = ponder_random_new (~(guint64) ponder_job_integer (job, "seed"), 0);

  shape.hidden[shape.n_hidden++] = UNTRAINED_WIDTH;

  PonderNetwork *network = ponder_network_new (&shape, ponder_job_monitor (job));
  if (network != NULL)
    ponder_network_randomise (network, ponder_cube_features_count (size), &random,
                              network->weights);
  return network;
}

static PonderModel *
open_best (PonderJob *job, guint size, GError **error)
{
  PonderModel *model =
      ponder_model_open_best (job, KIND, VERSION, "size", ponder_number (size).text);

  if (model == NULL)
    ponder_fail (
        error, PONDER_ERROR_USAGE,
        _ ("The library has no network for size %u. Give --model, or train one with “ponder "
           "cube train --size %u”"),
        size, size);
  return model;
}

static PonderNetwork *
read_network (PonderJob *job, const PonderModel *model, guint *size, GError **error)
{
  double own_size = ponder_model_get_number (model, "size");

  if (own_size != 2 && own_size != 3)
    {
      ponder_model_fail_damaged (model, error);
      return NULL;
    }
  if (*size != 0 && *size != own_size)
    {
      ponder_fail (error, PONDER_ERROR_INPUT,
                   _ ("%s: this network is for cubes of size %u, not %u"),
                   ponder_model_path (model), (guint) own_size, *size);
      return NULL;
    }
  *size = (guint) own_size;

  PonderNetworkShape wanted = ponder_cube_network_shape (*size);
  g_autoptr (PonderNetwork) network =
      ponder_model_get_network (model, ponder_job_monitor (job), error);
  if (network == NULL
      || (network->shape.n_inputs == wanted.n_inputs
          && network->n_outputs == wanted.heads[0].width + 1))
    return g_steal_pointer (&network);
  ponder_model_fail_damaged (model, error);
  return NULL;
}

PonderNetwork *
ponder_cube_network_open (PonderJob *job, guint *size, char **path, GError **error)
{
  gboolean is_named = ponder_job_has (job, "model");
  gboolean is_untrained = ponder_json_boolean (ponder_job_params (job), "untrained");

  if (*size == 0 && !is_named)
    *size = PONDER_CUBE_DEFAULT_SIZE;
  if (*size > 3 || (is_named && is_untrained))
    {
      ponder_fail (error, PONDER_ERROR_USAGE,
                   *size > 3 ? _ ("Networks are for cubes of size 2 and 3")
                             : _ ("Give --model or --untrained, not both"));
      return NULL;
    }
  if (is_untrained)
    return make_untrained (job, *size);

  g_autoptr (PonderModel) model = is_named
                                      ? ponder_model_open_input (job, "model", KIND, VERSION, error)
                                      : open_best (job, *size, error);
  if (model == NULL)
    return NULL;
  *path = g_strdup (ponder_model_path (model));
  return read_network (job, model, size, error);
}
