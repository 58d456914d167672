/* The strong player: a selective alpha-beta search for any board and any length of line, at its
 * best on five in a row. docs/gomoku.md gives the method. */
#pragma once

#include "common/problems/tictactoe/board.h"
#include "daemon/algorithms/monitor.h"

/* A win whose last mark is the n-th from now is worth PONDER_ENGINE_WIN - n, and such a loss the
 * negative of that. A draw is 0, and no estimate is larger in size than PONDER_ENGINE_MAX_ESTIMATE.
 */
#define PONDER_ENGINE_WIN 30000
#define PONDER_ENGINE_MAX_ESTIMATE 10000
#define PONDER_ENGINE_MAX_DEPTH 64
#define PONDER_ENGINE_MAX_LINE 128

typedef struct _PonderEngine PonderEngine;

/* A search ends at the first of these that it meets, or once it has a proof. Zero is no limit.
 * Without `seconds`, the same calls on a new engine give the same answers. */
typedef struct
{
  int depth;
  guint64 nodes;
  double seconds;
} PonderEngineLimits;

typedef struct
{
  PonderCell move;
  int value;       /* for the side to move */
  gboolean proved; /* the value's win, loss or draw is certain */
  int depth;
  guint64 nodes;
  PonderCell line[PONDER_ENGINE_MAX_LINE]; /* the play that it expects, from `move` on */
  int line_length;
} PonderEngineChoice;

/* What a mark on one cell is worth to the side to move. */
typedef struct
{
  int value;
  gboolean proved;
} PonderEngineRating;

/* An engine serves one thread, and any boards in turn; it carries what it has learnt from one move
 * of a game to the next. NULL if the monitor's memory has no room for it.
 *
 * Where `reports`, it ticks the monitor and gives it the metrics "nodes", "depth" and "value". Else
 * it only heeds the monitor's stop, so that several threads may share one. */
PonderEngine *ponder_engine_new (PonderMonitor *monitor, gboolean reports);
void ponder_engine_free (PonderEngine *self);

/* Makes it as new. */
void ponder_engine_forget (PonderEngine *self);

/* Chooses a move in a game that is still open. It always has one, however soon it is stopped. */
void ponder_engine_choose (PonderEngine *self, const PonderTictactoe *board,
                           PonderEngineLimits limits, PonderEngineChoice *choice);

/* The same, but spends half of the limits on a rating for every empty cell, of which the chosen
 * one's is the highest. `ratings` has an item for each cell, row by row; a taken cell's is zeros.
 */
void ponder_engine_rate (PonderEngine *self, const PonderTictactoe *board,
                         PonderEngineLimits limits, PonderEngineChoice *choice,
                         PonderEngineRating *ratings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderEngine, ponder_engine_free)
