/* The table of every 2×2×2 or 3×3×3 within five face turns of solved. */
#pragma once

#include "daemon/algorithms/monitor.h"
#include "daemon/algorithms/state-space.h"
#include "daemon/modules/cube/places.h"

#define PONDER_FINISH_RADIUS 5

typedef struct _PonderFinish PonderFinish;

/* It takes a few hundredths of a second. NULL if the monitor stopped. */
PonderFinish *ponder_finish_new (guint size, PonderMonitor *monitor);
void ponder_finish_free (PonderFinish *self);

/* PONDER_DEAD_END for a cube that is not in it. Both may be called from any thread. */
guint32 ponder_finish_distance (const PonderFinish *self, PonderPlaces cube);

/* Appends the turns of a shortest solution of a cube that is in it. */
void ponder_finish_solve (const PonderFinish *self, PonderPlaces cube, GByteArray *turns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderFinish, ponder_finish_free)
