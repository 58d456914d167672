#include "daemon/modules/sudoku/sat.h"

#include "daemon/algorithms/memory.h"
#include "daemon/modules/sudoku/clauses.h"

/* For each cell, a literal for each value from 0 to `top` + 1. What the candidates have settled is
 * the constant true or false, and values that they cannot tell apart share a literal. */
typedef struct
{
  int top;
  int *literals;
} Scale;

typedef struct
{
  PonderCandidates *candidates;
  PonderClauses *clauses;
  Scale number_is, number_from, colour_from; /* "from" is "at least" */
} Encoding;

static int *
of_cell (Scale scale, int cell)
{
  return scale.literals + (gsize) cell * (gsize) (scale.top + 2);
}

static void
encode_number (Encoding *self, int cell)
{
  guint64 numbers = self->candidates->cells[cell].numbers;
  int *is = of_cell (self->number_is, cell), *from = of_cell (self->number_from, cell);
  int least = ponder_least_number (numbers);

  from[self->number_from.top + 1] = PONDER_FALSE_LITERAL;
  for (int number = self->number_from.top; number > 0; number--)
    {
      int above = from[number + 1];

      is[number] = PONDER_FALSE_LITERAL;
      from[number] = above;
      if (!(numbers & ponder_number_bit (number)))
        continue;

      from[number] =
          number == least ? PONDER_TRUE_LITERAL : ponder_clauses_new_variable (self->clauses);
      if (number == least || above == PONDER_FALSE_LITERAL)
        {
          is[number] = number == least ? -above : from[number];
          continue;
        }
      is[number] = ponder_clauses_new_variable (self->clauses);
      ponder_clauses_add_these (self->clauses, -above, from[number]);
      ponder_clauses_add_these (self->clauses, -is[number], from[number]);
      ponder_clauses_add_these (self->clauses, -is[number], -above);
      ponder_clauses_add_these (self->clauses, is[number], -from[number], above);
    }
}

static void
encode_colour (Encoding *self, int cell)
{
  PonderCandidate candidate = self->candidates->cells[cell];
  int *from = of_cell (self->colour_from, cell);

  for (int colour = 1; colour <= self->colour_from.top + 1; colour++)
    {
      from[colour] = colour <= candidate.low   ? PONDER_TRUE_LITERAL
                     : colour > candidate.high ? PONDER_FALSE_LITERAL
                                               : ponder_clauses_new_variable (self->clauses);
      if (colour > 1)
        ponder_clauses_add_these (self->clauses, -from[colour], from[colour - 1]);
    }
}

static void
encode_house (Encoding *self, int house)
{
  const int *cells = ponder_candidates_house (self->candidates, house);
  int size = self->candidates->size, places[PONDER_SUDOKU_MAX_SIZE];

  for (int number = 1; number <= size; number++)
    {
      gsize n_places = 0;
      for (int i = 0; i < size; i++)
        if ((places[n_places] = of_cell (self->number_is, cells[i])[number])
            != PONDER_FALSE_LITERAL)
          n_places++;
      ponder_clauses_add_exactly_one (self->clauses, places, n_places);
    }
}

/* If `condition` holds, `upper` is above `lower`. Of values that share a literal, the greatest
 * says the most. */
static void
encode_above (Encoding *self, Scale scale, int condition, int upper, int lower)
{
  const int *high = of_cell (scale, upper), *low = of_cell (scale, lower);

  for (int value = 1; value <= scale.top; value++)
    if (low[value] != low[value + 1])
      ponder_clauses_add_these (self->clauses, -condition, -low[value], high[value + 1]);
}

static void
encode_neighbours (Encoding *self, int first, int second)
{
  int first_is_above = ponder_clauses_new_variable (self->clauses);

  encode_above (self, self->number_from, first_is_above, first, second);
  encode_above (self, self->colour_from, first_is_above, first, second);
  encode_above (self, self->number_from, -first_is_above, second, first);
  encode_above (self, self->colour_from, -first_is_above, second, first);
}

static void
encode (Encoding *self)
{
  int size = self->candidates->size;

  for (int cell = 0; cell < size * size; cell++)
    {
      encode_number (self, cell);
      if (self->candidates->n_colours == 0)
        continue;
      encode_colour (self, cell);
      if (cell % size > 0)
        encode_neighbours (self, cell, cell - 1);
      if (cell >= size)
        encode_neighbours (self, cell, cell - size);
    }
  for (int line = 0; line < size; line++)
    {
      encode_house (self, line);
      encode_house (self, size + line);
    }
  for (int box = 2 * size; box < self->candidates->n_houses; box++)
    encode_house (self, box);
}

/* Fixes the candidates to the solver's numbers, and forbids it that square from now on. */
static void
take_square (Encoding *self)
{
  int n_cells = self->candidates->size * self->candidates->size;
  g_autofree int *differs = g_new (int, (gsize) n_cells);

  for (int cell = 0; cell < n_cells; cell++)
    {
      const int *is = of_cell (self->number_is, cell);
      int number = 1;

      while (!ponder_clauses_holds (self->clauses, is[number]))
        number++;
      differs[cell] = -is[number];
      if (!ponder_candidates_restrict (self->candidates, cell,
                                       ponder_candidate_numbers (ponder_number_bit (number))))
        g_error ("The clauses allow a square that the rules do not");
    }
  ponder_clauses_add (self->clauses, differs, (gsize) n_cells);
}

PonderOutcome
ponder_sudoku_satisfy (PonderCandidates *candidates, PonderTally *tally, PonderMonitor *monitor)
{
  gsize size = (gsize) candidates->size, before = candidates->trail_length;
  gsize a_scale = size * size * (size + 2);
  ponder_autofree int *literals =
      ponder_new (monitor, int, 2 * a_scale + size * size * (gsize) (candidates->n_colours + 2));
  g_autoptr (PonderClauses) clauses = ponder_clauses_new (monitor);
  PonderOutcome outcome;

  tally->is_by_sat = TRUE;
  ponder_tally_measure (tally, NAN, monitor);
  if (literals == NULL)
    return PONDER_STOPPED;

  Encoding encoding = { candidates,
                        clauses,
                        { candidates->size, literals },
                        { candidates->size, literals + a_scale },
                        { candidates->n_colours, literals + 2 * a_scale } };
  encode (&encoding);
  while ((outcome = ponder_clauses_solve (clauses)) == PONDER_SOLVED)
    {
      take_square (&encoding);
      outcome = ponder_sudoku_search (candidates, 0, tally, monitor);
      ponder_candidates_restore (candidates, before);
      ponder_tally_measure (tally, NAN, monitor);
      if (outcome != PONDER_IMPOSSIBLE)
        break;
    }
  return outcome;
}
