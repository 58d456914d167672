/* What a metric's twists do to the pieces of places.h. */
#pragma once

#include "daemon/modules/cube/places.h"
#include "daemon/modules/cube/twists.h"

typedef struct
{
  guint count;

  /* Where each twist takes a place. They are whole words, so that one loop over the twists, which
   * the compiler makes into vectors, moves a piece in all the children at once. */
  guint64 after[PONDER_PIECE_KINDS][PONDER_PLACES][PONDER_CUBIE_TURNS];
} PonderPlaceMoves;

void ponder_place_moves_init (PonderPlaceMoves *self, int size, PonderCubeMetric metric);

/* Writes what each twist makes of one word of a state. */
static inline void
ponder_place_moves_apply (const PonderPlaceMoves *self, PonderPieceKind kind, guint64 word,
                          guint64 *restrict children)
{
  memset (children, 0, PONDER_CUBIE_TURNS * sizeof (guint64));
  for (guint piece = ponder_pieces_of (kind); piece-- > 0;)
    {
      const guint64 *after = self->after[kind][ponder_place_of (word, piece)];
      for (guint twist = 0; twist < PONDER_CUBIE_TURNS; twist++)
        children[twist] = children[twist] << PONDER_PLACE_BITS | after[twist];
    }
}
