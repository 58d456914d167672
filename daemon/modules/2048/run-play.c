/* `ponder 2048 play`. */
#include "common/problems/2048/format.h"
#include "daemon/modules/2048/duel.h"
#include "daemon/modules/2048/options.h"
#include "daemon/modules/2048/run.h"
#include "daemon/modules/2048/tally.h"

#define MOST_RECORDED 10000
#define MOST_LISTED 20
#define VALUE_DIGITS 9

static void
write_view (PonderWriter *view, gpointer data)
{
  Ponder2048Games *games = data;
  Ponder2048Tally tally = ponder_2048_tally (games);
  guint score;
  Ponder2048Board board = ponder_2048_games_peek (games, &score);

  ponder_2048_write_rows (view, "board", &board);
  ponder_write_integer (view, "score", score);
  ponder_write_number (view, "mean_score", tally.mean);
  ponder_2048_tally_write (&tally, games, view);
}

static PonderWriter *
begin_step (PonderJob *job, const char *kind, const Ponder2048Board *board, guint n_moves,
            guint score)
{
  PonderWriter *step = ponder_job_begin_step (job, kind);

  ponder_2048_write_rows (step, "board", board);
  ponder_write_integer (step, "moves", n_moves);
  ponder_write_integer (step, "score", score);
  return step;
}

static void
write_values (PonderWriter *step, const Ponder2048Board *board, const double *values)
{
  ponder_write_begin_array (step, "values");
  for (Ponder2048Move move = 0; move < PONDER_2048_N_MOVES; move++)
    if (ponder_2048_slide (board, move).moved && !ponder_2048_is_lost (values[move]))
      ponder_write_rounded (step, NULL, values[move], VALUE_DIGITS);
    else
      ponder_write_null (step, NULL);
  ponder_write_end (step);
}

static void
trace_first_game (PonderJob *job, const Ponder2048Games *games)
{
  const Ponder2048Game *game = games->games;
  Ponder2048Board board = game->start;
  guint score = 0;

  begin_step (job, "start", &board, 0, 0);
  ponder_job_end_step (job);
  for (guint i = 0; i < game->n_moves && ponder_job_is_tracing (job); i++)
    {
      Ponder2048Turn turn = game->history[i];
      Ponder2048Slide slide = ponder_2048_slide (&board, turn.move);
      slide.board.ranks[turn.tile.cell] = turn.tile.rank;
      score += slide.score;

      PonderWriter *step = begin_step (job, "turn", &slide.board, i + 1, score);
      ponder_write_string (step, "move", ponder_2048_move_name (turn.move));
      ponder_write_integer (step, "gained", slide.score);
      ponder_write_cell (step, "cell", ponder_2048_cell (turn.tile.cell));
      ponder_write_integer (step, "tile", ponder_2048_value (turn.tile.rank));
      if (games->strategy->kind != PONDER_2048_RANDOM_PLAYER)
        write_values (step, &board, games->first_values[i]);
      ponder_job_end_step (job);
      board = slide.board;
    }
  if (game->is_over && ponder_job_is_tracing (job))
    {
      begin_step (job, "end", &board, game->n_moves, score);
      ponder_job_end_step (job);
    }
}

static void
write_history (PonderWriter *fields, const Ponder2048Game *game)
{
  ponder_2048_write_rows (fields, "start", &game->start);
  ponder_write_begin_array (fields, "history");
  for (guint i = 0; i < game->n_moves; i++)
    {
      Ponder2048Turn turn = game->history[i];
      ponder_write_begin_array (fields, NULL);
      ponder_write_string (fields, NULL, ponder_2048_move_name (turn.move));
      ponder_write_integer (fields, NULL, ponder_2048_cell (turn.tile.cell).row);
      ponder_write_integer (fields, NULL, ponder_2048_cell (turn.tile.cell).column);
      ponder_write_integer (fields, NULL, ponder_2048_value (turn.tile.rank));
      ponder_write_end (fields);
    }
  ponder_write_end (fields);
}

