/* The rough work on a large cube's centres. A slice, a face and the slice back exchange a whole row
 * of centres between two faces in three moves, where a cycle of three pieces takes about eight. */
#pragma once

#include "common/problems/cube/moves.h"
#include "daemon/algorithms/monitor.h"

/* Makes, and appends, the best exchanges for as long as they pay. Each face wants the colour of its
 * own number. No edge's orbit changes parity. FALSE if the monitor stopped. */
gboolean ponder_cube_exchange_rows (PonderCube *cube, GArray *moves, PonderMonitor *monitor);
