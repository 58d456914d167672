/* A thread that does slow work for the main loop, one piece at a time and in order. */
#pragma once

#include <glib.h>

typedef struct _PonderLane PonderLane;
typedef void (*PonderLaneFunc) (gpointer data);

PonderLane *ponder_lane_new (void);

/* The lane must be idle. */
void ponder_lane_free (PonderLane *self);

/* Calls `work` on the lane, and then `done` in the main loop. json-glib counts references without
 * locks, so until `done` nothing else may touch the JSON that `data` reaches. */
void ponder_lane_run (PonderLane *self, PonderLaneFunc work, PonderLaneFunc done, gpointer data);

gboolean ponder_lane_is_idle (PonderLane *self);
