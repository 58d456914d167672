/* A place on a grid, and the four ways out of it. */
#pragma once

#include "common/base/numbers.h"

/* From 0 at the top left. */
typedef struct
{
  int row;
  int column;
} PonderCell;

/* Clockwise, so that adding 1 turns right. */
typedef enum
{
  PONDER_NORTH,
  PONDER_EAST,
  PONDER_SOUTH,
  PONDER_WEST,
  PONDER_N_HEADINGS,
} PonderHeading;

#define PONDER_HEADING_LETTERS "NESW"

/* PONDER_N_HEADINGS for any other character. */
static inline PonderHeading
ponder_heading_from_letter (char letter)
{
  return (PonderHeading) strcspn (PONDER_HEADING_LETTERS, (char[]){ letter, '\0' });
}

/* What stands for a cell that was not given. It is inside no grid. */
#define PONDER_NO_CELL ((PonderCell){ -1, -1 })

static inline gboolean
ponder_cell_equal (PonderCell first, PonderCell second)
{
  return first.row == second.row && first.column == second.column;
}

static inline gboolean
ponder_cell_is_inside (PonderCell cell, int rows, int columns)
{
  return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
}

static inline PonderCell
ponder_cell_step (PonderCell cell, PonderHeading heading)
{
  return (PonderCell){ cell.row + (heading == PONDER_SOUTH) - (heading == PONDER_NORTH),
                       cell.column + (heading == PONDER_EAST) - (heading == PONDER_WEST) };
}

/* "(3, 36)" */
static inline PonderDigits
ponder_cell_name (PonderCell cell)
{
  PonderDigits name;

  g_snprintf (name.text, sizeof name.text, "(%d, %d)", cell.row, cell.column);
  return name;
}
