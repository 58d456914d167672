#include "common/problems/tictactoe/board.h"

#define GOMOKU_LEAST_SIDE 7

const PonderCell ponder_tictactoe_directions[] = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } };

static int
usual_win (int rows, int columns)
{
  return MIN (rows, columns) >= GOMOKU_LEAST_SIDE ? 5 : 3;
}

PonderTictactoe
ponder_tictactoe_new (int rows, int columns, int win, gboolean exact)
{
  return (PonderTictactoe){ rows, columns, win > 0 ? win : usual_win (rows, columns), exact };
}

static PonderCell
advance (PonderCell cell, PonderCell direction, int steps)
{
  return (PonderCell){ cell.row + steps * direction.row, cell.column + steps * direction.column };
}

/* How many of `mark` follow `cell`, which is itself not counted. `sign` is 1, or -1 to go back. */
static int
count_beyond (const PonderTictactoe *self, PonderCell cell, PonderCell direction, int sign,
              PonderMark mark)
{
  int count = 0;

  for (cell = advance (cell, direction, sign);
       ponder_tictactoe_contains (self, cell) && ponder_tictactoe_at (self, cell) == mark;
       cell = advance (cell, direction, sign))
    count++;
  return count;
}

static gboolean
is_winning_length (const PonderTictactoe *self, int length)
{
  return self->exact ? length == self->win : length >= self->win;
}

gboolean
ponder_tictactoe_wins_at (const PonderTictactoe *self, PonderCell cell, PonderMark mark)
{
  for (int i = 0; i < PONDER_TICTACTOE_N_DIRECTIONS; i++)
    {
      PonderCell direction = ponder_tictactoe_directions[i];

      if (is_winning_length (self, 1 + count_beyond (self, cell, direction, 1, mark)
                                       + count_beyond (self, cell, direction, -1, mark)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
find_line_from (const PonderTictactoe *self, PonderCell first, PonderTictactoeLine *line)
{
  PonderMark mark = ponder_tictactoe_at (self, first);

  for (int i = 0; i < PONDER_TICTACTOE_N_DIRECTIONS; i++)
    {
      PonderCell direction = ponder_tictactoe_directions[i];
      int length = 1 + count_beyond (self, first, direction, 1, mark);

      if (!is_winning_length (self, length) || count_beyond (self, first, direction, -1, mark) > 0)
        continue;
      for (line->length = 0; line->length < length; line->length++)
        line->cells[line->length] = advance (first, direction, line->length);
      return TRUE;
    }
  return FALSE;
}

static gboolean
find_line (const PonderTictactoe *self, PonderMark mark, PonderTictactoeLine *line)
{
  line->length = 0;
  for (int row = 0; row < self->rows; row++)
    for (int column = 0; column < self->columns; column++)
      if (self->marks[row][column] == mark
          && find_line_from (self, (PonderCell){ row, column }, line))
        return TRUE;
  return FALSE;
}

PonderTictactoeStatus
ponder_tictactoe_status (const PonderTictactoe *self, PonderTictactoeLine *line)
{
  PonderTictactoeLine unwanted;

  if (line == NULL)
    line = &unwanted;
  if (find_line (self, PONDER_MARK_X, line))
    return PONDER_TICTACTOE_X_WON;
  if (find_line (self, PONDER_MARK_O, line))
    return PONDER_TICTACTOE_O_WON;
  return ponder_tictactoe_n_empty (self) > 0 ? PONDER_TICTACTOE_OPEN : PONDER_TICTACTOE_DRAWN;
}

const char *
ponder_tictactoe_status_name (PonderTictactoeStatus status)
{
  static const char *const names[] = { "open", "X", "O", "draw" };

  return names[status];
}

static int
count_marks (const PonderTictactoe *self, PonderMark mark)
{
  int count = 0;

  for (int row = 0; row < self->rows; row++)
    for (int column = 0; column < self->columns; column++)
      count += self->marks[row][column] == mark;
  return count;
}

/* Whether some mark of a winning line can have been the last: without it, nobody had won. */
static gboolean
has_last_move (const PonderTictactoe *self, const PonderTictactoeLine *line)
{
  for (int i = 0; i < line->length; i++)
    {
      PonderTictactoe before = *self;

      ponder_tictactoe_set (&before, line->cells[i], PONDER_MARK_NONE);
      if (ponder_tictactoe_status (&before, NULL) == PONDER_TICTACTOE_OPEN)
        return TRUE;
    }
  return FALSE;
}

gboolean
ponder_tictactoe_check (const PonderTictactoe *self, GError **error)
{
  int n_x = count_marks (self, PONDER_MARK_X), n_o = self->n_marks - n_x;
  PonderTictactoeLine x_line, o_line;
  gboolean x_won = find_line (self, PONDER_MARK_X, &x_line);
  gboolean o_won = find_line (self, PONDER_MARK_O, &o_line);
  char winner = x_won ? 'X' : 'O';

  if (n_o > n_x || n_x > n_o + 1)
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("No game reaches this board: it has %d X and %d O. X moves first, so it "
                           "has as many marks as O, or one more"),
                        n_x, n_o);
  if (x_won && o_won)
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("No game reaches this board: both X and O have %d in a row"), self->win);
  if (x_won ? n_x == n_o : o_won && n_x > n_o)
    return ponder_fail (
        error, PONDER_ERROR_INPUT,
        _ ("No game reaches this board: %c moved after %c had won with %d in a row"),
        x_won ? 'O' : 'X', winner, self->win);
  if ((x_won || o_won) && !has_last_move (self, x_won ? &x_line : &o_line))
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("No game reaches this board: whichever mark came last, %c already had "
                           "%d in a row before it"),
                        winner, self->win);
  return TRUE;
}

/* Fills the next row, and gives its length. Spaces and tabs mean nothing. */
static gboolean
parse_row (PonderTictactoe *self, const char *text, int *length, GError **error)
{
  *length = 0;
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      char letter = g_ascii_toupper (*at);

      if (g_unichar_isspace (g_utf8_get_char (at)))
        continue;
      if (strchr ("XO._-", letter) == NULL)
        return ponder_fail (error, PONDER_ERROR_INPUT,
                            _ ("Row %d of the board has “%.*s”, but a cell is the letter X, the "
                               "letter O or “.”"),
                            self->rows, (int) (g_utf8_next_char (at) - at), at);
      if (self->rows == PONDER_TICTACTOE_MAX_SIDE || *length == PONDER_TICTACTOE_MAX_SIDE)
        return ponder_fail (error, PONDER_ERROR_INPUT,
                            _ ("A board has at most %d rows and %d columns"),
                            PONDER_TICTACTOE_MAX_SIDE, PONDER_TICTACTOE_MAX_SIDE);
      ponder_tictactoe_set (self, (PonderCell){ self->rows, (*length)++ },
                            letter == 'X'   ? PONDER_MARK_X
                            : letter == 'O' ? PONDER_MARK_O
                                            : PONDER_MARK_NONE);
    }
  return TRUE;
}

