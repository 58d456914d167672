/* A grid world: open cells, walls and terminals, and the two forms of its file. */
#pragma once

#include <math.h>

#include "common/base/cell.h"
#include "common/base/reader.h"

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
  double *rewards; /* of a terminal cell; 0 for any other */
  double *pays; /* of an open cell, in place of the living reward, or NAN. NULL if none has any */

  /* FrozenLake's rules: a terminal pays its reward on entry, and is then worth 0. In any other
   * grid it is worth its reward, which thus comes a step later. */
  gboolean is_lake;
  PonderCell start; /* the S, or PONDER_NO_CELL */
} PonderGrid;

/* All open. */
PonderGrid *ponder_grid_new (int rows, int columns);
void ponder_grid_free (PonderGrid *self);

/* A table in which 0, "_" and "S" are open, "~3" is open and pays 3, "-" and "#" are walls, and any
 * other number is a terminal; or a lake, of the letters S, F, H and G. */
PonderGrid *ponder_grid_read (PonderReader *reader, GError **error);
void ponder_grid_write (const PonderGrid *self, GString *text);

/* As CSV, with "-" for a wall. */
void ponder_grid_write_values (const PonderGrid *self, const double *values, GString *text);

/* The S, or else the first open cell from the bottom left, or else PONDER_NO_CELL. */
PonderCell ponder_grid_find_start (const PonderGrid *self);

/* NAN stands for the living reward. */
void ponder_grid_set_pay (PonderGrid *self, gsize at, double pay);

static inline double
ponder_grid_own_pay (const PonderGrid *self, gsize at)
{
  return self->pays != NULL ? self->pays[at] : NAN;
}

static inline gsize
ponder_grid_size (const PonderGrid *self)
{
  return (gsize) self->rows * (gsize) self->columns;
}

static inline gsize
ponder_grid_index (const PonderGrid *self, PonderCell cell)
{
  return (gsize) cell.row * (gsize) self->columns + (gsize) cell.column;
}

static inline PonderCell
ponder_grid_cell (const PonderGrid *self, gsize at)
{
  return (PonderCell){ (int) at / self->columns, (int) at % self->columns };
}

/* A cell outside the grid counts as a wall. */
static inline PonderGridKind
ponder_grid_kind (const PonderGrid *self, PonderCell cell)
{
  return ponder_cell_is_inside (cell, self->rows, self->columns)
             ? self->kinds[ponder_grid_index (self, cell)]
             : PONDER_GRID_WALL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderGrid, ponder_grid_free)
