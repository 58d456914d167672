/* Plays, steps and scrubs through a number of steps. It emits "moved" when the position changes. */
#pragma once

#include "gui/widgets/controls.h"

#define PONDER_TYPE_TIMELINE (ponder_timeline_get_type ())
G_DECLARE_FINAL_TYPE (PonderTimeline, ponder_timeline, PONDER, TIMELINE, AdwBin)

/* Stands at the last step, or with `play` plays from the first. It emits nothing itself. */
void ponder_timeline_reset (PonderTimeline *self, guint n_steps, gboolean play);

/* From 0. */
guint ponder_timeline_get_position (PonderTimeline *self);

/* Stops playing. FALSE where there are no steps. */
gboolean ponder_timeline_step (PonderTimeline *self, int steps);
