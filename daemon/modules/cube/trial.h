/* How many random scrambles of each depth a network undoes. */
#pragma once

#include "daemon/job/result.h"
#include "daemon/modules/cube/beam.h"

typedef struct
{
  guint n_tried, n_solved;
  guint64 n_moves; /* of those solved */
} PonderTally;

typedef struct
{
  PonderBeamSettings beam; /* its threads each take scrambles of their own */
  guint first_depth, last_depth;
  guint count; /* at each depth */
  guint64 seed;
} PonderTrial;

/* A tally for each depth, of what was done before the monitor stopped, if it did. Streams `cubes`
 * and `solved_rate`. */
PonderTally *ponder_trial_run (const PonderTrial *self, PonderMonitor *monitor);

/* Writes `depths`, and a table in the text. Gives the sum of the tallies. */
PonderTally ponder_trial_report (const PonderTrial *self, const PonderTally *tallies,
                                 PonderResult *result);

/* Each is NAN where there is nothing to divide by. */
double ponder_tally_rate (PonderTally self);
double ponder_tally_mean_length (PonderTally self);
