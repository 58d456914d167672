#include "daemon/modules/sudoku/square.h"

#define MOST_CELLS (PONDER_SUDOKU_MAX_SIZE * PONDER_SUDOKU_MAX_SIZE)
#define CHANGES_A_ROW 150

/* A cyclic square whose diagonals are low and high by turns. */
void
ponder_sudoku_fill_zigzag (int size, PonderSudokuEntry *entries)
{
  for (int cell = 0; cell < size * size; cell++)
    {
      int diagonal = (cell / size + cell % size) % size;
      entries[cell].number = (guint16) (1 + diagonal / 2 + diagonal % 2 * ((size + 1) / 2));
    }
}

typedef struct
{
  int size;
  PonderRandom *random;
  PonderSudokuEntry *entries;
  int descending[MOST_CELLS]; /* the cells, from the greatest number down */
  int heights[MOST_CELLS];    /* the longest run of ever greater neighbours from each */
} Square;

static int
draw (Square *self, int bound)
{
  return (int) ponder_random_below (self->random, (guint32) bound);
}

static guint16 *
number_at (Square *self, int row, int column)
{
  return &self->entries[row * self->size + column].number;
}

/* Whether the numbers can be coloured with so many colours. If so it fills both tables. */
static gboolean
measure_heights (Square *self, int n_colours)
{
  int size = self->size, neighbours[PONDER_N_HEADINGS];

  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      self->descending[(size - *number_at (self, row, column)) * size + row] = row * size + column;
  for (int i = 0; i < size * size; i++)
    {
      int cell = self->descending[i], height = 0;
      for (int k = ponder_sudoku_neighbours (size, cell, neighbours); k-- > 0;)
        if (self->entries[neighbours[k]].number > self->entries[cell].number)
          height = MAX (height, self->heights[neighbours[k]] + 1);
      if ((self->heights[cell] = height) >= n_colours)
        return FALSE;
    }
  return TRUE;
}

/* The place of `number` along a line, or one of its two places at random. */
static int
find_in_line (Square *self, int first, int stride, int number)
{
  int found = 0, n_found = 0;

  for (int i = 0; i < self->size; i++)
    if (self->entries[first + i * stride].number == number && draw (self, ++n_found) == 0)
      found = i;
  return found;
}

/* Jacobson and Matthews's move (1996), which can reach every Latin square. It exchanges two numbers
 * on the corners of a rectangle. The far corner may then hold two numbers and owe a third, and the
 * move is made again from there. */
static void
stir (Square *self)
{
  int size = self->size, row = draw (self, size), column = draw (self, size);
  guint16 out = *number_at (self, row, column), in = (guint16) (1 + draw (self, size)), kept = in;

  while (in != out)
    {
      int other_row = find_in_line (self, column, size, in);
      int other_column = find_in_line (self, row * size, 1, in);
      guint16 far = *number_at (self, other_row, other_column), owed = out;

      *number_at (self, row, column) = kept;
      *number_at (self, other_row, column) = *number_at (self, row, other_column) = out;
      row = other_row;
      column = other_column;
      if (far == owed)
        {
          *number_at (self, row, column) = in;
          return;
        }
      out = draw (self, 2) ? far : in;
      kept = (guint16) (far + in - out);
      in = owed;
    }
}

static void
exchange (guint16 *first, guint16 *second)
{
  guint16 held = *first;

  *first = *second;
  *second = held;
}

/* With few colours nearly every stir is refused, and these gentler changes do the mixing. */
static void
change (Square *self)
{
  int size = self->size, first = draw (self, size), second = draw (self, size),
      kind = draw (self, 4);

  for (int i = 0; kind == 0 && i < size; i++)
    exchange (number_at (self, first, i), number_at (self, second, i));
  for (int i = 0; kind == 1 && i < size; i++)
    exchange (number_at (self, i, first), number_at (self, i, second));
  for (int i = 0; kind == 2 && i < size; i++)
    exchange (number_at (self, i, find_in_line (self, i * size, 1, first + 1)),
              number_at (self, i, find_in_line (self, i * size, 1, second + 1)));
  if (kind == 3)
    stir (self);
}

/* From the least number up, each cell takes a share of the colours that those above it can spare.
 */
static void
colour (Square *self, int n_colours)
{
  int neighbours[PONDER_N_HEADINGS];

  for (int i = self->size * self->size; i-- > 0;)
    {
      int cell = self->descending[i], height = self->heights[cell], low = 1;
      for (int k = ponder_sudoku_neighbours (self->size, cell, neighbours); k-- > 0;)
        if (self->entries[neighbours[k]].number < self->entries[cell].number)
          low = MAX (low, self->entries[neighbours[k]].colour + 1);

      int n_choices = n_colours - height - low + 1, share = n_choices;
      for (int k = 0; k <= height; k++)
        {
          int drawn = draw (self, n_choices);
          share = MIN (share, drawn);
        }
      self->entries[cell].colour = (guint16) (low + share);
    }
}

gboolean
ponder_sudoku_fill_random (PonderSudoku *grid, PonderRandom *random, PonderMonitor *monitor)
{
  int size = grid->size, n_colours = ponder_sudoku_n_colours (grid);
  gsize bytes = (gsize) size * (gsize) size * sizeof (PonderSudokuEntry);
  g_autofree Square *square = g_new0 (Square, 1);
  g_autofree PonderSudokuEntry *before = g_malloc (bytes);

  square->size = size;
  square->random = random;
  square->entries = grid->entries;
  ponder_sudoku_fill_zigzag (size, grid->entries);
  for (int i = 0; i < CHANGES_A_ROW * size; i++)
    {
      if (ponder_monitor_stopped (monitor))
        return FALSE;
      memcpy (before, grid->entries, bytes);
      change (square);
      if (!measure_heights (square, n_colours))
        memcpy (grid->entries, before, bytes);
    }
  measure_heights (square, n_colours);
  colour (square, n_colours);
  return TRUE;
}
