/* A colourful sudoku. Each number stands once in each row and column, and of two cells that share a
 * side, the greater number has the colour of higher priority.
 *
 * One with no colours is an ordinary sudoku: nine by nine, with each number once in each box too.
 */
#pragma once

#include "common/base/cell.h"
#include "common/base/error.h"

#define PONDER_SUDOKU_MAX_SIZE 64
#define PONDER_SUDOKU_MAX_COLOURS 256
#define PONDER_SUDOKU_BOX_SIDE 3
#define PONDER_SUDOKU_ORDINARY_SIZE 9
#define PONDER_SUDOKU_MAX_COUNT G_GINT64_CONSTANT (1000000000000000)

/* A colour is its priority, from 1 for the lowest. In both members 0 is blank. */
typedef struct
{
  guint16 number, colour;
} PonderSudokuEntry;

typedef struct
{
  int size;
  GPtrArray *names;           /* of the colours, from the lowest priority up */
  PonderSudokuEntry *entries; /* row by row */
  GBytes *others;             /* the numbers of any further puzzles in its file. A copy has none */
} PonderSudoku;

typedef enum
{
  PONDER_CLASH_NUMBER, /* one number twice in a row, a column or a box */
  PONDER_CLASH_COLOUR, /* neighbours of one colour */
  PONDER_CLASH_ORDER,  /* `first` has the greater number and the lower priority */
} PonderClashKind;

typedef struct
{
  PonderClashKind kind;
  PonderCell first, second;
} PonderClash;

/* All blank, with colours called r, g, b and so on, from the highest priority down. */
PonderSudoku *ponder_sudoku_new (int size, int n_colours);
PonderSudoku *ponder_sudoku_copy (const PonderSudoku *self);
void ponder_sudoku_free (PonderSudoku *self);

static inline int
ponder_sudoku_n_colours (const PonderSudoku *self)
{
  return (int) self->names->len;
}

static inline gboolean
ponder_sudoku_is_ordinary (const PonderSudoku *self)
{
  return self->names->len == 0;
}

static inline const char *
ponder_sudoku_colour_name (const PonderSudoku *self, int colour)
{
  return self->names->pdata[colour - 1];
}

static inline PonderSudokuEntry *
ponder_sudoku_at (const PonderSudoku *self, PonderCell cell)
{
  return &self->entries[cell.row * self->size + cell.column];
}

static inline PonderCell
ponder_sudoku_cell (int size, int index)
{
  return (PonderCell){ index / size, index % size };
}

/* In an ordinary sudoku, the box that a cell is in, counted along the rows. */
static inline int
ponder_sudoku_box_of (int index)
{
  const int side = PONDER_SUDOKU_BOX_SIDE, size = PONDER_SUDOKU_ORDINARY_SIZE;

  return index / size / side * side + index % size / side;
}

/* The index of the cell at a place, from 0 to 8, in a box. */
static inline int
ponder_sudoku_in_box (int box, int place)
{
  const int side = PONDER_SUDOKU_BOX_SIDE, size = PONDER_SUDOKU_ORDINARY_SIZE;

  return (box / side * side + place / side) * size + box % side * side + place % side;
}

/* The most cells that ponder_sudoku_later_peers() gives. */
#define PONDER_SUDOKU_MAX_PEERS (2 * PONDER_SUDOKU_MAX_SIZE)

/* Fills `peers` with the later cells whose number must differ from this one's, and says how many.
 */
int ponder_sudoku_later_peers (const PonderSudoku *self, int index,
                               int peers[PONDER_SUDOKU_MAX_PEERS]);

/* Fills `neighbours` with the indices of the cells that share a side, and says how many. */
static inline int
ponder_sudoku_neighbours (int size, int index, int neighbours[PONDER_N_HEADINGS])
{
  int column = index % size, count = 0;

  if (index >= size)
    neighbours[count++] = index - size;
  if (column > 0)
    neighbours[count++] = index - 1;
  if (column + 1 < size)
    neighbours[count++] = index + 1;
  if (index + size < size * size)
    neighbours[count++] = index + size;
  return count;
}

/* The colour of that name, in either case unless that is ambiguous. 0 where there is none. */
int ponder_sudoku_find_colour (const PonderSudoku *self, const char *name);

/* Adds a colour below all the others, with a name that is not in use. */
void ponder_sudoku_add_colour (PonderSudoku *self);

/* Cells that had it become blank. */
void ponder_sudoku_remove_colour (PonderSudoku *self, int colour);

/* Exchanges two colours' priorities. Each cell keeps the colour that it has by name. */
void ponder_sudoku_exchange_colours (PonderSudoku *self, int first, int second);

/* Every PonderClash: a pair of cells that breaks a rule as it stands. */
GArray *ponder_sudoku_find_clashes (const PonderSudoku *self);

/* A format for the clash, marked with N_(), that takes the names of its two cells. */
const char *ponder_clash_format (PonderClash clash);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderSudoku, ponder_sudoku_free)