gboolean
ponder_tictactoe_parse (PonderTictactoe *self, const char *text, int win, gboolean exact,
                        GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) rows = g_strsplit_set (valid, "/\r\n", -1);
  PonderTictactoe board = { .exact = exact };

  for (GStrv row = rows; *row != NULL; row++)
    {
      int length;

      if (!parse_row (&board, *row, &length, error))
        return FALSE;
      if (length == 0)
        continue;
      if (board.rows > 0 && length != board.columns)
        return ponder_fail (
            error, PONDER_ERROR_INPUT,
            _ ("The board’s rows differ in length: row 0 has %d, and row %d has %d"), board.columns,
            board.rows, length);
      board.columns = length;
      board.rows++;
    }
  if (board.rows == 0)
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("The board has no cells. Type it as in X../.O./..."));

  board.win = win > 0 ? win : usual_win (board.rows, board.columns);
  if (!ponder_tictactoe_check (&board, error))
    return FALSE;
  *self = board;
  return TRUE;
}

static gboolean
parse_side (char *text, int *side)
{
  gint64 value;

  if (!ponder_parse_integer (g_strstrip (text), -1, &value) || value < 1
      || value > PONDER_TICTACTOE_MAX_SIDE)
    return FALSE;
  *side = (int) value;
  return TRUE;
}

gboolean
ponder_tictactoe_parse_size (const char *text, int *rows, int *columns, GError **error)
{
  g_auto (GStrv) sides = g_regex_split_simple ("[xX×*]", text, 0, 0);
  guint n_sides = g_strv_length (sides);

  if (n_sides < 1 || n_sides > 2 || !parse_side (sides[0], rows)
      || !parse_side (sides[n_sides - 1], columns))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("A size is N or ROWSxCOLUMNS, each from 1 to %d, such as 15 or 4x5"),
                        PONDER_TICTACTOE_MAX_SIDE);
  return TRUE;
}

char *
ponder_tictactoe_write (const PonderTictactoe *self, char separator)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < self->rows; row++)
    {
      if (row > 0)
        g_string_append_c (text, separator);
      for (int column = 0; column < self->columns; column++)
        g_string_append_c (text, ponder_mark_letter (self->marks[row][column]));
    }
  return g_string_free (text, FALSE);
}
