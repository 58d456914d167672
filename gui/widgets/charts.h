/* A chart of each of an action's charted metrics against its first. Metrics that a run does not
 * stream are passed over, so that each algorithm can have its own. */
#pragma once

#include "common/protocol/action.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_CHARTS (ponder_charts_get_type ())
G_DECLARE_FINAL_TYPE (PonderCharts, ponder_charts, PONDER, CHARTS, GtkBox)

/* `samples` holds a double for each of `metrics`, sample after sample, and is kept and drawn as it
 * grows. With NULL, or no samples, nothing shows. */
void ponder_charts_show (PonderCharts *self, const PonderFigure *metrics, GArray *samples);

/* Draws a rule at this value of the first metric, or with NAN none. */
void ponder_charts_mark (PonderCharts *self, double x);

/* The same at the step's member of that name. */
void ponder_charts_mark_step (PonderCharts *self, PonderStep step);
