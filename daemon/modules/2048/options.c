#include "daemon/modules/2048/options.h"

#include "common/problems/2048/format.h"
#include "daemon/job/model-library.h"

#define USUAL_DEPTH 3

void
ponder_2048_knowledge_clear (Ponder2048Knowledge *self)
{
  g_free (self->tuned);
  g_free (self->placers);
  g_clear_pointer (&self->model, ponder_model_free);
}

gboolean
ponder_2048_open_board (PonderJob *job, Ponder2048Board *board, GError **error)
{
  guint score;

  if (ponder_job_has (job, "file") == ponder_job_has (job, "board"))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        ponder_job_has (job, "file")
                            ? _ ("Give a file or --board, but not both")
                            : _ ("A board is needed: try --board 2,0,0,2/0,4,0,0/0,0,0,0/0,0,0,0"));
  if (ponder_job_has (job, "board"))
    return ponder_2048_parse (board, ponder_job_text (job, "board"), error);

  PonderReader *reader = ponder_job_open (job, "file", error);
  return reader != NULL && ponder_2048_read (board, &score, reader, error);
}

static Ponder2048Judge
make_tuned_judge (Ponder2048Tuned **kept, const double *terms)
{
  if (*kept == NULL)
    *kept = ponder_2048_tuned_new (terms);
  return (Ponder2048Judge){ PONDER_2048_BY_TUNED, *kept };
}

static Ponder2048Judge
make_heuristic_judge (PonderJob *job, Ponder2048Knowledge *knowledge)
{
  JsonArray *weights = ponder_json_array (ponder_job_params (job), "weights");
  Ponder2048Judge judge = { PONDER_2048_BY_COURSE };

  if (ponder_job_choice (job, "heuristic") == PONDER_2048_TUNED)
    return make_tuned_judge (&knowledge->tuned, ponder_2048_tuned_terms);
  for (guint i = 0; i < G_N_ELEMENTS (judge.weights); i++)
    judge.weights[i] = json_array_get_double_element (weights, i);
  return judge;
}

static PonderModel *
open_model (PonderJob *job, GError **error)
{
  if (ponder_job_has (job, "model"))
    return ponder_model_open_input (job, "model", PONDER_2048_MODEL_KIND, PONDER_2048_MODEL_VERSION,
                                    error);

  PonderModel *model =
      ponder_model_open_best (job, PONDER_2048_MODEL_KIND, PONDER_2048_MODEL_VERSION, NULL, NULL);
  if (model == NULL)
    ponder_fail (error, PONDER_ERROR_USAGE,
                 _ ("The ntuple player needs a model, and the library has none. Give --model, or "
                    "train one with “ponder 2048 train”"));
  return model;
}

gboolean
ponder_2048_read_strategy (PonderJob *job, PonderResult *result, Ponder2048Knowledge *knowledge,
                           Ponder2048Strategy *strategy, GError **error)
{
  Ponder2048PlayerKind kind = ponder_job_choice (job, "player");
  gboolean is_timed = ponder_job_has (job, "think_ms");

  *strategy = (Ponder2048Strategy){ kind };
  if (kind == PONDER_2048_RANDOM_PLAYER)
    return TRUE;

  ponder_job_settle (job, "depth", "%d",
                     is_timed                     ? PONDER_2048_MAX_DEPTH
                     : kind == PONDER_2048_NTUPLE ? 1
                                                  : USUAL_DEPTH);
  strategy->depth = (guint) ponder_job_integer (job, "depth");
  strategy->cutoff = ponder_job_number (job, "cutoff");
  strategy->seconds = is_timed ? ponder_job_number (job, "think_ms") / 1000 : 0;
  if (kind != PONDER_2048_NTUPLE)
    {
      strategy->judge = make_heuristic_judge (job, knowledge);
      return TRUE;
    }

  strategy->judge.kind = PONDER_2048_BY_NETWORK;
  if ((knowledge->model = open_model (job, error)) == NULL
      || !ponder_2048_network_from_model (&strategy->judge.network, knowledge->model, error))
    return FALSE;
  ponder_write_string (&result->fields, "model", ponder_model_path (knowledge->model));
  return TRUE;
}

Ponder2048Placer
ponder_2048_read_placer (PonderJob *job, Ponder2048Knowledge *knowledge, Ponder2048PlacerKind kind)
{
  Ponder2048Placer placer = { kind,
                              { PONDER_2048_BY_COURSE_PLACER },
                              (guint) ponder_job_integer (job, "placer_depth") };

  if (kind != PONDER_2048_RANDOM_PLACER
      && ponder_job_choice (job, "placer_heuristic") == PONDER_2048_TUNED)
    placer.judge = make_tuned_judge (&knowledge->placers, ponder_2048_placer_terms);
  return placer;
}
