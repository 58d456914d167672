/* A board of tic-tac-toe of any size, with the rule that it is played under. X moves first. */
#pragma once

#include "common/base/cell.h"
#include "common/base/error.h"

#define PONDER_TICTACTOE_MAX_SIDE 32
#define PONDER_TICTACTOE_MAX_CELLS 1024 /* the square of that */

typedef enum
{
  PONDER_MARK_NONE,
  PONDER_MARK_X,
  PONDER_MARK_O,
} PonderMark;

/* A win has the number of the winner's mark. */
typedef enum
{
  PONDER_TICTACTOE_OPEN,
  PONDER_TICTACTOE_X_WON = PONDER_MARK_X,
  PONDER_TICTACTOE_O_WON = PONDER_MARK_O,
  PONDER_TICTACTOE_DRAWN,
} PonderTictactoeStatus;

/* It owns no memory, and is copied by assignment. */
typedef struct
{
  int rows, columns;
  int win;        /* this many in a row win, from 1 to PONDER_TICTACTOE_MAX_SIDE */
  gboolean exact; /* and more than that do not */
  int n_marks;
  guint8 marks[PONDER_TICTACTOE_MAX_SIDE][PONDER_TICTACTOE_MAX_SIDE]; /* by row, then column */
} PonderTictactoe;

typedef struct
{
  int length;
  PonderCell cells[PONDER_TICTACTOE_MAX_SIDE];
} PonderTictactoeLine;

/* The steps along a row, a column and the two diagonals. */
#define PONDER_TICTACTOE_N_DIRECTIONS 4
extern const PonderCell ponder_tictactoe_directions[PONDER_TICTACTOE_N_DIRECTIONS];

/* An empty board. A `win` of 0 is 3, or 5 where both sides are at least 7. */
PonderTictactoe ponder_tictactoe_new (int rows, int columns, int win, gboolean exact);

/* Reads rows of X, O and “.”, divided by “/” or by line ends, and refuses a board that no game
 * could reach. `win` is as above. */
gboolean ponder_tictactoe_parse (PonderTictactoe *self, const char *text, int win, gboolean exact,
                                 GError **error);

/* Reads "N" or "ROWSxCOLUMNS". */
gboolean ponder_tictactoe_parse_size (const char *text, int *rows, int *columns, GError **error);

/* Such as "X../.O./...", with `separator` between the rows. */
char *ponder_tictactoe_write (const PonderTictactoe *self, char separator);

/* Fails, with the cause, for a board that no game could reach. */
gboolean ponder_tictactoe_check (const PonderTictactoe *self, GError **error);

/* `line`, which may be NULL, gets the whole of the first winning run in row order, or no cells. */
PonderTictactoeStatus ponder_tictactoe_status (const PonderTictactoe *self,
                                               PonderTictactoeLine *line);

/* "open", "X", "O" or "draw". */
const char *ponder_tictactoe_status_name (PonderTictactoeStatus status);

/* Whether `mark` on `cell` is, or would be, part of a winning run. */
gboolean ponder_tictactoe_wins_at (const PonderTictactoe *self, PonderCell cell, PonderMark mark);

static inline PonderMark
ponder_mark_other (PonderMark mark)
{
  return mark == PONDER_MARK_X ? PONDER_MARK_O : PONDER_MARK_X;
}

static inline char
ponder_mark_letter (PonderMark mark)
{
  return ".XO"[mark];
}

static inline gboolean
ponder_tictactoe_contains (const PonderTictactoe *self, PonderCell cell)
{
  return ponder_cell_is_inside (cell, self->rows, self->columns);
}

static inline PonderMark
ponder_tictactoe_at (const PonderTictactoe *self, PonderCell cell)
{
  return (PonderMark) self->marks[cell.row][cell.column];
}

/* Puts any mark on a cell, or with PONDER_MARK_NONE clears it. */
static inline void
ponder_tictactoe_set (PonderTictactoe *self, PonderCell cell, PonderMark mark)
{
  self->n_marks +=
      (mark != PONDER_MARK_NONE) - (ponder_tictactoe_at (self, cell) != PONDER_MARK_NONE);
  self->marks[cell.row][cell.column] = (guint8) mark;
}

static inline PonderMark
ponder_tictactoe_turn (const PonderTictactoe *self)
{
  return self->n_marks % 2 == 0 ? PONDER_MARK_X : PONDER_MARK_O;
}

/* Puts the mark of the side to move on an empty cell. */
static inline void
ponder_tictactoe_play (PonderTictactoe *self, PonderCell cell)
{
  ponder_tictactoe_set (self, cell, ponder_tictactoe_turn (self));
}

static inline int
ponder_tictactoe_n_empty (const PonderTictactoe *self)
{
  return self->rows * self->columns - self->n_marks;
}
