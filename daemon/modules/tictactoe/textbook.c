#include "daemon/modules/tictactoe/textbook.h"

#include "common/problems/tictactoe/players.h"

#define SIDE PONDER_TICTACTOE_MAX_SIDE
#define N_DIRECTIONS PONDER_TICTACTOE_N_DIRECTIONS

/* A longer name keeps only its latest moves. */
#define MOST_NAMED 12

/* The windows through a cell in one direction, which are numbered one after another. */
typedef struct
{
  guint16 first, end;
} Span;

struct _PonderTextbook
{
  PonderGame game;
  PonderTictactoe board;
  PonderMark max;

  Span spans[PONDER_TICTACTOE_MAX_CELLS][N_DIRECTIONS];
  guint8 counts[2][PONDER_TICTACTOE_MAX_CELLS * N_DIRECTIONS]; /* in each window, of X and of O */
  int score;                                                   /* X's windows less O's */

  gboolean is_won; /* by the last move */
  gboolean has_estimated;
  guint32 only_move; /* of the root, while a cell is rated */
  gboolean is_rating;
};

static guint32
move_of (PonderCell cell)
{
  return (guint32) (cell.row * SIDE + cell.column);
}

/* Numbers the windows of the line that begins at `start`, from `n_windows` on. */
static void
number_line (PonderTextbook *self, PonderCell start, int direction, int *n_windows)
{
  PonderCell step = ponder_tictactoe_directions[direction], cells[SIDE];
  int length = 0, win = self->board.win;

  for (PonderCell cell = start; ponder_tictactoe_contains (&self->board, cell);
       cell = (PonderCell){ cell.row + step.row, cell.column + step.column })
    cells[length++] = cell;
  if (length < win)
    return;
  for (int i = 0; i < length; i++)
    self->spans[move_of (cells[i])][direction] =
        (Span){ (guint16) (*n_windows + MAX (i - win + 1, 0)),
                (guint16) (*n_windows + MIN (i, length - win) + 1) };
  *n_windows += length - win + 1;
}

static void
number_windows (PonderTextbook *self)
{
  int n_windows = 0;

  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    for (int row = 0; row < self->board.rows; row++)
      for (int column = 0; column < self->board.columns; column++)
        {
          PonderCell step = ponder_tictactoe_directions[direction];

          if (!ponder_tictactoe_contains (&self->board,
                                          (PonderCell){ row - step.row, column - step.column }))
            number_line (self, (PonderCell){ row, column }, direction, &n_windows);
        }
}

/* What one more mark gains in a window that has `own` and `theirs`: its square grows, or else the
 * other side's square is spoilt. */
static inline int
gain (int own, int theirs)
{
  return theirs == 0 ? 2 * own + 1 : own == 0 ? theirs * theirs : 0;
}

/* Adds a mark to the windows through a cell, or with a `change` of -1 takes it out. TRUE if it
 * fills one. */
static inline gboolean
count_mark (PonderTextbook *self, guint32 move, PonderMark mark, int change)
{
  guint8 *own = self->counts[mark == PONDER_MARK_O];
  const guint8 *theirs = self->counts[mark == PONDER_MARK_X];
  int gained = 0, most = 0;

  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    for (Span span = self->spans[move][direction]; span.first < span.end; span.first++)
      {
        int without = own[span.first] - (change < 0);

        gained += gain (without, theirs[span.first]);
        most = MAX (most, without + 1);
        own[span.first] = (guint8) (without + (change > 0));
      }
  self->score += (mark == PONDER_MARK_X ? change : -change) * gained;
  return most == self->board.win;
}

static guint
list_moves (gpointer position, guint ply, guint32 *moves, PonderTurn *turn)
{
  const PonderTextbook *self = position;
  guint n_moves = 0;

  *turn = ply % 2 == 0 ? PONDER_TURN_MAX : PONDER_TURN_MIN;
  if (ply == 0 && self->is_rating)
    moves[n_moves++] = self->only_move;
  else if (!self->is_won)
    for (int row = 0; row < self->board.rows; row++)
      for (int column = 0; column < self->board.columns; column++)
        if (self->board.marks[row][column] == PONDER_MARK_NONE)
          moves[n_moves++] = move_of ((PonderCell){ row, column });
  return n_moves;
}

static void
play (gpointer position, guint ply, guint32 move)
{
  PonderTextbook *self = position;
  PonderMark mark = ponder_tictactoe_turn (&self->board);
  PonderCell cell = ponder_textbook_cell (move);

  ponder_tictactoe_set (&self->board, cell, mark);
  self->is_won = count_mark (self, move, mark, 1)
                 && (!self->board.exact || ponder_tictactoe_wins_at (&self->board, cell, mark));
}

static void
undo (gpointer position, guint ply, guint32 move)
{
  PonderTextbook *self = position;

  ponder_tictactoe_set (&self->board, ponder_textbook_cell (move), PONDER_MARK_NONE);
  count_mark (self, move, ponder_tictactoe_turn (&self->board), -1);
  self->is_won = FALSE;
}

static double
evaluate (gpointer position, guint ply)
{
  PonderTextbook *self = position;

  if (self->is_won)
    return (ply % 2 == 1 ? 1 : -1) * (PONDER_TICTACTOE_WIN - (int) ply);
  if (ponder_tictactoe_n_empty (&self->board) == 0)
    return 0;
  self->has_estimated = TRUE;
  return self->max == PONDER_MARK_X ? self->score : -self->score;
}

PonderTextbook *
ponder_textbook_new (const PonderTictactoe *board)
{
  PonderTextbook *self = g_new0 (PonderTextbook, 1);

  self->game =
      (PonderGame){ (guint) ponder_tictactoe_n_empty (board), list_moves, play, undo, evaluate };
  self->board = *board;
  self->max = ponder_tictactoe_turn (board);
  number_windows (self);
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      if (board->marks[row][column] != PONDER_MARK_NONE)
        count_mark (self, move_of ((PonderCell){ row, column }), board->marks[row][column], 1);
  return self;
}

void
ponder_textbook_free (PonderTextbook *self)
{
  g_free (self);
}

PonderMinimax
ponder_textbook_search (PonderTextbook *self, PonderPruning pruning, int depth)
{
  int n_empty = ponder_tictactoe_n_empty (&self->board);

  return (PonderMinimax){ &self->game, self, pruning,
                          (guint) (depth > 0 ? MIN (depth, n_empty) : n_empty) };
}

gboolean
ponder_textbook_has_estimated (const PonderTextbook *self)
{
  return self->has_estimated;
}

double
ponder_textbook_rate (PonderTextbook *self, PonderMinimax *search, PonderCell cell)
{
  self->is_rating = TRUE;
  self->only_move = move_of (cell);

  PonderOutcome outcome = ponder_minimax_search (search);
  self->is_rating = FALSE;
  return outcome == PONDER_SOLVED ? search->value : NAN;
}

void
ponder_textbook_name_node (gconstpointer self, const guint32 *moves, guint length, GString *name)
{
  PonderMark max = ((const PonderTextbook *) self)->max;

  if (length > MOST_NAMED)
    g_string_append (name, "…");
  for (guint i = length > MOST_NAMED ? length - MOST_NAMED : 0; i < length; i++)
    g_string_append_printf (name, "%s%c(%d,%d)", i > 0 ? " " : "",
                            ponder_mark_letter (i % 2 == 0 ? max : ponder_mark_other (max)),
                            ponder_textbook_cell (moves[i]).row,
                            ponder_textbook_cell (moves[i]).column);
}
