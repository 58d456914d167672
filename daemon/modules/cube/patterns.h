/* Two pattern databases (Culberson and Schaeffer, 1998), each a byte for each pattern, built in a
 * fraction of a second and cached. */
#pragma once

#include "daemon/algorithms/monitor.h"
#include "daemon/modules/cube/place-moves.h"

/* The moves that the corners of any size need, which is the whole solution of a 2×2×2. Either is
 * NULL if the monitor stopped. */
GBytes *ponder_corner_patterns_get (PonderCubeMetric metric, PonderMonitor *monitor);

/* The moves that a 3×3×3 needs to flip every edge the right way, and to bring the four edges of the
 * layer between U and D into it. */
GBytes *ponder_edge_patterns_get (PonderCubeMetric metric, PonderMonitor *monitor);

/* The corners may be held any way up. */
guint ponder_corner_pattern (guint64 corners);

/* An edge's share of a code. The sum of all twelve gives the pattern. */
guint32 ponder_edge_code (guint piece, guint place);
guint ponder_edge_pattern (guint32 code);
