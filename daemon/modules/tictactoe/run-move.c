/* `ponder tictactoe move`. */
#include "common/base/words.h"
#include "common/problems/tictactoe/drawing.h"
#include "common/problems/tictactoe/players.h"
#include "daemon/job/game-steps.h"
#include "daemon/modules/tictactoe/actions.h"
#include "daemon/modules/tictactoe/engine.h"
#include "daemon/modules/tictactoe/textbook.h"

#define DEFAULT_THINK_MS 1000

typedef struct
{
  PonderCell line[MAX (PONDER_ENGINE_MAX_LINE, PONDER_MINIMAX_MAX_LINE)];
  int line_length; /* 0 for a search that was stopped before it had a move */
  double value;
  gboolean proved;
  int depth;
  guint64 nodes;
  double values[PONDER_TICTACTOE_MAX_CELLS]; /* row by row; NAN where there is none */
} Answer;

static PonderCell
cell_at (const PonderTictactoe *board, int index)
{
  return (PonderCell){ index / board->columns, index % board->columns };
}

static gboolean
is_empty (const PonderTictactoe *board, int index)
{
  return ponder_tictactoe_at (board, cell_at (board, index)) == PONDER_MARK_NONE;
}

static void
ask_textbook (PonderJob *job, PonderResult *result, const PonderTictactoe *board, Answer *answer)
{
  g_autoptr (PonderTextbook) textbook = ponder_textbook_new (board);
  gboolean prunes = ponder_job_choice (job, "algorithm") == PONDER_TICTACTOE_ALPHA_BETA;
  int depth = (int) ponder_job_integer (job, "depth");
  PonderMinimax search = ponder_textbook_search (textbook, ponder_job_pruning (job, prunes), depth);

  ponder_tictactoe_warn_if_endless (job, board, depth);
  answer->proved = ponder_job_search_game (job, &search, ponder_textbook_name_node) == PONDER_SOLVED
                   && (ponder_tictactoe_marks_to_end (search.value) > 0
                       || !ponder_textbook_has_estimated (textbook));
  answer->value = search.value;
  answer->depth = (int) search.depth;
  answer->nodes = search.nodes;
  for (guint i = 0; i < search.line.length; i++)
    answer->line[answer->line_length++] = ponder_textbook_cell (search.line.moves[i]);
  ponder_write_integer (&result->fields, "cutoffs", (gint64) search.cutoffs);

  for (int i = 0; ponder_job_flag (job, "values") && i < board->rows * board->columns; i++)
    if (is_empty (board, i))
      answer->values[i] = ponder_textbook_rate (textbook, &search, cell_at (board, i));
}

/* The engine has a scale of its own for wins. */
static double
rescale (int value)
{
  if (ABS (value) <= PONDER_ENGINE_MAX_ESTIMATE)
    return value;
  return value + (value > 0 ? 1 : -1) * (PONDER_TICTACTOE_WIN - PONDER_ENGINE_WIN);
}

static void
ask_engine (PonderJob *job, const PonderTictactoe *board, Answer *answer)
{
  g_autoptr (PonderEngine) engine = ponder_engine_new (ponder_job_monitor (job), TRUE);
  PonderEngineRating ratings[PONDER_TICTACTOE_MAX_CELLS];
  PonderEngineChoice choice;
  gboolean rates = ponder_job_flag (job, "values");

  if (!ponder_job_has (job, "depth"))
    ponder_job_settle (job, "think_ms", "%d", DEFAULT_THINK_MS);
  if (engine == NULL)
    return;

  PonderEngineLimits limits = {
    .depth = (int) MIN (ponder_job_integer (job, "depth"), PONDER_ENGINE_MAX_DEPTH),
    .seconds = (double) ponder_job_integer (job, "think_ms") / 1000,
  };
  if (rates)
    ponder_engine_rate (engine, board, limits, &choice, ratings);
  else
    ponder_engine_choose (engine, board, limits, &choice);

  answer->value = rescale (choice.value);
  answer->proved = choice.proved;
  answer->depth = choice.depth;
  answer->nodes = choice.nodes;
  answer->line_length = choice.line_length;
  memcpy (answer->line, choice.line, (gsize) choice.line_length * sizeof *choice.line);
  for (int i = 0; rates && i < board->rows * board->columns; i++)
    if (is_empty (board, i))
      answer->values[i] = rescale (ratings[i].value);
}

