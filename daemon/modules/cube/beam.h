/* Beam search by a network.
 *
 * At each step the move head proposes three cubes for each place in the beam, and the distance head
 * keeps the best, with some regard to how likely their moves were. No cube is proposed twice, and
 * no turn merges with one before it. A beam of 1 is the network alone: it makes the likeliest move,
 * and looks at no other. */
#pragma once

#include "daemon/algorithms/network.h"
#include "daemon/modules/cube/finish.h"

typedef struct _PonderBeam PonderBeam;

typedef struct
{
  guint step;               /* the moves made */
  guint width;              /* the cubes that were kept */
  guint64 expanded, judged; /* cubes so far whose moves were weighed, and that the network saw */

  /* Of the first in the beam. */
  float distance;
  const GByteArray *turns;
} PonderBeamStanding;

typedef struct
{
  const PonderNetwork *network; /* with no ties */
  guint size;
  guint width;
  const PonderFinish *finish; /* or NULL, to go all the way by the network */
  guint n_threads;            /* they never change the answer */

  /* Called after each step. May be NULL. */
  void (*stepped) (const PonderBeamStanding *standing, gpointer data);
  gpointer data;
} PonderBeamSettings;

/* NULL at the memory limit. It never reports, so any one thread may use it. */
PonderBeam *ponder_beam_new (const PonderBeamSettings *settings, PonderMonitor *monitor);
void ponder_beam_free (PonderBeam *self);

/* Sets `turns` to a solution of at most `max_length`, or gives up, or is stopped. `expanded` may be
 * NULL. */
PonderOutcome ponder_beam_solve (PonderBeam *self, PonderPlaces cube, guint max_length,
                                 GByteArray *turns, guint64 *expanded);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderBeam, ponder_beam_free)
