/* The four players behind one call, at a fixed depth or against the clock. */
#pragma once

#include "daemon/modules/2048/searcher.h"

typedef struct
{
  Ponder2048PlayerKind kind;
  Ponder2048Judge judge;
  guint depth;
  double cutoff;
  double seconds; /* a move, with `depth` as the most; or else 0 */
} Ponder2048Strategy;

typedef struct
{
  Ponder2048Move move; /* PONDER_2048_N_MOVES where there is none */
  guint depth;         /* of the search that chose it */
  Ponder2048Slides slides;
  double values[PONDER_2048_N_MOVES]; /* of the legal moves */
} Ponder2048Decision;

typedef enum
{
  PONDER_2048_RATE_ALL = 1 << 0, /* without it, minimax values only the move that it makes */
  PONDER_2048_DEEPEN = 1 << 1,   /* go depth by depth, so that a stop leaves a searched move */
} Ponder2048DecideFlags;

/* For one thread. */
typedef struct
{
  const Ponder2048Strategy *strategy;
  Ponder2048Searcher searcher;
  double lost;
} Ponder2048Player;

/* As ponder_2048_searcher_init(). `strategy` must outlive the player. */
gboolean ponder_2048_player_init (Ponder2048Player *self, const Ponder2048Strategy *strategy,
                                  PonderMonitor *monitor);
void ponder_2048_player_clear (Ponder2048Player *self);

/* Only the random player uses `random`. After a stop, the decision is that of a lesser depth. */
void ponder_2048_player_decide (Ponder2048Player *self, Ponder2048Packed board,
                                Ponder2048DecideFlags flags, PonderRandom *random,
                                Ponder2048Decision *decision);

/* The worth of a board with the player to move, as the last decision's search would find it with
 * `depth` moves to go. */
double ponder_2048_player_weigh (Ponder2048Player *self, Ponder2048Packed board, guint depth);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Ponder2048Player, ponder_2048_player_clear)
