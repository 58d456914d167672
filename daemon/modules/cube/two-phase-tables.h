/* The small tables of Kociemba's two-phase method.
 *
 * Phase 1 orients the pieces and brings the slice's edges into the slice. Phase 2 finishes with
 * U, D and half turns, which keep all that.
 *
 * A guide is a table over two coordinates, the first reduced by symmetry. An entry holds the moves
 * that those two need, and also which turns lead closer and which farther, so that a search never
 * makes a child that the table would refuse. */
#pragma once

#include "daemon/job/table.h"
#include "daemon/modules/cube/cubie-coordinates.h"
#include "daemon/modules/cube/cubie-symmetry.h"
#include "daemon/modules/cube/cubie-turns.h"

#define PONDER_TURNS_PHASE_2 (PONDER_TURNS_ALL & ~PONDER_TURNS_SIDE_QUARTERS)
#define PONDER_N_TURNS_PHASE_2 10

/* The flips have images of their own only under the 8 symmetries that keep every axis. */
#define PONDER_N_TWIST_CLASSES 324
#define PONDER_N_FLIP_CLASSES 336
#define PONDER_N_ORDER_CLASSES 2768

/* A cube and its three turns of one face are all a move apart, so they have at most two distances.
 * Bits 0 to 17 mark the turns that lead to the lesser, bits 18 to 23 the faces where that is less
 * than the cube's own, and the rest is the cube's own. */
typedef guint32 PonderGuideEntry;

#define PONDER_GUIDE_DISTANCE_SHIFT 24

typedef struct
{
  guint32 turns_of_faces[64];
  guint32 original_turns[PONDER_CUBIE_SYMMETRIES][3][64]; /* for each third of a set of images */

  guint16 twist_turns[PONDER_N_TWISTS][PONDER_CUBIE_TURNS];
  guint16 flip_turns[PONDER_N_FLIPS][PONDER_CUBIE_TURNS];
  guint16 slice_turns[PONDER_N_SLICES][PONDER_CUBIE_TURNS];
  guint16 twist_classes[PONDER_N_TWISTS], flip_classes[PONDER_N_FLIPS];
  guint16 flip_images[PONDER_N_FLIPS][8], slice_images[PONDER_N_SLICES][8];
  PonderGuideEntry twist_flip[PONDER_N_TWIST_CLASSES][PONDER_N_FLIPS];
  PonderGuideEntry twist_slice[PONDER_N_TWIST_CLASSES][PONDER_N_SLICES];
  PonderGuideEntry flip_slice[PONDER_N_FLIP_CLASSES][PONDER_N_SLICES];

  guint8 phase_2_columns[PONDER_CUBIE_TURNS];
  guint16 corner_turns[PONDER_N_ORDERS][PONDER_CUBIE_TURNS];
  guint16 edge_turns[PONDER_N_ORDERS][PONDER_N_TURNS_PHASE_2];
  guint16 slice_order_turns[PONDER_N_SLICE_ORDERS][PONDER_N_TURNS_PHASE_2];
  guint16 split_turns[PONDER_N_SPLITS][PONDER_N_TURNS_PHASE_2];
  guint16 corner_classes[PONDER_N_ORDERS], edge_classes[PONDER_N_ORDERS];
  guint16 slice_order_images[PONDER_N_SLICE_ORDERS][16], split_images[PONDER_N_SPLITS][16];
  PonderGuideEntry corners_slice_order[PONDER_N_ORDER_CLASSES][PONDER_N_SLICE_ORDERS];
  PonderGuideEntry edges_split[PONDER_N_ORDER_CLASSES][PONDER_N_SPLITS];

  guint8 corner_distances[PONDER_N_ORDERS]; /* of their order alone, by all 18 turns */
} PonderPhaseTables;

extern const PonderTableRecipe ponder_phase_tables_recipe;

typedef enum
{
  PONDER_PHASE_1,
  PONDER_PHASE_2,
} PonderPhase;

typedef union
{
  struct
  {
    guint16 twist, flip, slice;
    guint16 zero; /* so that the whole is made in a register */
  };
  struct
  {
    guint16 corners, edges, slice_order, split;
  };
} PonderPhaseState;

/* A state's entries in the guides. The first two are for its image under one symmetry, and in phase
 * 2 they are the same; the last is for its image under another. */
typedef struct
{
  const PonderGuideEntry *entries[3];
  guint8 symmetries[2];
} PonderGuidePlaces;

/* These take the phase as a constant, and so compile to the code of one. */

