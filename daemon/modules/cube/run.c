/* The actions of `ponder cube`. */
#include "daemon/modules/cube/run.h"

#include "common/problems/cube/check.h"
#include "common/problems/cube/file.h"
#include "common/problems/cube/notation.h"
#include "common/problems/cube/unfolding.h"
#include "daemon/modules/cube/run-count.h"
#include "daemon/modules/cube/run-learning.h"
#include "daemon/modules/cube/scramble.h"

PonderCube *
ponder_cube_open_facelets (PonderJob *job, GError **error)
{
  g_autoptr (PonderCube) cube = ponder_cube_parse ((int) ponder_job_integer (job, "size"),
                                                   ponder_job_text (job, "facelets"), -1, error);

  return cube != NULL && ponder_cube_check (cube, NULL, error) ? g_steal_pointer (&cube) : NULL;
}

/* Makes the moves, and reports them and the cube that they leave. */
static void
report_moves (PonderJob *job, PonderResult *result, PonderCube *cube, const GArray *moves)
{
  for (guint i = 0; i < moves->len; i++)
    {
      if (ponder_monitor_stopped (ponder_job_monitor (job)))
        return;
      ponder_cube_turn (cube, ponder_cube_moves_get (moves, i));
    }

  g_autofree char *facelets = ponder_cube_write (cube);
  g_autofree char *written =
      ponder_cube_moves_write (cube->size, moves, ponder_job_choice (job, "notation"));
  GString *output = ponder_result_begin_output (result, "cube.txt");

  ponder_write_string (&result->fields, "moves", written);
  ponder_write_string (&result->fields, "facelets", facelets);
  ponder_write_boolean (&result->fields, "is_solved", ponder_cube_is_solved (cube));
  g_string_append_printf (result->text, "Moves: %s\nFacelets: %s\n\n", written, facelets);
  ponder_cube_append_net (cube, result->text);
  if (output != NULL)
    g_string_append_printf (output, "%s\n", facelets);
}

static gboolean
run_apply (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderCube) cube =
      ponder_job_has (job, "facelets")
          ? ponder_cube_open_facelets (job, error)
          : ponder_cube_parse_scramble ((int) ponder_job_integer (job, "size"), "", 0, NULL, error);
  if (cube == NULL)
    return FALSE;

  g_autoptr (GArray) moves =
      ponder_cube_moves_parse (cube->size, ponder_job_text (job, "moves"), -1, NULL, error);
  if (moves == NULL)
    return FALSE;
  ponder_job_settle (job, "size", "%d", cube->size);
  report_moves (job, result, cube, moves);
  return TRUE;
}

static gboolean
run_scramble (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderCube) cube = ponder_cube_new ((int) ponder_job_integer (job, "size"));
  PonderRandom random = ponder_random_new ((guint64) ponder_job_integer (job, "seed"), 0);
  PonderCubeMetric metric = ponder_job_choice (job, "metric");
  g_autoptr (GArray) moves =
      ponder_job_has (job, "depth")
          ? ponder_cube_random_moves (cube->size, metric, (int) ponder_job_integer (job, "depth"),
                                      &random)
          : ponder_cube_mix (cube->size, metric, &random, ponder_job_monitor (job));

  if (moves != NULL)
    report_moves (job, result, cube, moves);
  return TRUE;
}

const PonderRunner ponder_cube_runners[] = {
  { "solve", ponder_cube_run_solve },
  { "apply", run_apply },
  { "scramble", run_scramble },
  { "count", ponder_cube_run_count },
  { "dataset", ponder_cube_run_dataset },
  { "train", ponder_cube_run_train },
  { "evolve", ponder_cube_run_evolve },
  { "evaluate", ponder_cube_run_evaluate },
  { "suggest", ponder_cube_run_suggest },
  { "check", ponder_cube_run_check },
  { 0 },
};
