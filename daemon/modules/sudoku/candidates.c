#include "daemon/modules/sudoku/candidates.h"

#include "daemon/algorithms/memory.h"

struct _PonderCandidateChange
{
  PonderCandidate before;
  int cell;
};

PonderCandidates *
ponder_candidates_new (int size, int n_colours, PonderMonitor *monitor)
{
  g_autoptr (PonderCandidates) self = g_new (PonderCandidates, 1);
  gsize n_cells = (gsize) size * (gsize) size;

  /* Each change takes away at least one number or colour. */
  *self = (PonderCandidates){
    .size = size,
    .n_colours = n_colours,
    .n_houses = (n_colours == 0 ? 3 : 2) * size,
    .houses = g_new (int, 3 * n_cells),
    .cells = g_new (PonderCandidate, n_cells),
    .trail = ponder_new (monitor, PonderCandidateChange, n_cells * (gsize) (size + n_colours)),
    .waiting = g_new (int, n_cells),
    .is_waiting = g_new0 (guint8, n_cells),
  };
  for (int house = 0, *cell = self->houses; house < self->n_houses; house++)
    for (int place = 0; place < size; place++)
      *cell++ = house < size       ? house * size + place
                : house < 2 * size ? place * size + house - size
                                   : ponder_sudoku_in_box (house - 2 * size, place);
  return self->trail != NULL ? g_steal_pointer (&self) : NULL;
}

void
ponder_candidates_free (PonderCandidates *self)
{
  ponder_memory_free (self->trail);
  g_free (self->houses);
  g_free (self->cells);
  g_free (self->waiting);
  g_free (self->is_waiting);
  g_free (self);
}

/* Only colours tie a cell to its neighbours. */
static void
wake (PonderCandidates *self, int cell)
{
  if (self->n_colours == 0 || self->is_waiting[cell])
    return;
  self->waiting[self->n_waiting++] = cell;
  self->is_waiting[cell] = TRUE;
}

static gboolean
narrow (PonderCandidates *self, int cell, PonderCandidate allowed)
{
  PonderCandidate before = self->cells[cell];
  PonderCandidate after = { before.numbers & allowed.numbers, MAX (before.low, allowed.low),
                            MIN (before.high, allowed.high) };

  if (after.numbers == 0 || after.low > after.high)
    return FALSE;
  if (after.numbers == before.numbers && after.low == before.low && after.high == before.high)
    return TRUE;

  self->trail[self->trail_length++] = (PonderCandidateChange){ before, cell };
  self->cells[cell] = after;
  wake (self, cell);
  if (after.numbers != before.numbers)
    {
      self->changed_rows |= (guint64) 1 << cell / self->size;
      self->changed_columns |= (guint64) 1 << cell % self->size;
      if (self->n_colours == 0)
        self->changed_boxes |= (guint64) 1 << ponder_sudoku_box_of (cell);
    }
  return TRUE;
}

static guint64
above_least (guint64 numbers)
{
  return ~(numbers ^ (numbers - 1));
}

static guint64
below_greatest (guint64 numbers)
{
  return G_MAXINT64 >> __builtin_clzll (numbers);
}

static gboolean
can_exceed (PonderCandidate upper, PonderCandidate lower)
{
  return (upper.numbers & above_least (lower.numbers)) != 0 && upper.high > lower.low;
}

static gboolean
order_neighbours (PonderCandidates *self, int first, int second)
{
  gboolean first_can = can_exceed (self->cells[first], self->cells[second]);
  gboolean second_can = can_exceed (self->cells[second], self->cells[first]);

  if (first_can == second_can)
    return first_can;

  int upper = first_can ? first : second, lower = first_can ? second : first;
  PonderCandidate above = self->cells[upper], below = self->cells[lower];
  return narrow (self, upper,
                 (PonderCandidate){ above_least (below.numbers), below.low + 1, G_MAXUINT16 })
         && narrow (self, lower,
                    (PonderCandidate){ below_greatest (above.numbers), 0, above.high - 1 });
}

