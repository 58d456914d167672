/* The 3×3×3 cube as 8 corners and 12 edges around fixed centres, numbered as Kociemba does.
 *
 * Faces are 0 to 5 in the order URFDLB, so `face % 3` is the axis.
 * Corners: URF UFL ULB UBR DFR DLF DBL DRB.  Edges: UR UF UL UB DR DF DL DB FR FL BL BR. */
#pragma once

#include "common/base/random.h"

#define PONDER_CUBIE_CORNERS 8
#define PONDER_CUBIE_EDGES 12
#define PONDER_CUBIE_FACELETS 54

/* Turn `3 * face + quarters - 1` is 1, 2 or 3 quarters clockwise: U, U2, U', R, R2, R', … */
#define PONDER_CUBIE_TURNS 18

/* Each array is indexed by place. There is no padding, so cubes compare with memcmp(). */
typedef struct
{
  guint8 corners[PONDER_CUBIE_CORNERS]; /* the piece that lies there */
  guint8 twists[PONDER_CUBIE_CORNERS];  /* thirds clockwise, from U or D to its U or D sticker */
  guint8 edges[PONDER_CUBIE_EDGES];
  guint8 flips[PONDER_CUBIE_EDGES]; /* changed by quarter turns of F and B alone */
} PonderCubie;

extern const PonderCubie ponder_cubie_solved;

/* The facelets of each place, in the order of its name's letters. */
extern const guint8 ponder_cubie_corner_facelets[PONDER_CUBIE_CORNERS][3];
extern const guint8 ponder_cubie_edge_facelets[PONDER_CUBIE_EDGES][2];

static inline guint
ponder_cubie_undo_turn (guint turn)
{
  return turn + 2 - 2 * (turn % 3);
}

void ponder_cubie_turn (PonderCubie *self, guint turn);

/* The cube made by the moves of `first` and then those of `second`. */
PonderCubie ponder_cubie_product (const PonderCubie *first, const PonderCubie *second);
PonderCubie ponder_cubie_inverse (const PonderCubie *self);
gboolean ponder_cubie_is_solved (const PonderCubie *self);

/* 1 if `pieces`, such as a cube's corners or its edges, are an odd permutation, and else 0. */
guint ponder_cubie_parity (const guint8 *pieces, guint n_pieces);

/* Whether turns can solve it: no corner twisted, no edge flipped and no two pieces swapped. */
gboolean ponder_cubie_is_solvable (const PonderCubie *self);

/* Writes each facelet, in URFDLB order, as the number of the face where it belongs. */
void ponder_cubie_to_facelets (const PonderCubie *self, guint8 facelets[PONDER_CUBIE_FACELETS]);

/* Reads any six values as colours, each belonging to the face whose centre shows it. FALSE unless
 * every piece is there once. The cube may still be unsolvable. */
gboolean ponder_cubie_from_facelets (PonderCubie *self,
                                     const guint8 facelets[PONDER_CUBIE_FACELETS]);

/* Each solvable cube is as likely as any other. */
PonderCubie ponder_cubie_random (PonderRandom *random);
