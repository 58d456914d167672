/* The nodes of the optimal solver, and the making of their children.
 *
 * A cube needs as many moves as its inverse, and as it does when stood on another axis, so a node
 * has six estimates. Two ideas are from Rokicki's nxopt. A turn of the inverse is a last move of
 * the solution, so a node may grow at either end. And where an estimate of one end uses up all the
 * moves that are left, the other end cannot begin on that estimate's axis, because a turn of U or D
 * is a move that the table does not count. Each node grows at the end that has fewer turns left. */
#pragma once

#include "daemon/modules/cube/cubie-turns.h"
#include "daemon/modules/cube/idastar-table.h"

/* The most nodes that are expanded at once. */
#define PONDER_IDASTAR_BATCH 16

typedef guint8 PonderBytes __attribute__ ((vector_size (16)));

/* Each byte is a piece, plus 16 times its twist or flip. */
typedef struct
{
  PonderBytes edges, corners;
} PonderPackedCubie;

/* End 0 is the cube, and end 1 its inverse. */
typedef struct
{
  PonderPackedCubie views[2][3]; /* by end and axis */
  guint8 estimates[2][3];
  guint8 end;                      /* at which it grows */
  guint32 turns;                   /* that it makes there */
  guint32 followers[2];            /* the turns that may follow the last one at each end */
  guint8 path[PONDER_GODS_NUMBER]; /* each a turn, plus 18 at end 1 */
} PonderIdastarNode;

typedef struct
{
  const PonderIdastarTable *table;
  PonderPackedCubie turns[PONDER_CUBIE_TURNS][3]; /* as each axis sees them */
  gboolean has_vectors;                           /* clear it for the plain twin */
  int branch_moves; /* the fewest left to a thread's task, which must fill its batches */
} PonderIdastarRules;

void ponder_idastar_rules_init (PonderIdastarRules *self, const PonderIdastarTable *table);

/* The root of a search for `bound` moves. It has no turns if the table rules that out. */
PonderIdastarNode ponder_idastar_root (const PonderIdastarRules *rules, const PonderCubie *cube,
                                       int bound);

/* Writes, in order, the children that may be solved within `bound`, and counts them. The parents
 * have made `depth` moves. */
guint ponder_idastar_expand (const PonderIdastarRules *rules, const PonderIdastarNode *parents,
                             guint n_parents, int depth, int bound, PonderIdastarNode *children);

/* Whether the node is solved, by its path of `depth` moves. If so, that is put in `solution`. */
gboolean ponder_idastar_read_solution (const PonderIdastarNode *node, int depth,
                                       PonderTurnList *solution);
