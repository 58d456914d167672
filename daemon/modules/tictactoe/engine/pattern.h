/* What a mark on an empty cell would make of one line through it.
 *
 * The names are those of five in a row, but go by what is missing: for any length, a four lacks one
 * mark, a three two, and a two three. A pattern is open where two runs lack the same cells but one,
 * so that a single block cannot stop it, and wide where more cells carry it on. */
#pragma once

#include <glib.h>

typedef enum
{
  GOMOKU_DEAD,
  GOMOKU_ONE,
  GOMOKU_OPEN_ONE,
  GOMOKU_WIDE_OPEN_ONE,
  GOMOKU_TWO,
  GOMOKU_WIDE_TWO,
  GOMOKU_OPEN_TWO,
  GOMOKU_WIDE_OPEN_TWO,
  GOMOKU_WIDEST_OPEN_TWO,
  GOMOKU_THREE,
  GOMOKU_WIDE_THREE,
  GOMOKU_OPEN_THREE,
  GOMOKU_WIDE_OPEN_THREE,
  GOMOKU_FOUR,
  GOMOKU_OPEN_FOUR,
  GOMOKU_FIVE,
  GOMOKU_N_PATTERNS,
} GomokuPattern;

typedef struct
{
  int win;
  gboolean exact;
} GomokuRule;

/* A bit for each cell of a line and each side. All that lies off the board is set for both. */
typedef struct
{
  guint64 marks[2];
} GomokuLine;

GomokuPattern gomoku_line_pattern (GomokuLine line, GomokuRule rule, int side, int at);

/* The cells that would complete a win once `side` has played `at`. */
guint64 gomoku_line_completions (GomokuLine line, GomokuRule rule, int side, int at);

/* The most marks that `side` has in one run that the other side has not blocked. */
int gomoku_line_fullest_run (GomokuLine line, GomokuRule rule, int side);

/* How far along a line a mark can change a pattern. */
static inline int
gomoku_rule_reach (GomokuRule rule)
{
  return rule.exact ? rule.win : rule.win - 1;
}
