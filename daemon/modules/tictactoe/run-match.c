/* `ponder tictactoe match`. */
#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/parallel.h"
#include "daemon/modules/tictactoe/actions.h"
#include "daemon/modules/tictactoe/match.h"

#define MOST_CELLS_FOR_ONE_MARK 16
#define MOST_GAMES_LISTED 50

typedef struct
{
  PonderTictactoeStatus ending; /* open for a game that was not played out */
  int n_moves;
  PonderCell *moves;
} Game;

typedef struct
{
  PonderMatch match;
  gsize n_games;
  Game *games;
  PonderEngine **engines; /* two a thread */
  _Atomic gsize tally[PONDER_TICTACTOE_DRAWN + 1];
  const Game *_Atomic latest;
} Tournament;

static void
play_game (gsize number, guint thread, gpointer data)
{
  Tournament *self = data;
  PonderCell moves[PONDER_TICTACTOE_MAX_CELLS];
  PonderTictactoe board =
      ponder_match_play (&self->match, number, self->engines + (gsize) 2 * thread, moves);
  Game game = { ponder_tictactoe_status (&board, NULL), board.n_marks };

  if (game.ending == PONDER_TICTACTOE_OPEN
      || (game.moves = ponder_new (self->match.monitor, PonderCell, (gsize) game.n_moves)) == NULL)
    return;
  memcpy (game.moves, moves, (gsize) game.n_moves * sizeof *moves);
  self->games[number] = game;
  self->tally[game.ending]++;
  self->latest = &self->games[number];
}

static void
measure (PonderMonitor *monitor, gpointer data)
{
  Tournament *self = data;
  gsize x_wins = self->tally[PONDER_TICTACTOE_X_WON], o_wins = self->tally[PONDER_TICTACTOE_O_WON];
  gsize draws = self->tally[PONDER_TICTACTOE_DRAWN];

  ponder_monitor_metric (monitor, "played", (double) (x_wins + o_wins + draws));
  ponder_monitor_metric (monitor, "x_wins", (double) x_wins);
  ponder_monitor_metric (monitor, "o_wins", (double) o_wins);
  ponder_monitor_metric (monitor, "draws", (double) draws);
}

static void
write_game (PonderWriter *writer, const Game *game)
{
  ponder_write_string (writer, "winner", ponder_tictactoe_status_name (game->ending));
  ponder_write_begin_array (writer, "moves");
  for (int i = 0; i < game->n_moves; i++)
    ponder_write_cell (writer, NULL, game->moves[i]);
  ponder_write_end (writer);
}

static void
write_view (PonderWriter *view, gpointer data)
{
  const Game *game = ((Tournament *) data)->latest;

  if (game != NULL)
    write_game (view, game);
}

static void
report_tally (PonderResult *result, const char *key, const char *label, gsize count)
{
  ponder_write_integer (&result->fields, key, (gint64) count);
  g_string_append_printf (result->text, "%s: %zu\n", label, count);
}

static void
report (PonderResult *result, Tournament *self)
{
  static const char *const endings[] = { NULL, "X wins", "O wins", "a draw" };

  report_tally (result, "x_wins", "X wins", self->tally[PONDER_TICTACTOE_X_WON]);
  report_tally (result, "o_wins", "O wins", self->tally[PONDER_TICTACTOE_O_WON]);
  report_tally (result, "draws", "Draws", self->tally[PONDER_TICTACTOE_DRAWN]);
  ponder_write_begin_array (&result->fields, "games");
  for (gsize i = 0; i < self->n_games; i++)
    {
      const Game *game = &self->games[i];

      if (game->ending == PONDER_TICTACTOE_OPEN)
        continue;
      ponder_write_begin_object (&result->fields, NULL);
      write_game (&result->fields, game);
      ponder_write_end (&result->fields);
      if (self->n_games <= MOST_GAMES_LISTED)
        g_string_append_printf (result->text, "Game %zu, from %d,%d: %s at mark %d\n", i + 1,
                                game->moves[0].row, game->moves[0].column, endings[game->ending],
                                game->n_moves);
    }
  ponder_write_end (&result->fields);
}

static gboolean
set_up (PonderJob *job, PonderMatch *match, GError **error)
{
  if (!ponder_tictactoe_open (job, &match->start, error))
    return FALSE;
  for (int side = 0; side < 2; side++)
    {
      PonderTictactoePlayer *player = &match->players[side];

      if (!ponder_tictactoe_parse_player (player, ponder_job_text (job, side == 0 ? "x" : "o"),
                                          error))
        return FALSE;
      if (player->algorithm == PONDER_TICTACTOE_ALPHA_BETA
          || player->algorithm == PONDER_TICTACTOE_MINIMAX)
        ponder_tictactoe_warn_if_endless (job, &match->start, player->depth);
    }
  if (ponder_job_has (job, "think_ms") && match->players[0].algorithm != PONDER_TICTACTOE_ENGINE
      && match->players[1].algorithm != PONDER_TICTACTOE_ENGINE)
    ponder_job_warn (job, _ ("--think-ms is ignored, since neither player is the engine"));

  ponder_job_settle (job, "opening",
                     ponder_tictactoe_n_empty (&match->start) > MOST_CELLS_FOR_ONE_MARK ? "2"
                                                                                        : "1");
  match->opening = (int) ponder_job_integer (job, "opening");
  match->think_seconds = (double) ponder_job_integer (job, "think_ms") / 1000;
  match->seed = (guint64) ponder_job_integer (job, "seed");
  match->monitor = ponder_job_monitor (job);
  return TRUE;
}

gboolean
ponder_tictactoe_run_match (PonderJob *job, PonderResult *result, GError **error)
{
  Tournament self = { .n_games = (gsize) ponder_job_integer (job, "games") };
  gsize n_engines = (gsize) 2 * ponder_job_threads (job);

  if (!set_up (job, &self.match, error))
    return FALSE;

  self.games = g_new0 (Game, self.n_games);
  self.engines = g_new0 (PonderEngine *, n_engines);
  ponder_job_set_view (job, write_view, &self);
  ponder_parallel_run (&(PonderTasks){ self.n_games, play_game, measure, &self },
                       ponder_job_threads (job), self.match.monitor);
  ponder_job_set_view (job, NULL, NULL);
  report (result, &self);

  for (gsize i = 0; i < n_engines; i++)
    g_clear_pointer (&self.engines[i], ponder_engine_free);
  for (gsize i = 0; i < self.n_games; i++)
    ponder_memory_free (self.games[i].moves);
  g_free (self.engines);
  g_free (self.games);
  return TRUE;
}
