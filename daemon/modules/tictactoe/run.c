/* The actions of `ponder tictactoe`: `status` and `solve`, and what all of them share. */
#include "common/base/words.h"
#include "common/problems/tictactoe/drawing.h"
#include "common/problems/tictactoe/file.h"
#include "daemon/modules/tictactoe/actions.h"
#include "daemon/modules/tictactoe/prover.h"

#define MOST_EMPTY_TO_THE_END 20

gboolean
ponder_tictactoe_open (PonderJob *job, PonderTictactoe *board, GError **error)
{
  JsonObject *params = ponder_job_params (job);
  gboolean has_file = ponder_json_member (params, "file") != NULL;
  PonderReader *reader = has_file ? ponder_job_open (job, "file", error) : NULL;

  if ((has_file && reader == NULL) || !ponder_tictactoe_from_params (board, params, reader, error))
    return FALSE;
  ponder_job_settle (job, "size", "%dx%d", board->rows, board->columns);
  ponder_job_settle (job, "win", "%d", board->win);
  if (board->win > MAX (board->rows, board->columns))
    ponder_job_warn (job, _ ("%d in a row do not fit on a board of %dx%d, so nobody can win"),
                     board->win, board->rows, board->columns);
  return TRUE;
}

void
ponder_tictactoe_warn_if_endless (PonderJob *job, const PonderTictactoe *board, int depth)
{
  if (depth == 0 && ponder_tictactoe_n_empty (board) > MOST_EMPTY_TO_THE_END)
    ponder_job_warn (job,
                     _ ("With %d empty cells, a search to the end may never finish. Give a depth"),
                     ponder_tictactoe_n_empty (board));
}

void
ponder_tictactoe_report_cells (PonderResult *result, const char *key, const char *label,
                               const PonderCell *cells, int n_cells)
{
  ponder_write_begin_array (&result->fields, key);
  for (int i = 0; i < n_cells; i++)
    {
      g_autofree char *word = g_strdup_printf ("%d,%d", cells[i].row, cells[i].column);

      ponder_write_cell (&result->fields, NULL, cells[i]);
      if (i == 0)
        g_string_append_printf (result->text, "%s:", label);
      ponder_append_wrapped (result->text, word);
    }
  ponder_write_end (&result->fields);
  if (n_cells > 0)
    g_string_append_c (result->text, '\n');
}

static void
report_word (PonderResult *result, const char *key, const char *label, const char *word)
{
  ponder_write_string (&result->fields, key, word);
  if (word != NULL)
    g_string_append_printf (result->text, "%s: %s\n", label, word);
}

static gboolean
run_status (PonderJob *job, PonderResult *result, GError **error)
{
  PonderTictactoe board;
  PonderTictactoeLine line;

  if (!ponder_tictactoe_open (job, &board, error))
    return FALSE;

  PonderTictactoeStatus status = ponder_tictactoe_status (&board, &line);
  char turn[] = { ponder_mark_letter (ponder_tictactoe_turn (&board)), '\0' };

  report_word (result, "status", "Status", ponder_tictactoe_status_name (status));
  report_word (result, "turn", "Turn", status == PONDER_TICTACTOE_OPEN ? turn : NULL);
  ponder_tictactoe_report_cells (result, "line", "Line", line.cells, line.length);
  ponder_tictactoe_draw_text (&board, PONDER_NO_CELL, g_string_append_c (result->text, '\n'));
  return TRUE;
}

static PonderTictactoeStatus
ending_of (const PonderTictactoe *board, const PonderProof *proof)
{
  PonderMark turn = ponder_tictactoe_turn (board);

  if (proof->value == 0)
    return PONDER_TICTACTOE_DRAWN;
  return (PonderTictactoeStatus) (proof->value > 0 ? turn : ponder_mark_other (turn));
}

static void
report_proof (PonderResult *result, PonderTictactoeStatus ending, PonderCell move)
{
  ponder_write_boolean (&result->fields, "solved", TRUE);
  report_word (result, "winner", "Winner", ponder_tictactoe_status_name (ending));
  if (ponder_cell_equal (move, PONDER_NO_CELL))
    ponder_write_null (&result->fields, "move");
  else
    {
      ponder_write_cell (&result->fields, "move", move);
      g_string_append_printf (result->text, "Move: %d,%d\n", move.row, move.column);
    }
}

static gboolean
run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  PonderTictactoe board;
  PonderProof proof = { .move = PONDER_NO_CELL };

  if (!ponder_tictactoe_open (job, &board, error))
    return FALSE;

  PonderTictactoeStatus status = ponder_tictactoe_status (&board, NULL);
  gboolean is_open = status == PONDER_TICTACTOE_OPEN;
  PonderOutcome outcome =
      is_open ? ponder_tictactoe_prove (&board, ponder_job_monitor (job), &proof) : PONDER_SOLVED;

  if (outcome == PONDER_SOLVED)
    report_proof (result, is_open ? ending_of (&board, &proof) : status, proof.move);
  else if (outcome == PONDER_STOPPED)
    ponder_result_say_stopped (result);
  else
    ponder_result_say_no (result, FALSE,
                          N_ ("Not proved: no forced win was found, and the board is too large to "
                              "search in full"));
  ponder_write_integer (&result->fields, "nodes", (gint64) proof.nodes);
  g_string_append_printf (result->text, "Nodes: %" G_GUINT64_FORMAT "\n", proof.nodes);
  return TRUE;
}

const PonderRunner ponder_tictactoe_runners[] = {
  { "move", ponder_tictactoe_run_move },
  { "status", run_status },
  { "solve", run_solve },
  { "match", ponder_tictactoe_run_match },
  { 0 },
};