/* For phase 2, phase 1 must be over. */
static inline PonderPhaseState
ponder_phase_read (PonderPhase phase, const PonderCubie *cube)
{
  if (phase == PONDER_PHASE_1)
    return (PonderPhaseState){ .twist = ponder_coordinate_twist.read (cube),
                               .flip = ponder_coordinate_flip.read (cube),
                               .slice = ponder_coordinate_slice.read (cube) };
  return (PonderPhaseState){ .corners = ponder_coordinate_corners.read (cube),
                             .edges = ponder_coordinate_edges.read (cube),
                             .slice_order = ponder_coordinate_slice_order.read (cube),
                             .split = ponder_coordinate_split.read (cube) };
}

static inline PonderPhaseState
ponder_phase_turn (PonderPhase phase, const PonderPhaseTables *tables, PonderPhaseState state,
                   guint turn)
{
  if (phase == PONDER_PHASE_1)
    return (PonderPhaseState){ .twist = tables->twist_turns[state.twist][turn],
                               .flip = tables->flip_turns[state.flip][turn],
                               .slice = tables->slice_turns[state.slice][turn] };

  guint column = tables->phase_2_columns[turn];
  return (PonderPhaseState){ .corners = tables->corner_turns[state.corners][turn],
                             .edges = tables->edge_turns[state.edges][column],
                             .slice_order = tables->slice_order_turns[state.slice_order][column],
                             .split = tables->split_turns[state.split][column] };
}

static inline PonderGuidePlaces
ponder_phase_locate (PonderPhase phase, const PonderPhaseTables *tables, PonderPhaseState state)
{
  if (phase == PONDER_PHASE_1)
    {
      guint twist = tables->twist_classes[state.twist], flip = tables->flip_classes[state.flip];
      const guint16 *slices = tables->slice_images[state.slice];

      return (PonderGuidePlaces){
        { &tables->twist_flip[twist / 16][tables->flip_images[state.flip][twist % 16]],
          &tables->twist_slice[twist / 16][slices[twist % 16]],
          &tables->flip_slice[flip / 16][slices[flip % 16]] },
        { twist % 16, flip % 16 },
      };
    }

  guint corners = tables->corner_classes[state.corners], edges = tables->edge_classes[state.edges];
  guint slice_order = tables->slice_order_images[state.slice_order][corners % 16];
  const PonderGuideEntry *first = &tables->corners_slice_order[corners / 16][slice_order];

  return (PonderGuidePlaces){
    { first, first,
      &tables->edges_split[edges / 16][tables->split_images[state.split][edges % 16]] },
    { corners % 16, edges % 16 },
  };
}

/* The fewest moves that could end the phase. It is 0 only at the end. */
static inline int
ponder_guides_estimate (const PonderGuidePlaces *places)
{
  PonderGuideEntry greatest = MAX (*places->entries[0], *places->entries[1]);

  return (int) (MAX (greatest, *places->entries[2]) >> PONDER_GUIDE_DISTANCE_SHIFT);
}

/* The turns that leave the entry's coordinates within `moves_left` - 1 of solved. */
static inline guint32
ponder_guide_advise (const PonderPhaseTables *tables, PonderGuideEntry entry, int moves_left)
{
  int slack = moves_left - (int) (entry >> PONDER_GUIDE_DISTANCE_SHIFT);
  guint32 faces = tables->turns_of_faces[entry >> PONDER_CUBIE_TURNS & 63];

  /* A branch here could not be predicted. */
  return (entry & faces & -(slack >= 0)) | ((entry | faces) & -(slack >= 1)) | -(slack >= 2);
}

/* The turns whose images under the symmetry are the set. */
static inline guint32
ponder_guide_restore (const PonderPhaseTables *tables, guint symmetry, guint32 images)
{
  const guint32 (*thirds)[64] = tables->original_turns[symmetry];

  return thirds[0][images & 63] | thirds[1][images >> 6 & 63] | thirds[2][images >> 12 & 63];
}

/* The turns that may begin to end the phase within `moves_left`. With one left, each does end it.
 */
static inline guint32
ponder_phase_advise (PonderPhase phase, const PonderPhaseTables *tables,
                     const PonderGuidePlaces *places, int moves_left)
{
  guint32 first =
      ponder_guide_advise (tables, *places->entries[0], moves_left)
      & (phase == PONDER_PHASE_1 ? ponder_guide_advise (tables, *places->entries[1], moves_left)
                                 : PONDER_TURNS_PHASE_2);
  guint32 last = ponder_guide_advise (tables, *places->entries[2], moves_left);

  return ponder_guide_restore (tables, places->symmetries[0], first)
         & ponder_guide_restore (tables, places->symmetries[1], last);
}
