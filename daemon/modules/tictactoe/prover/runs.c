#include "daemon/modules/tictactoe/prover/runs.h"

#include <math.h>

#include "common/base/random.h"

#define SIDE PONDER_TICTACTOE_MAX_SIDE

typedef struct
{
  ProverRuns *result;
  const PonderTictactoe *board;
  int numbers[SIDE][SIDE]; /* of the cells that matter, from 1 */
  double weights[SIDE][SIDE];
} Survey;

static PonderCell
step (PonderCell cell, PonderCell direction, int count)
{
  return (PonderCell){ cell.row + count * direction.row, cell.column + count * direction.column };
}

static gboolean
holds (const PonderTictactoe *board, PonderCell cell, PonderMark mark)
{
  return ponder_tictactoe_contains (board, cell) && ponder_tictactoe_at (board, cell) == mark;
}

/* A board that is not square has four symmetries, which then come twice. */
static guint64
view_of (const PonderTictactoe *board, PonderCell cell, int symmetry)
{
  guint64 row = (symmetry & 1) != 0 ? board->rows - 1 - cell.row : cell.row;
  guint64 column = (symmetry & 2) != 0 ? board->columns - 1 - cell.column : cell.column;
  gboolean transposes = (symmetry & 4) != 0 && board->rows == board->columns;

  return ponder_mix (1 + (transposes ? column * SIDE + row : row * SIDE + column));
}

/* The cell's bit, which it is given if it has none yet; 0 for a cell that is not empty. */
static guint64
bit_of (Survey *self, PonderCell cell)
{
  ProverRuns *result = self->result;

  if (!holds (self->board, cell, PONDER_MARK_NONE))
    return 0;

  int *number = &self->numbers[cell.row][cell.column];
  if (*number == 0 && (*number = ++result->n_cells) <= PROVER_MAX_CELLS)
    {
      result->cells[*number - 1] = cell;
      for (int symmetry = 0; symmetry < PROVER_MAX_SYMMETRIES; symmetry++)
        result->keys[*number - 1].views[symmetry] = view_of (self->board, cell, symmetry);
    }
  return *number <= PROVER_MAX_CELLS ? (guint64) 1 << (*number - 1) : 0;
}

/* How many marks a run lacks, or 0 if `mark` can never win with it. */
static int
count_missing (const PonderTictactoe *board, PonderCell first, PonderCell direction,
               PonderMark mark)
{
  int count = 0;

  if (board->exact
      && (holds (board, step (first, direction, -1), mark)
          || holds (board, step (first, direction, board->win), mark)))
    return 0;
  for (int i = 0; i < board->win; i++)
    if (holds (board, step (first, direction, i), PONDER_MARK_NONE))
      count++;
    else if (!holds (board, step (first, direction, i), mark))
      return 0;
  return count;
}

static void
add_run (Survey *self, PonderCell first, PonderCell direction, int side)
{
  const PonderTictactoe *board = self->board;
  PonderMark mover = ponder_tictactoe_turn (board);
  int n_missing =
      count_missing (board, first, direction, side == 0 ? mover : ponder_mark_other (mover));
  ProverRun run = { 0 };

  if (n_missing == 0)
    return;
  self->result->potential[side] += ldexp (1, -n_missing);
  for (int i = 0; i < board->win; i++)
    {
      PonderCell cell = step (first, direction, i);
      run.cells |= bit_of (self, cell);
      self->weights[cell.row][cell.column] += side * ldexp (1, -n_missing);
    }
  if (board->exact)
    run.spoilers = bit_of (self, step (first, direction, -1))
                   | bit_of (self, step (first, direction, board->win));
  for (int symmetry = 0; symmetry < PROVER_MAX_SYMMETRIES; symmetry++)
    run.key.views[symmetry] =
        ponder_mix (view_of (board, first, symmetry)
                    + view_of (board, step (first, direction, board->win - 1), symmetry) + side);
  self->result->has_spoilers |= run.spoilers != 0;
  g_array_append_val (self->result->runs[side], run);
}

void
prover_runs_init (ProverRuns *self, const PonderTictactoe *board)
{
  Survey survey = { self, board };
  int n_cells = board->rows * board->columns;
  double greatest = -1;

  *self = (ProverRuns){ .runs = { g_array_new (FALSE, FALSE, sizeof (ProverRun)),
                                  g_array_new (FALSE, FALSE, sizeof (ProverRun)) } };
  for (int i = 0; i < n_cells; i++)
    for (int direction = 0; direction < PONDER_TICTACTOE_N_DIRECTIONS; direction++)
      for (int side = 0; side < 2; side++)
        add_run (&survey, (PonderCell){ i / board->columns, i % board->columns },
                 ponder_tictactoe_directions[direction], side);

  for (int i = 0; i < n_cells; i++)
    {
      PonderCell cell = { i / board->columns, i % board->columns };
      if (!holds (board, cell, PONDER_MARK_NONE))
        continue;
      if (survey.numbers[cell.row][cell.column] == 0)
        {
          self->n_idle++;
          self->idle_cell = cell;
        }
      if (survey.weights[cell.row][cell.column] > greatest)
        {
          greatest = survey.weights[cell.row][cell.column];
          self->heaviest = cell;
        }
    }
}

void
prover_runs_clear (ProverRuns *self)
{
  g_clear_pointer (&self->runs[0], g_array_unref);
  g_clear_pointer (&self->runs[1], g_array_unref);
}
