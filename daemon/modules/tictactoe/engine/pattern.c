#include "daemon/modules/tictactoe/engine/pattern.h"

#include "common/problems/tictactoe/board.h"

/* Of the runs through a cell that could still win, those that lack the fewest marks. */
typedef struct
{
  int n_missing, count;
  guint64 missing[PONDER_TICTACTOE_MAX_SIDE];
} Runs;

static void
find_runs (GomokuLine line, GomokuRule rule, int side, int at, Runs *runs)
{
  guint64 blocked = line.marks[!side];
  guint64 own = (line.marks[side] & ~blocked) | (guint64) 1 << at;

  runs->n_missing = rule.win;
  runs->count = 0;
  for (int start = MAX (at - rule.win + 1, 0); start <= at; start++)
    {
      guint64 run = (((guint64) 1 << rule.win) - 1) << start;
      guint64 ends = (run << 1 | run >> 1) & ~run;
      if ((run & blocked) != 0 || (rule.exact && (ends & own) != 0))
        continue;

      int n_missing = __builtin_popcountll (run & ~own);
      if (n_missing < runs->n_missing)
        {
          runs->n_missing = n_missing;
          runs->count = 0;
        }
      if (n_missing == runs->n_missing)
        runs->missing[runs->count++] = run & ~own;
    }
}

static guint64
missing_cells (const Runs *runs)
{
  guint64 cells = 0;

  for (int i = 0; i < runs->count; i++)
    cells |= runs->missing[i];
  return cells;
}

/* The cells that carry on two runs at once, which differ in one cell only. */
static int
count_openings (const Runs *runs)
{
  guint64 cells = 0;

  for (int i = 1; i < runs->count; i++)
    if (__builtin_popcountll (runs->missing[i] ^ runs->missing[i - 1]) == 2)
      cells |= runs->missing[i] & runs->missing[i - 1];
  return __builtin_popcountll (cells);
}

/* Where it takes more than five to win, this is every stage below a two, in order of promise. */
static GomokuPattern
kind_of_one (const Runs *runs, int win)
{
  if (win > 5)
    return GOMOKU_ONE + MIN (win - 1 - runs->n_missing, 2);
  return runs->count == 1 ? GOMOKU_ONE : runs->count < 4 ? GOMOKU_OPEN_ONE : GOMOKU_WIDE_OPEN_ONE;
}

GomokuPattern
gomoku_line_pattern (GomokuLine line, GomokuRule rule, int side, int at)
{
  Runs runs;

  find_runs (line, rule, side, at, &runs);
  if (runs.count == 0)
    return GOMOKU_DEAD;
  if (runs.n_missing == 0)
    return GOMOKU_FIVE;
  if (runs.n_missing > 3)
    return kind_of_one (&runs, rule.win);

  gboolean is_wide = __builtin_popcountll (missing_cells (&runs)) > runs.n_missing;
  if (runs.n_missing == 1)
    return is_wide ? GOMOKU_OPEN_FOUR : GOMOKU_FOUR;

  int n_openings = count_openings (&runs);
  if (runs.n_missing == 2)
    return n_openings == 0 ? GOMOKU_THREE + is_wide : GOMOKU_OPEN_THREE + (n_openings > 1);
  return n_openings == 0 ? GOMOKU_TWO + is_wide : GOMOKU_OPEN_TWO + MIN (n_openings - 2, 2);
}

guint64
gomoku_line_completions (GomokuLine line, GomokuRule rule, int side, int at)
{
  Runs runs;

  find_runs (line, rule, side, at, &runs);
  return runs.n_missing == 1 ? missing_cells (&runs) : 0;
}

int
gomoku_line_fullest_run (GomokuLine line, GomokuRule rule, int side)
{
  guint64 open = ~line.marks[!side], own = line.marks[side] & open;
  int most = 0;

  for (guint64 starts = own != 0 ? open : 0; starts != 0; starts &= starts - 1)
    {
      guint64 run = (((guint64) 1 << rule.win) - 1) << __builtin_ctzll (starts);
      if ((run & open) == run)
        most = MAX (most, __builtin_popcountll (run & own));
    }
  return most;
}
