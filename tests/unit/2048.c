/* Each tuned part of 2048 against a plain twin that is written here. */
#include "daemon/modules/2048/duel.h"
#include "daemon/modules/2048/player.h"

#define LOST (-1e15)

static PonderMonitor monitor;
static Ponder2048Tuned *tuned;

/* Ranks come from two narrow bands, so that tiles of every size meet their like. */
static Ponder2048Board
draw_board (PonderRandom *random, guint most_empty)
{
  guint high = 1 + ponder_random_below (random, PONDER_2048_MAX_RANK - 3);
  Ponder2048Board board;

  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    board.ranks[cell] =
        (guint8) (ponder_random_below (random, 4) + (ponder_random_below (random, 2) ? high : 1));
  for (guint i = 1 + ponder_random_below (random, most_empty); i > 0; i--)
    board.ranks[ponder_random_below (random, PONDER_2048_CELLS)] = 0;
  return board;
}

static void
test_packed_boards_keep_the_rules (void)
{
  PonderRandom random = ponder_random_new (1, 0);

  for (guint i = 0; i < 20000; i++)
    {
      Ponder2048Board board = draw_board (&random, 30);
      Ponder2048Packed packed = ponder_2048_pack (&board);
      Ponder2048Slides slides;
      ponder_2048_slide_all (packed, &slides);
      for (Ponder2048Move move = 0; move < PONDER_2048_N_MOVES; move++)
        {
          Ponder2048Slide slide = ponder_2048_slide (&board, move);
          Ponder2048Board slid = ponder_2048_unpack (slides.boards[move]);
          g_assert_cmpmem (&slid, sizeof slid, &slide.board, sizeof slid);
          g_assert_cmpuint (slides.scores[move], ==, slide.score);
          g_assert_cmpint (slides.legal >> move & 1, ==, slide.moved);
        }

      PonderRandom twin = random;
      Ponder2048Tile tile = ponder_2048_draw_packed (packed, &random);
      Ponder2048Tile plain = ponder_2048_draw_tile (&board, &twin);
      g_assert_cmpmem (&tile, sizeof tile, &plain, sizeof plain);
    }
  g_assert_cmpuint (ponder_2048_count_bits (ponder_2048_empty_bits ((Ponder2048Packed){ 0 })), ==,
                    16);
}

static int
compare_bytes (const void *first, const void *second)
{
  return *(const guint8 *) first - *(const guint8 *) second;
}

static double
judge_plainly (const Ponder2048Judge *judge, const Ponder2048Board *board)
{
  Ponder2048Board sorted = *board;
  guint n_empty = ponder_2048_count_empty (board);
  double corner = 0, largest = 0, smallest = 0;

  if (judge->kind == PONDER_2048_BY_TUNED)
    return ponder_2048_tuned_plainly (tuned, board);
  qsort (sorted.ranks, PONDER_2048_CELLS, 1, compare_bytes);
  for (int cell = 0; cell < PONDER_2048_CELLS; cell++)
    {
      int lean = cell / 4 - cell % 4;
      corner += lean * (double) ponder_2048_value (board->ranks[cell]);
      largest += cell >= 12 ? ponder_2048_value (sorted.ranks[cell]) : 0;
      smallest += cell < (int) n_empty + 4 ? ponder_2048_value (sorted.ranks[cell]) : 0;
    }
  if (judge->kind == PONDER_2048_BY_COURSE)
    return 5000.0 * n_empty + 0.8 * largest + 6 * corner;
  return -(3000.0 * (16 - n_empty) + 1.5 * (smallest - largest) - 6 * corner);
}

static Ponder2048Judge
make_judge (guint number)
{
  return (Ponder2048Judge){ number % 3, tuned, { 5000, 0.8, 6 } };
}

static void
test_judges_match_their_formulas (void)
{
  PonderRandom random = ponder_random_new (2, 0);

  for (guint i = 0; i < 9000; i++)
    {
      Ponder2048Board board = draw_board (&random, 60);
      Ponder2048Judge judge = make_judge (i);
      g_assert_cmpfloat (ponder_2048_judge_board (&judge, ponder_2048_pack (&board)), ==,
                         judge_plainly (&judge, &board));
    }
}

/* The textbook's search, with no pruning and no table. `lost` is NAN for minimax. */
static double after_move (const Ponder2048Judge *judge, const Ponder2048Board *board, guint depth,
                          double lost);

static double
before_move (const Ponder2048Judge *judge, const Ponder2048Board *board, guint depth, double lost)
{
  double best = -INFINITY;

  for (Ponder2048Move move = 0; move < PONDER_2048_N_MOVES; move++)
    {
      Ponder2048Slide slide = ponder_2048_slide (board, move);
      if (slide.moved)
        best = fmax (best, after_move (judge, &slide.board, depth - 1, lost));
    }
  if (isinf (best))
    return isnan (lost) ? LOST - depth : lost;
  return depth == 1 ? fmax (best, lost + 1) : best;
}

static double
after_move (const Ponder2048Judge *judge, const Ponder2048Board *board, guint depth, double lost)
{
  double least = INFINITY, mean = 0;

  if (depth == 0)
    return judge_plainly (judge, board);
  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    for (guint8 rank = 1; rank <= 2 && board->ranks[cell] == 0; rank++)
      {
        Ponder2048Board placed = *board;
        placed.ranks[cell] = rank;

        double value = before_move (judge, &placed, depth, lost);
        least = fmin (least, value);
        mean += value * (rank == 1 ? 0.9 : 0.1) / ponder_2048_count_empty (board);
      }
  return isnan (lost) ? least : mean;
}

static void
assert_same_value (double value, double expected)
{
  if (expected <= LOST)
    g_assert_true (ponder_2048_is_lost (value));
  else
    g_assert_cmpfloat_with_epsilon (value, expected, 1e-4);
}

