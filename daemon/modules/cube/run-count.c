#include "daemon/modules/cube/run-count.h"

#include "common/base/numbers.h"
#include "common/base/words.h"
#include "daemon/modules/cube/ball.h"

#define COUNT_WIDTH 15

static void
report_count (PonderResult *result, guint depth, guint64 count)
{
  ponder_write_integer (&result->fields, NULL, (gint64) count);
  g_string_append_printf (result->text, "%8u", depth);
  ponder_append_padded (result->text, ponder_number_grouped ((gint64) count).text, COUNT_WIDTH);
  g_string_append_c (result->text, '\n');
}

gboolean
ponder_cube_run_count (PonderJob *job, PonderResult *result, GError **error)
{
  PonderMonitor *monitor = ponder_job_monitor (job);
  int size = (int) ponder_job_integer (job, "size");
  PonderCubeMetric metric = ponder_job_choice (job, "metric");
  g_autoptr (PonderCubeSpace) space =
      ponder_cube_space_new (size, metric, PONDER_CUBE_MANHATTAN, monitor);
  g_auto (PonderCubeBall) ball = { 0 };
  gboolean goes_on = ponder_cube_ball_init (&ball, space, monitor);
  guint64 total = 1, count;

  if (!ponder_twists_are_complete (size, metric))
    ponder_job_warn (job, _ ("Above size %d only single layers are turned, and no wider blocks"),
                     PONDER_TWISTS_MAX_BLOCK_SIZE);

  g_string_append_printf (result->text, "Distance%*s\n", COUNT_WIDTH, "States");
  ponder_write_begin_array (&result->fields, "counts");
  report_count (result, 0, 1);
  while (goes_on && ball.radius < ponder_job_integer (job, "depth")
         && (goes_on = ponder_cube_ball_widen (&ball, TRUE, monitor, &count)))
    {
      report_count (result, ball.radius, count);
      total += count;
    }
  ponder_write_end (&result->fields);

  ponder_write_integer (&result->fields, "states", (gint64) total);
  ponder_write_boolean (&result->fields, "complete", goes_on);
  g_string_append_printf (result->text, "%8s%*s\n", goes_on ? "In all" : "So far", COUNT_WIDTH,
                          ponder_number_grouped ((gint64) total).text);
  return TRUE;
}
