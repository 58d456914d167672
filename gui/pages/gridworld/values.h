/* The values on a grid: a run's result, or a snapshot from its trace or its view. */
#pragma once

#include "common/problems/gridworld/grid.h"
#include "gui/shell/run.h"

typedef struct
{
  GArray *numbers; /* of every `stride`-th cell of every `stride`-th row; empty for none */
  int stride;
  double scale; /* the size of value that the heat map shows strongest */
  PonderGridRules rules;
} PonderGridValues;

/* `run` may be NULL. */
void ponder_grid_values_from_run (PonderGridValues *self, const PonderGrid *grid, PonderRun *run);
void ponder_grid_values_from_view (PonderGridValues *self, const PonderGrid *grid,
                                   JsonObject *view);
void ponder_grid_values_from_step (PonderGridValues *self, const PonderGrid *grid, PonderStep step);

/* The nearest that is known, or NAN. */
double ponder_grid_values_at (const PonderGridValues *self, const PonderGrid *grid,
                              PonderCell cell);

/* One for every cell, as Q-values need, or NULL. */
const double *ponder_grid_values_all (const PonderGridValues *self);
