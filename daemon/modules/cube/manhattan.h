/* The Manhattan distance of a cube of any size, from its colours alone.
 *
 * A piece can reach only the slots that rotating the cube would take it to: its orbit. Its distance
 * is that to the nearest of those where its colours belong. No twist shortens an orbit's sum by
 * more than the furthest that any twist carries the orbit's pieces in all. So the sum over that
 * reach, rounded up, is never too high, and nor is the greatest over the orbits. */
#pragma once

#include "daemon/modules/cube/twists.h"

typedef struct _PonderManhattan PonderManhattan;

PonderManhattan *ponder_manhattan_new (int size, const GArray *twists);
void ponder_manhattan_free (PonderManhattan *self);

/* For a cube that is solved when each face has the colour of its own number. */
guint32 ponder_manhattan_estimate (const PonderManhattan *self, const guint8 *facelets);