static void
check_player (Ponder2048PlayerKind kind, guint number, const Ponder2048Board *board)
{
  guint depth = number % 16 == 15 && ponder_2048_count_empty (board) == 1 ? 4 : 1 + number / 3 % 3;
  Ponder2048Strategy strategy = { kind, make_judge (number), depth };
  g_auto (Ponder2048Player) player = { 0 };
  Ponder2048Decision all, quick;

  if (strategy.judge.kind == PONDER_2048_BY_COURSE_PLACER)
    strategy.judge.kind = PONDER_2048_BY_TUNED;
  g_assert_true (ponder_2048_player_init (&player, &strategy, &monitor));
  ponder_2048_player_decide (&player, ponder_2048_pack (board),
                             PONDER_2048_RATE_ALL | PONDER_2048_DEEPEN, NULL, &all);
  ponder_2048_player_decide (&player, ponder_2048_pack (board), 0, NULL, &quick);
  g_assert_cmpint (quick.move, ==, all.move);
  for (Ponder2048Move move = 0; move < PONDER_2048_N_MOVES; move++)
    {
      Ponder2048Slide slide = ponder_2048_slide (board, move);
      if (!slide.moved)
        continue;
      assert_same_value (all.values[move],
                         after_move (&strategy.judge, &slide.board, depth - 1,
                                     kind == PONDER_2048_MINIMAX ? NAN : player.lost));
      g_assert_cmpfloat (all.values[move], <=, all.values[all.move]);
    }
}

static void
test_searches_match_the_textbook (void)
{
  PonderRandom random = ponder_random_new (3, 0);

  for (guint i = 0; i < 150; i++)
    {
      Ponder2048Board board = draw_board (&random, 3);
      check_player (PONDER_2048_EXPECTIMAX, i, &board);
      check_player (PONDER_2048_MINIMAX, i, &board);
    }
}

static void
test_the_placer_matches_the_textbook (void)
{
  PonderRandom random = ponder_random_new (4, 0);

  for (guint i = 0; i < 60; i++)
    {
      Ponder2048Board board = draw_board (&random, 3);
      Ponder2048Judge judge = make_judge (i);
      g_auto (Ponder2048Searcher) searcher = { 0 };
      guint depth = 1 + i / 3 % 3;
      g_assert_true (ponder_2048_searcher_init (&searcher, &judge, depth, &monitor));

      Ponder2048Tile tile = ponder_2048_duel_place (&searcher, ponder_2048_pack (&board), depth, 0);
      double least = after_move (&judge, &board, depth, NAN);
      g_assert_cmpuint (board.ranks[tile.cell], ==, 0);
      board.ranks[tile.cell] = tile.rank;
      g_assert_cmpfloat (before_move (&judge, &board, depth, NAN), ==, least);
    }
}

static int
compare_features (const void *first, const void *second)
{
  return (int) *(const guint32 *) first - (int) *(const guint32 *) second;
}

/* As docs/2048.md says. */
static guint32
index_plainly (const Ponder2048Board *board, const char *cells, guint symmetry)
{
  guint32 index = 0;

  for (guint i = 0; cells[i] != '\0'; i++)
    {
      int row = g_ascii_xdigit_value (cells[i]) / 4, column = g_ascii_xdigit_value (cells[i]) % 4;
      row = symmetry & 1 ? 3 - row : row;
      column = symmetry & 2 ? 3 - column : column;
      guint rank = MIN (board->ranks[symmetry & 4 ? 4 * column + row : 4 * row + column], 15U);
      index |= (rank % 4 | rank / 4 << 2 * strlen (cells)) << 2 * i;
    }
  return index;
}

static void
test_features_are_the_tuples (void)
{
  static const char *const tuples[][6] = {
    [PONDER_2048_LARGE] = { "012345", "456789", "012456", "45689a" },
    [PONDER_2048_SMALL] = { "0123", "4567", "0145", "1256", "569a" },
  };
  PonderRandom random = ponder_random_new (5, 0);

  for (guint i = 0; i < 2000; i++)
    {
      Ponder2048Board board = draw_board (&random, 10);
      guint32 found[PONDER_2048_MAX_FEATURES], expected[PONDER_2048_MAX_FEATURES];
      guint count = ponder_2048_network_features (
          i % 2, ponder_2048_network_input (ponder_2048_pack (&board)), found);
      guint n_expected = 0;
      for (guint t = 0; tuples[i % 2][t] != NULL; t++)
        for (guint symmetry = 0; symmetry < PONDER_2048_N_SYMMETRIES; symmetry++)
          expected[n_expected++] = (t << 4 * strlen (tuples[i % 2][t]))
                                   + index_plainly (&board, tuples[i % 2][t], symmetry);
      qsort (found, count, sizeof *found, compare_features);
      qsort (expected, n_expected, sizeof *expected, compare_features);
      g_assert_cmpmem (found, count * sizeof *found, expected, n_expected * sizeof *expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ponder_monitor_init (&monitor);
  ponder_2048_lines_init ();
  tuned = ponder_2048_tuned_new (ponder_2048_tuned_terms);
  g_test_add_func ("/2048/packed-boards-keep-the-rules", test_packed_boards_keep_the_rules);
  g_test_add_func ("/2048/judges-match-their-formulas", test_judges_match_their_formulas);
  g_test_add_func ("/2048/searches-match-the-textbook", test_searches_match_the_textbook);
  g_test_add_func ("/2048/the-placer-matches-the-textbook", test_the_placer_matches_the_textbook);
  g_test_add_func ("/2048/features-are-the-tuples", test_features_are_the_tuples);
  return g_test_run ();
}
