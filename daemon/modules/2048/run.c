#include "daemon/modules/2048/run.h"

#include "common/problems/2048/format.h"
#include "daemon/modules/2048/options.h"

void
ponder_2048_report_count (PonderResult *result, const char *key, const char *label, guint64 count)
{
  ponder_write_integer (&result->fields, key, (gint64) count);
  g_string_append_printf (result->text, "%s: %s\n", label,
                          ponder_number_grouped ((gint64) count).text);
}

static gboolean
run_apply (PonderJob *job, PonderResult *result, GError **error)
{
  Ponder2048Board board;

  if (!ponder_2048_open_board (job, &board, error))
    return FALSE;
  if (!ponder_job_has (job, "move"))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("2048 apply needs --move: left, right, up or down"));

  Ponder2048Slide slide = ponder_2048_slide (&board, ponder_job_choice (job, "move"));
  ponder_2048_write_rows (&result->fields, "board", &slide.board);
  ponder_2048_show (&slide.board, "", result->text);
  ponder_2048_report_count (result, "score", "Score", slide.score);
  ponder_write_boolean (&result->fields, "moved", slide.moved);
  g_string_append_printf (result->text, "Moved: %s\n", slide.moved ? "yes" : "no");

  GString *output = ponder_result_begin_output (result, "board.txt");
  if (output != NULL)
    ponder_2048_show (&slide.board, "", output);
  return TRUE;
}

const PonderRunner ponder_2048_runners[] = {
  { "apply", run_apply },
  { "move", ponder_2048_run_move },
  { "place", ponder_2048_run_place },
  { "play", ponder_2048_run_play },
  { "train", ponder_2048_run_train },
  { 0 },
};
