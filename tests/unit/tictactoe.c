/* The board against every game that can be played, and the windows against a recount. */
#include "common/base/random.h"
#include "common/problems/tictactoe/players.h"
#include "daemon/modules/tictactoe/textbook.h"

static PonderCell
cell_at (const PonderTictactoe *board, int index)
{
  return (PonderCell){ index / board->columns, index % board->columns };
}

/* Marks each position that play reaches, by its number in base 3, with its status plus 1. */
static void
explore (PonderTictactoe *board, guint code, PonderTictactoeStatus status, guint8 *reached)
{
  PonderMark mark = ponder_tictactoe_turn (board);

  if (reached[code] != 0)
    return;
  reached[code] = (guint8) (status + 1);
  for (guint i = 0, power = 1;
       status == PONDER_TICTACTOE_OPEN && (int) i < board->rows * board->columns; i++, power *= 3)
    {
      PonderCell cell = cell_at (board, (int) i);

      if (ponder_tictactoe_at (board, cell) != PONDER_MARK_NONE)
        continue;
      ponder_tictactoe_play (board, cell);
      explore (board, code + power * mark,
               ponder_tictactoe_wins_at (board, cell, mark) ? (PonderTictactoeStatus) mark
               : ponder_tictactoe_n_empty (board) == 0      ? PONDER_TICTACTOE_DRAWN
                                                            : PONDER_TICTACTOE_OPEN,
               reached);
      ponder_tictactoe_set (board, cell, PONDER_MARK_NONE);
    }
}

/* Tries every way to fill the board, and gives the number that are accepted. */
static guint
check_all_boards (PonderTictactoe board)
{
  guint n_codes = (guint) lround (pow (3, board.rows * board.columns)), n_accepted = 0;
  g_autofree guint8 *reached = g_new0 (guint8, n_codes);

  explore (&board, 0, PONDER_TICTACTOE_OPEN, reached);
  for (guint code = 0; code < n_codes; code++)
    {
      for (guint i = 0, rest = code; (int) i < board.rows * board.columns; i++, rest /= 3)
        ponder_tictactoe_set (&board, cell_at (&board, (int) i), rest % 3);
      g_assert_cmpint (ponder_tictactoe_check (&board, NULL), ==, reached[code] != 0);
      if (reached[code] != 0)
        g_assert_cmpint (ponder_tictactoe_status (&board, NULL) + 1, ==, reached[code]);
      n_accepted += reached[code] != 0;
    }
  return n_accepted;
}

static void
test_just_the_reachable_boards_are_accepted (void)
{
  /* The published count of positions of the classic game. */
  g_assert_cmpuint (check_all_boards (ponder_tictactoe_new (3, 3, 3, FALSE)), ==, 5478);
  for (int exact = 0; exact < 2; exact++)
    for (int win = 1; win <= 3; win++)
      {
        check_all_boards (ponder_tictactoe_new (2, 5, win, exact));
        check_all_boards (ponder_tictactoe_new (10, 1, win, exact));
      }
}

static int
count_window (const PonderTictactoe *board, PonderCell cell, PonderCell step, PonderMark side)
{
  int counts[3] = { 0 };

  for (int i = 0; i < board->win; i++, cell.row += step.row, cell.column += step.column)
    {
      if (!ponder_tictactoe_contains (board, cell))
        return 0;
      counts[ponder_tictactoe_at (board, cell)]++;
    }

  int own = counts[side], theirs = counts[ponder_mark_other (side)];
  return own > 0 && theirs > 0 ? 0 : own * own - theirs * theirs;
}

static double
recount (PonderTictactoe board, PonderCell move)
{
  PonderMark side = ponder_tictactoe_turn (&board);
  int sum = 0;

  if (ponder_tictactoe_wins_at (&board, move, side))
    return PONDER_TICTACTOE_WIN - 1;
  ponder_tictactoe_play (&board, move);
  for (int i = 0; ponder_tictactoe_n_empty (&board) > 0 && i < board.rows * board.columns; i++)
    for (int direction = 0; direction < PONDER_TICTACTOE_N_DIRECTIONS; direction++)
      sum +=
          count_window (&board, cell_at (&board, i), ponder_tictactoe_directions[direction], side);
  return sum;
}

static PonderCell
draw_empty (const PonderTictactoe *board, PonderRandom *random)
{
  for (;;)
    {
      PonderCell cell = cell_at (
          board, (int) ponder_random_below (random, (guint32) (board->rows * board->columns)));
      if (ponder_tictactoe_at (board, cell) == PONDER_MARK_NONE)
        return cell;
    }
}

static void
test_windows_match_a_recount (void)
{
  PonderRandom random = ponder_random_new (1, 0);

  for (int round = 0; round < 300; round++)
    {
      guint32 most = round % 10 == 0 ? PONDER_TICTACTOE_MAX_SIDE : 7;
      int rows = 1 + (int) ponder_random_below (&random, most);
      int columns = 1 + (int) ponder_random_below (&random, most);
      PonderTictactoe board = ponder_tictactoe_new (
          rows, columns, 1 + (int) ponder_random_below (&random, most), round % 3 == 0);

      for (guint32 n = ponder_random_below (&random, (guint32) (rows * columns)); n > 0; n--)
        {
          PonderCell cell = draw_empty (&board, &random);
          if (!ponder_tictactoe_wins_at (&board, cell, ponder_tictactoe_turn (&board)))
            ponder_tictactoe_play (&board, cell);
        }

      /* Each rating starts from what the one before has undone. */
      g_autoptr (PonderTextbook) textbook = ponder_textbook_new (&board);
      PonderMinimax search = ponder_textbook_search (textbook, PONDER_PRUNE_EQUAL, 1);
      for (int i = 0; i < 5; i++)
        {
          PonderCell cell = draw_empty (&board, &random);
          g_assert_cmpfloat (ponder_textbook_rate (textbook, &search, cell), ==,
                             recount (board, cell));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tictactoe/reachable", test_just_the_reachable_boards_are_accepted);
  g_test_add_func ("/tictactoe/windows", test_windows_match_a_recount);
  return g_test_run ();
}
