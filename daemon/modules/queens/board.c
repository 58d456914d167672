#include "daemon/modules/queens/board.h"

#include "daemon/algorithms/memory.h"

#define SCAN_BLOCK 512

gboolean
ponder_queens_board_init (PonderQueensBoard *self, int size, PonderMonitor *monitor)
{
  gsize count = (gsize) size;

  *self = (PonderQueensBoard){ .size = size };
  if ((self->rows = ponder_new (monitor, int, count)) == NULL
      || (self->on_row = ponder_new (monitor, PonderLineCount, 5 * count)) == NULL
      || (self->suspects = ponder_new (monitor, int, count)) == NULL
      || (self->is_suspect = ponder_new (monitor, guint8, count)) == NULL
      || (self->empty_rows = ponder_new (monitor, int, count)) == NULL)
    return FALSE;
  self->on_rising = self->on_row + count;
  self->on_falling = self->on_rising + 2 * count;
  return TRUE;
}

void
ponder_queens_board_clear (PonderQueensBoard *self)
{
  ponder_memory_free (self->rows);
  ponder_memory_free (self->on_row);
  ponder_memory_free (self->suspects);
  ponder_memory_free (self->is_suspect);
  ponder_memory_free (self->empty_rows);
}

void
ponder_queens_board_reset (PonderQueensBoard *self)
{
  memset (self->on_row, 0, 5 * (gsize) self->size * sizeof (PonderLineCount));
  while (self->n_suspects > 0)
    self->is_suspect[self->suspects[--self->n_suspects]] = FALSE;
  self->n_empty_rows = 0;
  self->conflicts = 0;
}

void
ponder_queens_board_suspect (PonderQueensBoard *self, int column)
{
  if (!self->is_suspect[column])
    self->suspects[self->n_suspects++] = column;
  self->is_suspect[column] = TRUE;
}

static inline int
shares_line (const int *rows, int other, int column, int row)
{
  return (rows[other] == row) | (rows[other] + other == row + column)
         | (rows[other] - other == row - column);
}

/* Knowing who stands on each line would save this scan, but would triple the memory, and a search
 * scans only a few dozen times. Whole blocks are tested in a loop that the compiler vectorises. */
void
ponder_queens_board_suspect_around (PonderQueensBoard *self, int column)
{
  int row = self->rows[column];
  int unfound = ponder_queens_board_attackers (self, column);

  unfound += unfound > 0;
  for (int first = 0; unfound > 0 && first < self->size; first += SCAN_BLOCK)
    {
      int end = MIN (first + SCAN_BLOCK, self->size), is_hit = 0;

      for (int other = first; other < end; other++)
        is_hit |= shares_line (self->rows, other, column, row);
      for (int other = first; is_hit && other < end; other++)
        if (shares_line (self->rows, other, column, row))
          {
            ponder_queens_board_suspect (self, other);
            unfound--;
          }
    }
}

int
ponder_queens_board_pick_attacked (PonderQueensBoard *self, PonderRandom *random)
{
  for (;;)
    {
      int *suspect = &self->suspects[ponder_random_below (random, (guint32) self->n_suspects)];
      if (ponder_queens_board_attackers (self, *suspect) > 0)
        return *suspect;
      self->is_suspect[*suspect] = FALSE;
      *suspect = self->suspects[--self->n_suspects];
    }
}
