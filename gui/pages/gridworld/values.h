/* What is shown on a grid: a run's result, a live view, or how things stood at a step. */
#pragma once

#include "common/problems/gridworld/rules.h"
#include "gui/shell/run.h"

#define PONDER_GRID_TRAIL_LENGTH 32

/* An agent's latest cells. */
typedef struct
{
  PonderCell cells[PONDER_GRID_TRAIL_LENGTH];
  guint length;
  PonderHeading action, heading; /* that the last move meant to take, and took */
  double share;                  /* of that move which is done */
} PonderGridTrail;

void ponder_grid_trail_add (PonderGridTrail *self, PonderCell cell);

typedef struct
{
  GArray *numbers; /* of every `stride`-th cell of every `stride`-th row; empty for none */
  int stride;
  double scale; /* the size of value that the heat map shows strongest */
  PonderGridRules rules;

  GString *policy;            /* a letter a cell, or empty where it follows from the values */
  const char *earlier_policy; /* before an improvement, or NULL; the trace owns it */
  GArray *q;                  /* four a cell, as learnt; or empty */
  PonderGridTrail trail;
  PonderCell endless; /* a cell whose value is too large, or PONDER_NO_CELL */
  gboolean is_infinite, gains;
} PonderGridValues;

void ponder_grid_values_init (PonderGridValues *self);
void ponder_grid_values_clear (PonderGridValues *self);

/* `run` may be NULL. Views and steps are those of the run given last. */
void ponder_grid_values_from_run (PonderGridValues *self, const PonderGrid *grid, PonderRun *run);
void ponder_grid_values_from_view (PonderGridValues *self, const PonderGrid *grid,
                                   JsonObject *view);
void ponder_grid_values_from_step (PonderGridValues *self, const PonderGrid *grid, PonderRun *run,
                                   PonderStep step);

/* The nearest that is known, or NAN. */
double ponder_grid_values_at (const PonderGridValues *self, const PonderGrid *grid,
                              PonderCell cell);

/* One for every cell, or NULL. What follows needs them, and an open cell. */
const double *ponder_grid_values_all (const PonderGridValues *self);

/* As learnt where that is known, and otherwise one step ahead of the values. */
void ponder_grid_values_q (const PonderGridValues *self, const PonderGrid *grid, PonderCell cell,
                           double q[PONDER_N_HEADINGS]);

/* The cell's action; or PONDER_N_HEADINGS where all tie, and an arrow would only mislead. */
PonderHeading ponder_grid_values_preference (const PonderGridValues *self, const PonderGrid *grid,
                                             PonderCell cell);
