/* The textbook's minimax, with or without alpha-beta pruning (Russell and Norvig, chapter 5).
 *
 * Values are Max's at every node. Moves are tried in the order in which the game lists them, and
 * of equally good ones the first is chosen. A search keeps nothing between calls, so any number
 * may run at once, each on a position of its own. */
#pragma once

#include "common/base/game-method.h"
#include "daemon/algorithms/monitor.h"

#define PONDER_MINIMAX_MAX_DEPTH 1024
#define PONDER_MINIMAX_MAX_LINE 64

/* The rules. `ply` is the number of moves since the root, so a game may keep a position for each
 * ply, and then needs no `undo`. What a move's number means is the game's affair. */
typedef struct
{
  guint max_moves; /* of any node */

  /* Fills `moves`, says whose turn it is, and gives their number: 0 where the game is over. It is
   * not called at the depth limit. */
  guint (*list_moves) (gpointer position, guint ply, guint32 *moves, PonderTurn *turn);

  /* From the node at `ply` to its child, and back. `undo` may be NULL. */
  void (*play) (gpointer position, guint ply, guint32 move);
  void (*undo) (gpointer position, guint ply, guint32 move);

  /* The worth to Max of a node that has no moves, or is at the depth limit. */
  double (*evaluate) (gpointer position, guint ply);
} PonderGame;

typedef enum
{
  PONDER_MINIMAX_ENTER,  /* a node that has moves */
  PONDER_MINIMAX_LEAF,   /* a node is evaluated */
  PONDER_MINIMAX_UPDATE, /* a child's value comes back */
  PONDER_MINIMAX_CUT,    /* the children after that one are skipped; never told for the last */
  PONDER_MINIMAX_RETURN, /* a node's value is settled */
} PonderMinimaxEvent;

/* The game's position is the node's own at each step. A leaf has only `ply` and `value`. */
typedef struct
{
  PonderMinimaxEvent event;
  guint ply;
  PonderTurn turn;
  const guint32 *moves;
  guint n_moves;
  guint child, best; /* places in `moves`: of the child that last came back, and of the best yet */
  double child_value;
  double value;       /* so far; at a chance node, the mean so far */
  double alpha, beta; /* with the children so far taken in. Infinite without pruning */
} PonderMinimaxStep;

typedef struct
{
  guint length;
  guint32 moves[PONDER_MINIMAX_MAX_LINE];
} PonderMinimaxLine;

typedef struct _PonderMinimax PonderMinimax;

/* Set the first group of members, and leave the rest zeros. */
struct _PonderMinimax
{
  const PonderGame *game;
  gpointer position; /* the root. It is left as it was found, even by a search that is stopped */
  PonderPruning pruning;
  guint depth; /* in plies, from 1 to PONDER_MINIMAX_MAX_DEPTH */

  /* May be NULL. Only a search that `reports` counts its work there, and only the monitor's own
   * thread may run such a one. Any other merely heeds a stop. */
  PonderMonitor *monitor;
  gboolean reports;

  /* Sets the metrics, as each report is due. May be NULL. */
  void (*measure) (const PonderMinimax *self, PonderMonitor *monitor);

  /* Told of each step. May be NULL. */
  void (*observe) (const PonderMinimax *self, const PonderMinimaxStep *step);
  gpointer data;

  double value;

  /* The best play for both sides, as far as a chance node. `moves[0]` is the move to make. */
  PonderMinimaxLine line;

  /* These add up over the searches made with this structure. */
  guint64 nodes; /* with the root and the leaves */
  guint64 cutoffs;
};

/* PONDER_SOLVED, or else PONDER_STOPPED: `value` and `line` are then those of the best of the
 * root's moves that were searched in full, and with none the line is empty. Nothing is cut at a
 * chance node, and each of its children is searched with α and β afresh. */
PonderOutcome ponder_minimax_search (PonderMinimax *self);
