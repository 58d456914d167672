/* A grid world: an agent whose moves slip, among walls and terminal cells. */
#pragma once

#include "common/base/cell.h"
#include "common/base/reader.h"
#include "common/protocol/json.h"

#define PONDER_GRID_MAX_SIDE 4096
#define PONDER_GRID_MAX_REWARD 1e15

typedef enum
{
  PONDER_GRID_OPEN,
  PONDER_GRID_WALL,
  PONDER_GRID_TERMINAL,
} PonderGridKind;

typedef struct
{
  int rows, columns;
  guint8 *kinds;   /* row by row */
  double *rewards; /* what a terminal cell is worth; 0 for any other */
} PonderGrid;

typedef struct
{
  double discount, living_reward;
  double noise[PONDER_N_HEADINGS]; /* the chance of going ahead, right, left and back */
} PonderGridRules;

/* All open. */
PonderGrid *ponder_grid_new (int rows, int columns);
void ponder_grid_free (PonderGrid *self);

/* A table in which 0 is open, "-" is a wall, and any other number is a terminal. */
PonderGrid *ponder_grid_read (PonderReader *reader, GError **error);

/* The same form as CSV, with `values`, which may be the grid's rewards, in all but the walls. */
void ponder_grid_write (const PonderGrid *self, const double *values, GString *text);

/* From the checked parameters of a job. */
PonderGridRules ponder_grid_rules_from_params (JsonObject *params);

static inline gsize
ponder_grid_index (const PonderGrid *self, PonderCell cell)
{
  return (gsize) cell.row * (gsize) self->columns + (gsize) cell.column;
}

/* Where an agent heads that meant to go `intended`, for each place in the rules' noise. */
PonderHeading ponder_grid_slip (PonderHeading intended, guint outcome);

/* Where a move ends: a wall or the edge leaves the agent in place. */
PonderCell ponder_grid_move (const PonderGrid *self, PonderCell from, PonderHeading heading);

/* Q (cell, intended) = living reward + discount × Σ P·V */
double ponder_grid_q_value (const PonderGrid *self, const PonderGridRules *rules,
                            const double *values, PonderCell cell, PonderHeading intended);

/* The action of greatest Q. Of those that differ only by rounding, the first of N, E, S and W. */
PonderHeading ponder_grid_best_action (const PonderGrid *self, const PonderGridRules *rules,
                                       const double *values, PonderCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderGrid, ponder_grid_free)