static void
report_move (PonderResult *result, const Answer *answer)
{
  const char *outcome = !answer->proved      ? NULL
                        : answer->value == 0 ? "draw"
                        : answer->value > 0  ? "win"
                                             : "loss";
  int marks = ponder_tictactoe_marks_to_end (answer->value);

  ponder_write_cell (&result->fields, "move", answer->line[0]);
  ponder_write_number (&result->fields, "value", answer->value);
  ponder_write_string (&result->fields, "outcome", outcome);
  g_string_append_printf (result->text, "Move: %d,%d\nValue: %s (", answer->line[0].row,
                          answer->line[0].column, ponder_number (answer->value).text);
  g_string_append_printf (result->text, answer->proved ? "a proved %s" : "an estimate%s",
                          answer->proved ? outcome : "");
  if (answer->proved && marks > 0)
    g_string_append_printf (result->text, " in %d %s", marks, marks == 1 ? "mark" : "marks");
  g_string_append (result->text, ")\n");
}

/* A cell of the table of values: a mark, a number, or such as "W3" for a win in 3. */
static PonderDigits
abbreviate (PonderMark mark, double value)
{
  return isnan (value) ? (PonderDigits){ { ponder_mark_letter (mark) } }
                       : ponder_tictactoe_abbreviate_value (value);
}

static void
report_values (PonderResult *result, const PonderTictactoe *board, const double *values)
{
  int n_cells = board->rows * board->columns, width = 1;

  ponder_write_begin_array (&result->fields, "values");
  for (int i = 0; i < n_cells; i += board->columns)
    ponder_write_numbers (&result->fields, NULL, values + i, (gsize) board->columns);
  ponder_write_end (&result->fields);

  g_string_append (result->text, "\nValues (W3 is a win in 3 marks, and L4 a loss in 4):\n");
  for (int i = 0; i < n_cells; i++)
    width = MAX (width, (int) strlen (abbreviate (PONDER_MARK_NONE, values[i]).text));
  for (int i = 0; i < n_cells; i++)
    {
      ponder_append_padded (
          result->text,
          abbreviate (ponder_tictactoe_at (board, cell_at (board, i)), values[i]).text, width + 1);
      if ((i + 1) % board->columns == 0)
        g_string_append_c (result->text, '\n');
    }
}

static void
report (PonderResult *result, PonderTictactoe board, const Answer *answer)
{
  if (answer->line_length > 0)
    report_move (result, answer);
  else
    {
      ponder_write_null (&result->fields, "move");
      g_string_append (result->text, "Stopped before any move had been searched in full\n");
    }
  ponder_write_boolean (&result->fields, "proved", answer->proved);
  ponder_write_integer (&result->fields, "depth", answer->depth);
  ponder_write_integer (&result->fields, "nodes", (gint64) answer->nodes);
  g_string_append_printf (result->text, "Depth: %d\nNodes: %" G_GUINT64_FORMAT "\n", answer->depth,
                          answer->nodes);
  ponder_tictactoe_report_cells (result, "line", "Line", answer->line, answer->line_length);
  if (answer->line_length > 0)
    {
      ponder_tictactoe_play (&board, answer->line[0]);
      ponder_tictactoe_draw_text (&board, answer->line[0], g_string_append_c (result->text, '\n'));
    }
}

gboolean
ponder_tictactoe_run_move (PonderJob *job, PonderResult *result, GError **error)
{
  PonderTictactoe board;
  Answer answer = { 0 };

  if (!ponder_tictactoe_open (job, &board, error))
    return FALSE;

  PonderTictactoeStatus status = ponder_tictactoe_status (&board, NULL);
  if (status == PONDER_TICTACTOE_DRAWN)
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("There is no move: the board is full, and the game is a draw"));
  if (status != PONDER_TICTACTOE_OPEN)
    return ponder_fail (error, PONDER_ERROR_INPUT, _ ("There is no move: %s has already won"),
                        ponder_tictactoe_status_name (status));

  for (guint i = 0; i < G_N_ELEMENTS (answer.values); i++)
    answer.values[i] = NAN;
  if (ponder_job_choice (job, "algorithm") == PONDER_TICTACTOE_ENGINE)
    ask_engine (job, &board, &answer);
  else
    ask_textbook (job, result, &board, &answer);
  report (result, board, &answer);
  if (ponder_job_flag (job, "values"))
    report_values (result, &board, answer.values);
  return TRUE;
}
