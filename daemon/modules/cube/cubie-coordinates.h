/* A coordinate numbers one aspect of a 3×3×3, so that a turn's effect on the number depends on the
 * number alone, and can be looked up. The slice is the layer between U and D. */
#pragma once

#include "common/problems/cube/cubie.h"

#define PONDER_FIRST_SLICE_EDGE 8

#define PONDER_N_TWISTS 2187
#define PONDER_N_FLIPS 2048
#define PONDER_N_SLICES 495
#define PONDER_N_PAIRINGS 6
#define PONDER_N_ORDERS 40320
#define PONDER_N_SLICE_ORDERS 24
#define PONDER_N_SPLITS 140

typedef struct
{
  guint size;
  guint (*read) (const PonderCubie *cube);
  void (*write) (PonderCubie *solved, guint value); /* makes some cube that has the value */
} PonderCoordinate;

/* The twists of 7 corners as digits in base 3, and the flips of 11 edges as bits, from the least.
 */
extern const PonderCoordinate ponder_coordinate_twist, ponder_coordinate_flip;

/* The four places of the slice's edges. */
extern const PonderCoordinate ponder_coordinate_slice;

/* The same, times PONDER_N_PAIRINGS, and their order but for exchanges of two pairs at once. */
extern const PonderCoordinate ponder_coordinate_paired_slice;

/* The order of the corners; and the four places of U's corners, with the parity of that order. */
extern const PonderCoordinate ponder_coordinate_corners, ponder_coordinate_split;

/* While the slice's edges are in the slice: the order of the other eight, and their own. */
extern const PonderCoordinate ponder_coordinate_edges, ponder_coordinate_slice_order;

/* The pairing, from the first three of the slice's edges in the order of their places. Exchanging
 * two pairs changes the same bits in each piece's number, so only the differences count. */
static inline guint
ponder_coordinate_pair (guint first, guint second, guint third)
{
  return 2 * (((first ^ second) & 3) - 1) + (((first ^ third) & 3) > ((second ^ third) & 3));
}

PonderCubie ponder_coordinate_make (const PonderCoordinate *self, guint value);

/* Fills a row for each value with what each turn of the set makes of it. */
void ponder_coordinate_tabulate_turns (const PonderCoordinate *self, guint32 turns, guint16 *table);

/* Fills a row for each value with its images under the first `n_symmetries`. */
void ponder_coordinate_tabulate_images (const PonderCoordinate *self, guint n_symmetries,
                                        guint16 *table);

/* Values that are images of each other make a class, for which the least of them stands. */
typedef struct
{
  guint16 value;
  guint16 fixers; /* a bit for each symmetry that leaves the value as it is */
} PonderCoordinateClass;

/* Writes for each value 16 times its class, plus a symmetry that takes it to the class's own value.
 * Gives the classes. */
GArray *ponder_coordinate_classify (const PonderCoordinate *self, guint n_symmetries,
                                    guint16 *table);
