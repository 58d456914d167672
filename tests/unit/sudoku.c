/* The tuned search and the SAT encoding against the generic engine, and what is generated. */
#include "daemon/algorithms/backtracking.h"
#include "daemon/modules/sudoku/clauses.h"
#include "daemon/modules/sudoku/decide.h"
#include "daemon/modules/sudoku/generate.h"
#include "daemon/modules/sudoku/model.h"
#include "daemon/modules/sudoku/square.h"

#define LIMIT 3000

static PonderMonitor monitor;

static guint64
count_generically (const PonderSudoku *puzzle)
{
  g_autoptr (PonderCsp) csp = ponder_sudoku_csp_new (puzzle, &monitor);
  PonderBacktracking search = { PONDER_INFERENCE_ARC_CONSISTENCY, PONDER_ORDER_MRV, LIMIT };

  ponder_backtrack (&search, csp);
  return search.solutions;
}

static guint64
count (const PonderSudoku *puzzle, gboolean by_sat)
{
  PonderTally tally = { .limit = LIMIT };

  ponder_sudoku_decide (puzzle, by_sat, &tally, &monitor);
  return tally.count;
}

static void
assert_solved (const PonderSudoku *grid)
{
  g_autoptr (GArray) clashes = ponder_sudoku_find_clashes (grid);

  g_assert_cmpuint (clashes->len, ==, 0);
  for (int i = 0; i < grid->size * grid->size; i++)
    {
      g_assert_true (grid->entries[i].number >= 1 && grid->entries[i].number <= grid->size);
      g_assert_true (grid->entries[i].colour >= 1 && grid->entries[i].colour <= grid->names->len);
    }
}

static void
test_counts (void)
{
  PonderRandom random = ponder_random_new (1, 0);
  guint n_impossible = 0, n_several = 0;

  for (int round = 0; round < 120; round++)
    {
      g_autoptr (PonderSudoku) puzzle = ponder_sudoku_new (2 + round % 4, 3 + round % 5);

      g_assert_true (ponder_sudoku_fill_random (puzzle, &random, &monitor));
      assert_solved (puzzle);
      for (int i = 0; i < puzzle->size * puzzle->size; i++)
        {
          puzzle->entries[i].number *= ponder_random_below (&random, 10) < 3;
          puzzle->entries[i].colour *= ponder_random_below (&random, 10) < 4;
        }
      if (round % 3 == 0)
        puzzle->entries[1].colour = 2;

      guint64 expected = count_generically (puzzle);
      g_assert_cmpuint (count (puzzle, FALSE), ==, expected);
      g_assert_cmpuint (count (puzzle, TRUE), ==, expected);
      n_impossible += expected == 0;
      n_several += expected > 1 && expected < LIMIT;
    }
  g_assert_cmpuint (MIN (n_impossible, n_several), >, 5);
}

static void
test_fewest_colours (void)
{
  for (int size = 1; size <= PONDER_SUDOKU_MAX_SIZE; size += size < 12 ? 1 : 13)
    {
      g_autoptr (PonderSudoku) puzzle =
          ponder_sudoku_new (size, ponder_sudoku_fewest_colours (size));
      g_autoptr (PonderSudoku) solution = ponder_sudoku_copy (puzzle);
      PonderTally tally = { .limit = 1, .solution = solution->entries };

      g_assert_cmpint (ponder_sudoku_decide (puzzle, FALSE, &tally, &monitor), ==, PONDER_SOLVED);
      assert_solved (solution);
      if (size < 2 || size > 6)
        continue;
      ponder_sudoku_remove_colour (puzzle, 1);
      g_assert_cmpuint (count (puzzle, TRUE), ==, 0);
    }
}

static void
test_generated (void)
{
  for (int size = 1; size <= 8; size++)
    for (int n_colours = ponder_sudoku_fewest_colours (size); n_colours < 12; n_colours += 4)
      {
        g_autoptr (PonderSudoku) puzzle = ponder_sudoku_new (size, n_colours);
        int n_clues = ponder_sudoku_generate (puzzle, (guint64) n_colours, &monitor);

        g_assert_true (n_clues >= 0 && n_clues < 2 * size * size);
        g_assert_cmpuint (size <= 6 ? count_generically (puzzle) : count (puzzle, TRUE), ==, 1);
      }
}

/* Long lists are encoded in groups. Each literal must be possible, and only alone. */
static void
test_exactly_one (void)
{
  for (int length = 1; length <= PONDER_SUDOKU_MAX_SIZE; length++)
    {
      g_autoptr (PonderClauses) clauses = ponder_clauses_new (&monitor);
      int literals[PONDER_SUDOKU_MAX_SIZE], n_solutions = 0;

      for (int i = 0; i < length; i++)
        literals[i] = -ponder_clauses_new_variable (clauses);
      ponder_clauses_add_exactly_one (clauses, literals, (gsize) length);
      while (n_solutions <= length && ponder_clauses_solve (clauses) == PONDER_SOLVED)
        {
          int differs[PONDER_SUDOKU_MAX_SIZE];

          for (int i = 0; i < length; i++)
            differs[i] = ponder_clauses_holds (clauses, literals[i]) ? -literals[i] : literals[i];
          ponder_clauses_add (clauses, differs, (gsize) length);
          n_solutions++;
        }
      g_assert_cmpint (n_solutions, ==, length);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ponder_monitor_init (&monitor);
  g_test_add_func ("/sudoku/counts", test_counts);
  g_test_add_func ("/sudoku/fewest-colours", test_fewest_colours);
  g_test_add_func ("/sudoku/exactly-one", test_exactly_one);
  g_test_add_func ("/sudoku/generated", test_generated);
  return g_test_run ();
}
