/* The actions of `ponder gridworld`, and the words for its steps.
 *
 * A step of the trace and a progress event's view both hold a snapshot: `values`, the rows of every
 * `stride`-th cell of every `stride`-th row, with null for a wall. */
#pragma once

#include "common/protocol/action.h"

extern const PonderModule ponder_gridworld_module;

/* Appends values as a table for people, with "-" for NAN. */
void ponder_gridworld_tabulate (const double *values, gsize n_values, gsize columns,
                                GString *lines);
