/* Queens as a constraint problem: a variable for each column, whose value is its row. */
#pragma once

#include "daemon/algorithms/csp.h"

/* Indexed, with a constraint for each pair of columns. NULL where memory has run out. */
PonderCsp *ponder_queens_csp_new (int size, PonderMonitor *monitor);
