#include "daemon/modules/tictactoe/engine/moves.h"

#include "daemon/modules/tictactoe/engine/weights.h"

#define MAX_CREDIT 8192
#define CREDIT_SHIFT 6
#define KILLER_APPEAL 80

static inline guint32
widen (guint32 bits, int distance)
{
  return bits | bits << distance | bits >> distance;
}

void
gomoku_nearby_cells (const GomokuPosition *position, GomokuCells *cells)
{
  guint32 padded[GOMOKU_SIDE + 6] = { 0 }, *near = padded + 3;

  for (int row = 0; row < position->rows; row++)
    {
      guint32 marks = position->board.rows[row] & ~position->empty.rows[row];
      guint32 square = widen (widen (marks, 1), 1), star = widen (marks, 3);

      if (marks == 0)
        continue;
      for (int down = -2; down <= 2; down++)
        near[row + down] |= square;
      near[row - 3] |= star;
      near[row] |= star;
      near[row + 3] |= star;
    }
  if (position->n_empty == position->rows * position->columns)
    near[position->rows / 2] = 1U << position->columns / 2;
  for (int row = 0; row < GOMOKU_SIDE; row++)
    cells->rows[row] = near[row] & position->empty.rows[row];
}

int
gomoku_nearness (int cell, int other)
{
  static const guint8 kinds[6][6] = {
    { 0, 1, 3, 6, 8, 0 }, { 1, 2, 4, 7, 9, 0 }, { 3, 4, 5, 7, 9, 0 },
    { 6, 7, 7, 6, 9, 0 }, { 8, 9, 9, 9, 8, 0 }, { 0 },
  };
  int down = ABS (gomoku_row (cell) - gomoku_row (other));
  int right = ABS (gomoku_column (cell) - gomoku_column (other));

  return other == GOMOKU_NO_CELL ? 0 : kinds[MIN (down, 5)][MIN (right, 5)];
}

/* A cell's number on a grid twice as wide, where each way from cell to cell has one difference. */
static inline int
spread (int cell)
{
  return cell + (cell & -GOMOKU_SIDE);
}

/* The appeal of each cell for how it lies to `other`, by its spread number. */
static const gint16 *
nearness_map (gboolean pressed, int role, int other)
{
  enum
  {
    CENTRE = 2 * GOMOKU_N_CELLS,
    MIDDLE = GOMOKU_N_CELLS / 2 + GOMOKU_SIDE / 2
  };
  static gint16 maps[2][2][2 * CENTRE], blank[CENTRE];
  static gsize are_built;

  if (g_once_init_enter (&are_built))
    {
      for (int map = 0; map < 4; map++)
        for (int cell = 0; cell < GOMOKU_N_CELLS; cell++)
          {
            const gint16 *weights = &gomoku_weights[gomoku_weight_nearness (map / 2, map % 2, 0)];
            maps[map / 2][map % 2][CENTRE + spread (cell) - spread (MIDDLE)] =
                (gint16) (weights[gomoku_nearness (cell, MIDDLE)] - weights[0]);
          }
      g_once_init_leave (&are_built, 1);
    }
  return other == GOMOKU_NO_CELL ? blank : &maps[pressed][role][CENTRE - spread (other)];
}

void
gomoku_moves_init (GomokuMoves *self, const GomokuPosition *position, const GomokuHistory *history,
                   const GomokuCells *cells, gboolean pressed)
{
  int side = position->side, count = 0;
  const gint16 *near_own = nearness_map (pressed, 0, gomoku_position_earlier_move (position, 1));
  const gint16 *near_other = nearness_map (pressed, 1, gomoku_position_earlier_move (position, 0));
  int killer = history->killers[position->ply][0] - 1,
      older_killer = history->killers[position->ply][1] - 1;

  for (int row = 0; row < position->rows; row++)
    for (guint32 bits = cells->rows[row]; bits != 0; bits &= bits - 1)
      {
        int cell = row * GOMOKU_SIDE + __builtin_ctz (bits);
        int appeal = gomoku_position_shape (position, side, cell)->appeal[pressed][0]
                     + gomoku_position_shape (position, !side, cell)->appeal[pressed][1]
                     + near_own[spread (cell)] + near_other[spread (cell)]
                     + (history->credit[side][cell] >> CREDIT_SHIFT)
                     + ((cell == killer) + (cell == older_killer)) * KILLER_APPEAL;

        self->items[count++] = appeal * GOMOKU_N_CELLS + cell;
      }
  self->count = count;
}

int
gomoku_moves_next (GomokuMoves *self, int *appeal)
{
  if (self->count == 0)
    return GOMOKU_NO_CELL;

  /* Few are ever taken, so this beats sorting; and its first loop has no branch to miss. */
  gint32 best = G_MININT32;
  int index = 0;
  for (int i = 0; i < self->count; i++)
    best = MAX (best, self->items[i]);
  while (self->items[index] != best)
    index++;
  self->items[index] = self->items[--self->count];

  int cell = (int) ((guint32) best % GOMOKU_N_CELLS);
  if (appeal != NULL)
    *appeal = (best - cell) / GOMOKU_N_CELLS;
  return cell;
}

/* Moves the credit toward one of its bounds, so that old news fades. */
static void
add_credit (gint16 *credit, int amount)
{
  *credit = (gint16) (*credit + amount - *credit * ABS (amount) / MAX_CREDIT);
}

void
gomoku_history_reward (GomokuHistory *self, const GomokuPosition *position, int cell,
                       const gint16 *failed, int n_failed, int plies)
{
  gint16 *killers = self->killers[position->ply];
  int amount = MIN (40 * plies * plies + 100, MAX_CREDIT / 4);

  if (killers[0] != cell + 1)
    {
      killers[1] = killers[0];
      killers[0] = (gint16) (cell + 1);
    }
  if (n_failed > 0)
    add_credit (&self->credit[position->side][cell], amount);
  for (int i = 0; i < n_failed; i++)
    add_credit (&self->credit[position->side][failed[i]], -amount / 2);
}
