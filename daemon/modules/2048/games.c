#include "daemon/modules/2048/games.h"

#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/parallel.h"
#include "daemon/modules/2048/duel.h"

#define FIRST_ROOM 256

/* The shared counts are touched once in this many nodes, and not at each quick move. */
#define NODES_A_NOTICE 2048

/* What a thread has to itself, on cache lines of its own. */
typedef struct _Ponder2048Seat
{
  _Alignas(64) Ponder2048Player player;
  Ponder2048Searcher placer;
  guint64 notice_at;
  guint unnoticed_moves;
} Seat;

static Ponder2048Tile
place (const Ponder2048Placer *placer, Seat *seat, Ponder2048Packed board, PonderRandom *random)
{
  if (placer->kind == PONDER_2048_RANDOM_PLACER)
    return ponder_2048_draw_packed (board, random);
  return ponder_2048_duel_place (
      &seat->placer, board, placer->depth,
      placer->kind == PONDER_2048_CELL_PLACER ? ponder_2048_draw_rank (random) : 0);
}

/* Makes room in `block` for an item after the first `count`, by doubling. */
static gboolean
make_room (PonderMonitor *monitor, gpointer block_pointer, guint count, gsize size)
{
  gpointer *block = block_pointer;

  if (*block != NULL && (count < FIRST_ROOM || (count & (count - 1)) != 0))
    return TRUE;

  gpointer grown = ponder_memory_grow (monitor, *block, MAX (2 * count, FIRST_ROOM), size);
  *block = grown != NULL ? grown : *block;
  return grown != NULL;
}

static gboolean
record (Ponder2048Games *self, Ponder2048Game *game, gboolean is_followed,
        const Ponder2048Decision *decision, Ponder2048Tile tile)
{
  if (!self->keeps_histories && !is_followed)
    return TRUE;
  if (!make_room (self->monitor, &game->history, game->n_moves, sizeof *game->history)
      || (is_followed
          && !make_room (self->monitor, &self->first_values, game->n_moves,
                         sizeof decision->values)))
    return FALSE;
  game->history[game->n_moves] = (Ponder2048Turn){ (guint8) decision->move, tile };
  if (is_followed)
    memcpy (self->first_values[game->n_moves], decision->values, sizeof decision->values);
  return TRUE;
}

static void
give_notice (Ponder2048Games *self, Seat *seat, Ponder2048Packed board, guint score)
{
  self->total_moves += seat->unnoticed_moves;
  seat->unnoticed_moves = 0;
  seat->notice_at = seat->player.searcher.nodes + seat->placer.nodes + NODES_A_NOTICE;
  if (seat != self->seats)
    return;
  g_mutex_lock (&self->lock);
  self->live_board = board;
  self->live_score = score;
  g_mutex_unlock (&self->lock);
}

static void
play_game (gsize number, guint thread, gpointer data)
{
  Ponder2048Games *self = data;
  Seat *seat = &self->seats[thread];
  PonderRandom tiles = ponder_random_new (self->seed, 2 * number);
  PonderRandom whims = ponder_random_new (self->seed, 2 * number + 1);
  Ponder2048Game game = { self->start != NULL ? *self->start : ponder_2048_start (&tiles) };
  Ponder2048Packed board = ponder_2048_pack (&game.start);
  gboolean is_followed = self->follows_first && number == 0;
  guint64 nodes_before = seat->player.searcher.nodes;
  Ponder2048Decision decision;

  for (;;)
    {
      ponder_2048_player_decide (&seat->player, board, is_followed ? PONDER_2048_RATE_ALL : 0,
                                 &whims, &decision);
      if (decision.move == PONDER_2048_N_MOVES)
        break;

      Ponder2048Packed slid = decision.slides.boards[decision.move];
      Ponder2048Tile tile = place (&self->placer, seat, slid, &tiles);
      if (ponder_monitor_stopped (self->monitor)
          || !record (self, &game, is_followed, &decision, tile))
        break;
      board = ponder_2048_put (slid, tile);
      game.score += decision.slides.scores[decision.move];
      game.n_moves++;
      seat->unnoticed_moves++;
      if (seat->player.searcher.nodes + seat->placer.nodes >= seat->notice_at)
        give_notice (self, seat, board, game.score);
    }
  give_notice (self, seat, board, game.score);

  Ponder2048Board end = ponder_2048_unpack (board);
  Ponder2048Game *kept = &self->games[number];
  game.max_rank = ponder_2048_max_rank (&end);
  game.nodes = seat->player.searcher.nodes - nodes_before;
  memcpy (kept, &game, sizeof game);
  if (decision.move != PONDER_2048_N_MOVES)
    return;
  kept->is_over = TRUE;
  self->total_score += game.score;
  self->n_over++;
}

static void
measure (PonderMonitor *monitor, gpointer data)
{
  Ponder2048Games *self = data;
  guint n_over = self->n_over;

  ponder_monitor_metric (monitor, "moves", (double) self->total_moves);
  ponder_monitor_metric (monitor, "games", n_over);
  if (n_over > 0)
    ponder_monitor_metric (monitor, "mean_score", round ((double) self->total_score / n_over));
}

void
ponder_2048_games_play (Ponder2048Games *self, guint n_threads, PonderMonitor *monitor)
{
  guint n_seats = MIN (n_threads, self->n_games);
  ponder_autofree Seat *seats = ponder_new (monitor, Seat, n_seats);

  self->monitor = monitor;
  self->seats = seats;
  self->games = ponder_new (monitor, Ponder2048Game, self->n_games);
  if (seats == NULL || self->games == NULL)
    return;
  for (guint i = 0; i < n_seats; i++)
    {
      ponder_2048_player_init (&seats[i].player, self->strategy, monitor);
      ponder_2048_searcher_init (&seats[i].placer, &self->placer.judge, self->placer.depth,
                                 monitor);
    }

  /* Had there been no memory for a player, the monitor would have stopped. */
  ponder_parallel_run (&(PonderTasks){ self->n_games, play_game, measure, self }, n_seats, monitor);
  for (guint i = 0; i < n_seats; i++)
    {
      ponder_2048_player_clear (&seats[i].player);
      ponder_2048_searcher_clear (&seats[i].placer);
    }
}

Ponder2048Board
ponder_2048_games_peek (Ponder2048Games *self, guint *score)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  *score = self->live_score;
  return ponder_2048_unpack (self->live_board);
}

void
ponder_2048_games_clear (Ponder2048Games *self)
{
  for (guint i = 0; self->games != NULL && i < self->n_games; i++)
    ponder_memory_free (self->games[i].history);
  ponder_memory_free (self->games);
  ponder_memory_free (self->first_values);
}
