/* A board under local search: the queens on every line are counted, so a square's attacks cost
 * three lookups. Its memory is linear in its size. */
#pragma once

#include "common/base/random.h"
#include "daemon/algorithms/monitor.h"

/* A board from a file is too small to overflow this, and a random one never comes near. */
typedef guint16 PonderLineCount;

typedef struct
{
  int size;
  int *rows;
  PonderLineCount *on_row, *on_rising, *on_falling;
  gint64 conflicts; /* pairs of queens that share a line */

  /* Columns that may be attacked: at least one of each pair in conflict. */
  int *suspects;
  int n_suspects;
  guint8 *is_suspect;

  int *empty_rows;
  int n_empty_rows;
} PonderQueensBoard;

/* FALSE where memory has run out. */
gboolean ponder_queens_board_init (PonderQueensBoard *self, int size, PonderMonitor *monitor);
void ponder_queens_board_clear (PonderQueensBoard *self);

/* Forgets all but `rows`. */
void ponder_queens_board_reset (PonderQueensBoard *self);

static inline int
ponder_queens_rising (int column, int row)
{
  return row + column;
}

static inline int
ponder_queens_falling (const PonderQueensBoard *self, int column, int row)
{
  return row - column + self->size - 1;
}

/* The queens on a square's three lines. One that stands on it counts three times. */
static inline int
ponder_queens_board_attacks (const PonderQueensBoard *self, int column, int row)
{
  return self->on_row[row] + self->on_rising[ponder_queens_rising (column, row)]
         + self->on_falling[ponder_queens_falling (self, column, row)];
}

static inline int
ponder_queens_board_attackers (const PonderQueensBoard *self, int column)
{
  return ponder_queens_board_attacks (self, column, self->rows[column]) - 3;
}

/* These two keep the counts and `conflicts`, but neither list. */
static inline void
ponder_queens_board_put (PonderQueensBoard *self, int column, int row)
{
  self->rows[column] = row;
  self->conflicts += self->on_row[row]++;
  self->conflicts += self->on_rising[ponder_queens_rising (column, row)]++;
  self->conflicts += self->on_falling[ponder_queens_falling (self, column, row)]++;
}

static inline void
ponder_queens_board_lift (PonderQueensBoard *self, int column)
{
  int row = self->rows[column];

  self->conflicts -= --self->on_row[row];
  self->conflicts -= --self->on_rising[ponder_queens_rising (column, row)];
  self->conflicts -= --self->on_falling[ponder_queens_falling (self, column, row)];
}

void ponder_queens_board_suspect (PonderQueensBoard *self, int column);

/* Suspects a queen and its attackers, if it has any. Finding them takes a scan of the rows. */
void ponder_queens_board_suspect_around (PonderQueensBoard *self, int column);

/* One of the suspects that is attacked, each as likely as any other. There must be one. */
int ponder_queens_board_pick_attacked (PonderQueensBoard *self, PonderRandom *random);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderQueensBoard, ponder_queens_board_clear)