static void
report_games (PonderResult *result, const Ponder2048Games *games, gboolean lists)
{
  if (lists)
    g_string_append (result->text, "Game      Score  Largest   Moves\n");
  ponder_write_begin_array (&result->fields, "games");
  for (guint i = 0; i < games->n_games; i++)
    {
      const Ponder2048Game *game = &games->games[i];
      if (!game->is_over)
        continue;
      ponder_write_begin_object (&result->fields, NULL);
      ponder_write_integer (&result->fields, "score", game->score);
      ponder_write_integer (&result->fields, "max_tile", ponder_2048_value (game->max_rank));
      ponder_write_integer (&result->fields, "moves", game->n_moves);
      if (games->keeps_histories)
        write_history (&result->fields, game);
      ponder_write_end (&result->fields);
      if (lists)
        g_string_append_printf (
            result->text, "%4u %10s %8u %7s\n", i + 1, ponder_number_grouped (game->score).text,
            ponder_2048_value (game->max_rank), ponder_number_grouped (game->n_moves).text);
    }
  ponder_write_end (&result->fields);
}

static void
report_scores (PonderResult *result, const Ponder2048Games *games, const Ponder2048Tally *tally)
{
  double median = ponder_2048_tally_median (games);

  ponder_write_number (&result->fields, "mean_score", tally->mean);
  ponder_write_number (&result->fields, "standard_error", tally->error);
  ponder_write_number (&result->fields, "median_score", median);
  ponder_2048_tally_write (tally, games, &result->fields);
  if (tally->n_games == 0)
    return;

  ponder_write_number (&result->fields, "win_rate",
                       (double) tally->reached[PONDER_2048_WINNING_RANK] / tally->n_games);
  g_string_append_printf (result->text, "Mean score: %s",
                          ponder_number_grouped (llround (tally->mean)).text);
  if (tally->n_games > 1)
    g_string_append_printf (result->text, " ± %s",
                            ponder_number_grouped (llround (tally->error)).text);
  g_string_append_printf (result->text, "\nMedian score: %s\n",
                          ponder_number_grouped (llround (median)).text);
  ponder_2048_report_count (result, "best_score", "Best score", tally->best);

  /* From the largest tile that every game made. */
  for (guint rank = 1; rank < PONDER_2048_TOP_RANK && tally->reached[rank] > 0; rank++)
    if (tally->reached[rank + 1] < tally->n_games)
      g_string_append_printf (
          result->text, "Reached %u: %s%%\n", ponder_2048_value (rank),
          ponder_number_rounded (100.0 * tally->reached[rank] / tally->n_games, 4).text);
}

static void
report (PonderResult *result, const Ponder2048Games *games)
{
  Ponder2048Tally tally = ponder_2048_tally (games);

  /* Histories take a while to write out, also after a cancel. */
  ponder_model_begin_saving ();
  report_games (result, games, tally.n_games > 0 && tally.n_games <= MOST_LISTED);
  ponder_write_boolean (&result->fields, "complete", tally.n_games == games->n_games);
  ponder_2048_report_count (result, "played", "Games", tally.n_games);
  report_scores (result, games, &tally);
  ponder_2048_report_count (result, "moves", "Moves", tally.moves);
  ponder_2048_report_count (result, "nodes", "Nodes", tally.nodes);
  ponder_model_end_saving ();
}

gboolean
ponder_2048_run_play (PonderJob *job, PonderResult *result, GError **error)
{
  g_auto (Ponder2048Knowledge) knowledge = { 0 };
  gboolean has_start = ponder_job_has (job, "file") || ponder_job_has (job, "board");
  Ponder2048Strategy strategy;
  Ponder2048Board start;
  g_auto (Ponder2048Games) games = { &strategy,
                                     .start = has_start ? &start : NULL,
                                     .seed = (guint64) ponder_job_integer (job, "seed"),
                                     .n_games = (guint) ponder_job_integer (job, "games"),
                                     .keeps_histories = ponder_job_flag (job, "record"),
                                     .follows_first = ponder_job_is_tracing (job) };

  if (games.keeps_histories && games.n_games > MOST_RECORDED)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("--record takes at most %s games"),
                        ponder_number_grouped (MOST_RECORDED).text);
  if ((has_start && !ponder_2048_open_board (job, &start, error))
      || !ponder_2048_read_strategy (job, result, &knowledge, &strategy, error))
    return FALSE;
  games.placer = ponder_2048_read_placer (job, &knowledge, ponder_job_choice (job, "placer"));

  ponder_job_set_view (job, write_view, &games);
  ponder_2048_games_play (&games, ponder_job_threads (job), ponder_job_monitor (job));
  ponder_job_set_view (job, NULL, NULL);
  if (games.games == NULL)
    {
      ponder_result_say_stopped (result);
      return TRUE;
    }
  if (games.follows_first)
    trace_first_game (job, &games);
  report (result, &games);
  return TRUE;
}
