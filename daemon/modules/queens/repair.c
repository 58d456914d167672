#include "daemon/modules/queens/repair.h"

#include "daemon/modules/queens/layout.h"

/* How often a row is drawn blindly before all are looked at. */
#define DRAWS 48

static void
tell (const PonderRepair *self, PonderRepairStep step)
{
  if (self->observe != NULL)
    self->observe (self, &step);
}

static int
draw (PonderRepair *self, int bound)
{
  return (int) ponder_random_below (&self->random, (guint32) bound);
}

/* The place among the empty rows of one that nothing attacks, or -1. */
static int
find_safe_row (PonderRepair *self, int column)
{
  const PonderQueensBoard *board = &self->board;
  int chosen = -1, n_safe = 0;

  for (int i = 0; i < DRAWS && board->n_empty_rows > DRAWS; i++)
    {
      int place = draw (self, board->n_empty_rows);
      if (ponder_queens_board_attacks (board, column, board->empty_rows[place]) == 0)
        return place;
    }
  for (int place = 0; place < board->n_empty_rows; place++)
    if (ponder_queens_board_attacks (board, column, board->empty_rows[place]) == 0
        && draw (self, ++n_safe) == 0)
      chosen = place;
  return chosen;
}

/* For a column with no safe row, in which one attack is therefore the least there can be. */
static int
find_least_attacked_row (PonderRepair *self, int column)
{
  const PonderQueensBoard *board = &self->board;
  int chosen = 0, least = G_MAXINT, n_least = 0;

  for (int i = 0; i < DRAWS && board->size > DRAWS; i++)
    {
      int row = draw (self, board->size);
      if (ponder_queens_board_attacks (board, column, row) == 1)
        return row;
    }
  for (int row = 0; row < board->size; row++)
    {
      int attacks = ponder_queens_board_attacks (board, column, row);
      if (attacks < least)
        {
          least = attacks;
          n_least = 0;
        }
      if (attacks == least && draw (self, ++n_least) == 0)
        chosen = row;
    }
  return chosen;
}

/* The textbook's step looks at every row. This one chooses among the same rows with the same odds,
 * but seldom looks at more than a few: a safe row must be an empty one, and the first of some blind
 * draws to be as good as possible is a fair choice among all such. */
static int
take_best_row (PonderRepair *self, int column)
{
  PonderQueensBoard *board = &self->board;
  int place = find_safe_row (self, column);
  int row = place >= 0 ? board->empty_rows[place] : find_least_attacked_row (self, column);

  if (board->on_row[row] > 0)
    return row;
  for (place = MAX (place, 0); board->empty_rows[place] != row;)
    place++;
  board->empty_rows[place] = board->empty_rows[--board->n_empty_rows];
  return row;
}

static void
move_a_queen (PonderRepair *self)
{
  PonderQueensBoard *board = &self->board;
  int column = ponder_queens_board_pick_attacked (board, &self->random);
  PonderRepairStep step = { PONDER_REPAIR_WEIGHING, column, board->rows[column],
                            .before = ponder_queens_board_attackers (board, column) };

  ponder_queens_board_lift (board, column);
  if (board->on_row[step.from] == 0)
    board->empty_rows[board->n_empty_rows++] = step.from;
  tell (self, step);

  step.to = take_best_row (self, column);
  ponder_queens_board_put (board, column, step.to);
  if (step.to != step.from)
    ponder_queens_board_suspect_around (board, column);
  self->steps++;

  step.event = PONDER_REPAIR_MOVED;
  step.after = ponder_queens_board_attackers (board, column);
  tell (self, step);
}

static void
exchange (PonderQueensBoard *board, int column, int partner)
{
  int row = board->rows[column];

  ponder_queens_board_lift (board, column);
  ponder_queens_board_lift (board, partner);
  ponder_queens_board_put (board, column, board->rows[partner]);
  ponder_queens_board_put (board, partner, row);
}

static void
try_a_swap (PonderRepair *self)
{
  PonderQueensBoard *board = &self->board;
  gint64 before = board->conflicts;
  int column = ponder_queens_board_pick_attacked (board, &self->random);
  int partner = draw (self, board->size - 1);

  partner += partner >= column;
  exchange (board, column, partner);
  if (board->conflicts >= before)
    {
      exchange (board, column, partner);
      return;
    }
  ponder_queens_board_suspect (board, partner);
  self->steps++;
  tell (self, (PonderRepairStep){ PONDER_REPAIR_SWAPPED, column, board->rows[partner],
                                  board->rows[column], .partner = partner });
}

static gboolean
lay_out (PonderRepair *self, PonderMonitor *monitor)
{
  PonderQueensBoard *board = &self->board;
  gboolean swaps = self->algorithm == PONDER_QUEENS_SWAP;

  if (self->given != NULL && self->restarts == 0)
    return ponder_queens_lay_given (board, self->given, monitor);
  if (self->start == PONDER_QUEENS_RANDOM)
    return ponder_queens_lay_random (board, swaps, &self->random, monitor);
  if (!ponder_queens_lay_greedy (board, &self->random, monitor))
    return FALSE;

  /* Min-conflicts picks among all attacked queens, so it keeps them all among the suspects. */
  for (int i = swaps ? 0 : board->n_suspects; i-- > 0;)
    ponder_queens_board_suspect_around (board, board->suspects[i]);
  return TRUE;
}

static gboolean
report (const PonderRepair *self, PonderMonitor *monitor)
{
  ponder_monitor_metric (monitor, "steps", (double) self->steps);
  ponder_monitor_metric (monitor, "conflicts", (double) self->board.conflicts);
  return ponder_monitor_report (monitor, NAN);
}

/* Works on one board until it is solved, or has gone too long with no fewer conflicts. */
static PonderOutcome
descend (PonderRepair *self, PonderMonitor *monitor)
{
  gboolean swaps = self->algorithm == PONDER_QUEENS_SWAP;
  int patience = (swaps ? 16 : 4) * MIN (self->board.size, 500), in_vain = 0;

  for (gint64 fewest = self->board.conflicts; self->board.conflicts > 0;)
    {
      if (ponder_monitor_due (monitor) && !report (self, monitor))
        return PONDER_STOPPED;
      if (in_vain++ == patience)
        return PONDER_GAVE_UP;

      if (swaps)
        try_a_swap (self);
      else
        move_a_queen (self);
      if (self->board.conflicts < fewest)
        {
          fewest = self->board.conflicts;
          in_vain = 0;
        }
    }
  report (self, monitor);
  return PONDER_SOLVED;
}

PonderOutcome
ponder_queens_repair (PonderRepair *self, int size, PonderMonitor *monitor)
{
  if (!ponder_queens_board_init (&self->board, size, monitor))
    return PONDER_STOPPED;

  while ((self->has_board = lay_out (self, monitor)))
    {
      tell (self, (PonderRepairStep){ PONDER_REPAIR_LAID });

      PonderOutcome outcome = descend (self, monitor);
      if (outcome != PONDER_GAVE_UP)
        return outcome;
      ponder_queens_board_reset (&self->board);
      self->restarts++;
    }
  return PONDER_STOPPED;
}