static gboolean
follow_cell (PonderCandidates *self, int cell)
{
  int neighbours[PONDER_N_HEADINGS];

  for (int i = ponder_sudoku_neighbours (self->size, cell, neighbours); i-- > 0;)
    if (!order_neighbours (self, cell, neighbours[i]))
      return FALSE;
  return TRUE;
}

/* A number that is fixed leaves the house's other cells, and one with a single place takes it. */
static gboolean
follow_house (PonderCandidates *self, int house)
{
  const int *cells = ponder_candidates_house (self, house), *end = cells + self->size;
  guint64 fixed = 0, once = 0, twice = 0;

  for (const int *cell = cells; cell < end; cell++)
    {
      guint64 numbers = self->cells[*cell].numbers;
      guint64 if_fixed = ponder_is_one_number (numbers) ? numbers : 0;

      if (fixed & if_fixed)
        return FALSE;
      fixed |= if_fixed;
      twice |= once & numbers;
      once |= numbers;
    }
  if (once != G_MAXUINT64 >> (64 - self->size))
    return FALSE;

  for (const int *cell = cells; cell < end; cell++)
    {
      guint64 numbers = self->cells[*cell].numbers, only_here = numbers & ~twice;

      if (ponder_is_one_number (numbers) || (numbers & (fixed | ~twice)) == 0)
        continue;
      if (!ponder_is_one_number (only_here)
          || !narrow (self, *cell, ponder_candidate_numbers (only_here != 0 ? only_here : ~fixed)))
        return FALSE;
    }
  return TRUE;
}

static int
take_line (guint64 *lines)
{
  int line = __builtin_ctzll (*lines);

  *lines &= *lines - 1;
  return line;
}

static gboolean
propagate (PonderCandidates *self, gboolean is_alive)
{
  /* After a contradiction this only empties the list. */
  while (self->n_waiting > 0
         || (is_alive && (self->changed_rows | self->changed_columns | self->changed_boxes) != 0))
    if (self->n_waiting > 0)
      {
        int cell = self->waiting[--self->n_waiting];
        self->is_waiting[cell] = FALSE;
        is_alive = is_alive && follow_cell (self, cell);
      }
    else if (self->changed_rows != 0)
      is_alive = follow_house (self, take_line (&self->changed_rows));
    else if (self->changed_columns != 0)
      is_alive = follow_house (self, self->size + take_line (&self->changed_columns));
    else
      is_alive = follow_house (self, 2 * self->size + take_line (&self->changed_boxes));
  self->changed_rows = self->changed_columns = self->changed_boxes = 0;
  return is_alive;
}

gboolean
ponder_candidates_start (PonderCandidates *self, const PonderSudokuEntry *clues)
{
  guint64 all = G_MAXUINT64 >> (64 - self->size);

  for (int cell = 0; cell < self->size * self->size; cell++)
    {
      PonderSudokuEntry clue = clues[cell];
      self->cells[cell] =
          (PonderCandidate){ clue.number > 0 ? ponder_number_bit (clue.number) : all,
                             MAX (clue.colour, MIN (1, self->n_colours)),
                             clue.colour > 0 ? clue.colour : self->n_colours };
      wake (self, cell);
    }
  self->trail_length = 0;
  self->changed_rows = self->changed_columns = all;
  self->changed_boxes = self->n_colours == 0 ? all : 0;
  return propagate (self, TRUE);
}

gboolean
ponder_candidates_restrict (PonderCandidates *self, int cell, PonderCandidate allowed)
{
  return propagate (self, narrow (self, cell, allowed));
}

void
ponder_candidates_restore (PonderCandidates *self, gsize trail_length)
{
  while (self->trail_length > trail_length)
    {
      const PonderCandidateChange *change = &self->trail[--self->trail_length];
      self->cells[change->cell] = change->before;
    }
}
