/* Whole games of a player against a placer, shared among threads. */
#pragma once

#include "daemon/modules/2048/player.h"

typedef struct
{
  Ponder2048PlacerKind kind;
  Ponder2048Judge judge;
  guint depth;
} Ponder2048Placer;

typedef struct
{
  guint8 move;
  Ponder2048Tile tile;
} Ponder2048Turn;

typedef struct
{
  Ponder2048Board start;
  guint score, n_moves;
  guint max_rank;
  _Atomic gboolean is_over; /* until then, only the game's own thread may read the rest */
  guint64 nodes;            /* the player's */
  Ponder2048Turn *history;  /* where it is kept */
} Ponder2048Game;

typedef struct _Ponder2048Games Ponder2048Games;

/* Set the first group of members, and leave the rest zeros. */
struct _Ponder2048Games
{
  const Ponder2048Strategy *strategy;
  Ponder2048Placer placer;
  const Ponder2048Board *start; /* or NULL, for two random tiles */
  guint64 seed;
  guint n_games;
  gboolean keeps_histories;
  gboolean follows_first; /* keeps the first game's history, and its values */

  Ponder2048Game *games;
  double (*first_values)[PONDER_2048_N_MOVES]; /* for each turn */
  _Atomic guint n_over;
  _Atomic guint64 total_score, total_moves;

  /*< private >*/
  PonderMonitor *monitor;
  struct _Ponder2048Seat *seats;
  GMutex lock;
  Ponder2048Packed live_board;
  guint live_score;
};

/* Plays them, and reports `moves`, `games` and `mean_score`. A game's course depends only on the
 * seed and its number. After a stop some are not over, and `games` may be NULL. */
void ponder_2048_games_play (Ponder2048Games *self, guint n_threads, PonderMonitor *monitor);

/* How one of the games under way stands. From any thread. */
Ponder2048Board ponder_2048_games_peek (Ponder2048Games *self, guint *score);

void ponder_2048_games_clear (Ponder2048Games *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Ponder2048Games, ponder_2048_games_clear)
