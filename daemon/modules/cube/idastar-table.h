/* The large table of the optimal solver: the face turns that end phase 1, and also pair the slice's
 * edges. That is 13.3 billion cases, or 16 times fewer by symmetry.
 *
 * A row is for a class of the paired slice and a flip, and has an entry for each twist. As in
 * Rokicki's nxopt, an entry's 2 bits tell apart only the commonest distances, and for the rare
 * short ones each cache line holds the least of its entries. */
#pragma once

#include "daemon/job/table.h"
#include "daemon/modules/cube/cubie-coordinates.h"

#define PONDER_N_PAIRED_SLICES (PONDER_N_SLICES * PONDER_N_PAIRINGS)
#define PONDER_N_PAIRED_CLASSES 220

/* A line has room for 256 entries. It holds 243, and its last byte is their least. */
#define PONDER_LINE_WORDS 8
#define PONDER_LINE_ENTRIES 243
#define PONDER_ROW_WORDS ((gsize) PONDER_N_TWISTS / PONDER_LINE_ENTRIES * PONDER_LINE_WORDS)
#define PONDER_LEAST_SHIFT 56

typedef struct
{
  const char *name;
  guint n_flips;   /* PONDER_N_FLIPS, or 1 for a small table that ignores them */
  int top;         /* an entry is `top` less the distance, kept within 0 and 3 */
  guint n_threads; /* that build it */
} PonderIdastarShape;

/* How to bring a paired slice to its class's own. */
typedef struct
{
  guint8 class, symmetry;
  guint16 flips; /* the edges that this flips, because they enter or leave the slice */
} PonderSliceClass;

typedef struct
{
  guint32 n_flips;
  gint32 top;
  guint16 slices[1 << PONDER_CUBIE_EDGES]; /* the first paired slice, by a bit for each place */
  PonderSliceClass classes[PONDER_N_PAIRED_SLICES];
  guint16 flip_images[PONDER_N_FLIPS][16];
  guint16 twist_places[PONDER_N_TWISTS][16]; /* of each image's entry in a row */
  _Alignas(64) guint64 words[];
} PonderIdastarTable;

/* The shape must outlive it. */
PonderTableRecipe ponder_idastar_recipe (const PonderIdastarShape *shape);

static inline gsize
ponder_idastar_row (const PonderIdastarTable *self, PonderSliceClass class, guint flip)
{
  return class.class * self->n_flips
         + ((self->flip_images[flip][class.symmetry] ^ class.flips) & (self->n_flips - 1));
}

/* The number of an entry, at 32 to a word. */
static inline guint32
ponder_idastar_locate (const PonderIdastarTable *self, guint paired_slice, guint flip, guint twist)
{
  PonderSliceClass class = self->classes[paired_slice];

  return ponder_idastar_row (self, class, flip) * PONDER_ROW_WORDS * 32
         + self->twist_places[twist][class.symmetry];
}

/* It is never more than the distance. */
static inline int
ponder_idastar_estimate (const PonderIdastarTable *self, guint32 entry)
{
  int code = (int) (self->words[entry / 32] >> entry % 32 * 2 & 3);
  int least = (int) (self->words[entry / 32 | (PONDER_LINE_WORDS - 1)] >> PONDER_LEAST_SHIFT);

  return code == 3 ? least : self->top - code;
}
