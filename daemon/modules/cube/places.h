/* The 2×2×2 and the 3×3×3 packed as the place of each piece, for search and for networks.
 *
 * A place is one of the 24 stickers on which a piece's first sticker can lie: 3 × slot + twist for
 * a corner, and 2 × slot + flip for an edge, numbered as in cubie.h. The 3×3×3 keeps its centres at
 * home. The 2×2×2 has no edges, and keeps its DBL corner at home by turning only U, R and F. */
#pragma once

#include "common/problems/cube/cube.h"
#include "common/problems/cube/cubie.h"

#define PONDER_PLACES 24
#define PONDER_PLACE_BITS 5
#define PONDER_PLACES_FIXED_CORNER 6
#define PONDER_PLACES_SYMMETRIES 48

typedef enum
{
  PONDER_CORNERS,
  PONDER_EDGES,
  PONDER_PIECE_KINDS,
} PonderPieceKind;

/* A word for each kind, with piece 0 lowest. A state of the 2×2×2 is the first word alone. */
typedef struct
{
  guint64 words[PONDER_PIECE_KINDS];
} PonderPlaces;

/* A rotation or reflection of the whole cube. */
typedef struct
{
  gboolean is_mirror;
  guint8 faces[PONDER_CUBE_N_FACES];                  /* where each goes */
  guint8 stickers[PONDER_PIECE_KINDS][PONDER_PLACES]; /* the same */

  /* The cube's image is the cube that the images of its turns would make. For a piece on a place,
   * this holds 24 × piece + place of the image. */
  guint16 images[PONDER_PIECE_KINDS][PONDER_CUBIE_EDGES][PONDER_PLACES];
  guint8 turns[PONDER_CUBIE_TURNS];
} PonderSymmetry;

typedef struct
{
  guint8 after[PONDER_CUBIE_TURNS][PONDER_PIECE_KINDS][PONDER_PLACES]; /* where a turn takes each */
  guint8 face[PONDER_PIECE_KINDS][PONDER_PLACES];                      /* on which it lies */
  guint8 slot_faces[PONDER_PIECE_KINDS][PONDER_PLACES]; /* a bit for each face of its slot */

  /* By a sticker's face and that of the next one clockwise, which together tell which it is. */
  guint8 sticker_with[PONDER_PIECE_KINDS][PONDER_CUBE_N_FACES][PONDER_CUBE_N_FACES];

  /* The first is the identity, and the first six keep the DBL corner in its slot. */
  PonderSymmetry symmetries[PONDER_PLACES_SYMMETRIES];
} PonderPlaceTables;

const PonderPlaceTables *ponder_place_tables (void);

static inline guint
ponder_pieces_of (PonderPieceKind kind)
{
  return kind == PONDER_CORNERS ? PONDER_CUBIE_CORNERS : PONDER_CUBIE_EDGES;
}

static inline guint
ponder_stickers_of (PonderPieceKind kind)
{
  return kind == PONDER_CORNERS ? 3 : 2;
}

/* The kinds of piece, which are the words of a state, the turns and the symmetries of a size. */
static inline guint
ponder_places_kinds (guint size)
{
  return size == 2 ? 1 : 2;
}

static inline guint
ponder_places_turns (guint size)
{
  return size == 2 ? PONDER_CUBIE_TURNS / 2 : PONDER_CUBIE_TURNS;
}

static inline guint
ponder_places_symmetries (guint size)
{
  return size == 2 ? 6 : PONDER_PLACES_SYMMETRIES;
}

static inline guint
ponder_place_of (guint64 word, guint piece)
{
  return (guint) (word >> (PONDER_PLACE_BITS * piece)) & ((1 << PONDER_PLACE_BITS) - 1);
}

/* The sticker that lies `steps` clockwise of `place` on the same piece. */
static inline guint
ponder_place_spin (PonderPieceKind kind, guint place, guint steps)
{
  guint n_stickers = ponder_stickers_of (kind);

  return place - place % n_stickers + (place + steps) % n_stickers;
}

static inline gboolean
ponder_places_equal (PonderPlaces first, PonderPlaces second)
{
  return first.words[0] == second.words[0] && first.words[1] == second.words[1];
}

/* In all that follows, a 2×2×2's second word is 0. */
PonderPlaces ponder_places_solved (guint size);
PonderPlaces ponder_places_from_state (const guint64 *state, guint size);
PonderPlaces ponder_places_turn (PonderPlaces self, guint size, guint turn);
PonderPlaces ponder_places_image (PonderPlaces self, guint size, const PonderSymmetry *symmetry);

/* The least of the cube's images, and in `n_images` how many of them differ. */
PonderPlaces ponder_places_least_image (PonderPlaces self, guint size, guint *n_images);

/* Reads a possible cube whose colours are named after faces, as solver.h has them. */
PonderPlaces ponder_places_from_facelets (guint size, const guint8 *facelets);

/* The same for one kind of piece. Corners may be read off a cube of any size. */
guint64 ponder_places_read_word (PonderPieceKind kind, guint size, const guint8 *facelets);

/* Writes each facelet as the number of the face where it belongs. */
void ponder_places_to_facelets (PonderPlaces self, guint size, guint8 *facelets);

/* The index of the sticker `place` among the facelets of any size that has it. */
guint ponder_place_facelet (PonderPieceKind kind, guint place, guint size);
