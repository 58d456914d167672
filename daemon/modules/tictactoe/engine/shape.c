#include "daemon/modules/tictactoe/engine/shape.h"

#include "daemon/modules/tictactoe/engine/weights.h"

void
gomoku_patterns_pairs (guint patterns, int pairs[6])
{
  int count = 0;

  for (int i = 0; i < 16; i += 4)
    for (int j = 0; j < i; j += 4)
      pairs[count++] = gomoku_pair ((int) (patterns >> i & 15), (int) (patterns >> j & 15));
}

static GomokuThreat
threat_of (GomokuPattern best, GomokuPattern second)
{
  if (best == GOMOKU_FIVE)
    return GOMOKU_THREAT_FIVE;
  if (best == GOMOKU_OPEN_FOUR || second == GOMOKU_FOUR)
    return GOMOKU_THREAT_OPEN_FOUR;
  if (best == GOMOKU_FOUR)
    return second >= GOMOKU_OPEN_THREE ? GOMOKU_THREAT_FOUR_THREE
           : second >= GOMOKU_OPEN_TWO ? GOMOKU_THREAT_FOUR_PLUS
                                       : GOMOKU_THREAT_FOUR;
  return second >= GOMOKU_OPEN_THREE ? GOMOKU_THREAT_DOUBLE_THREE : GOMOKU_THREAT_NONE;
}

/* `patterns` has the highest in its lowest bits, and so on down. */
static void
describe (guint patterns, GomokuShape *shape, GomokuTally *tally)
{
  int pairs[6];

  shape->best = patterns & 15;
  shape->threat = threat_of (shape->best, patterns >> 4 & 15);
  if (shape->threat != GOMOKU_THREAT_NONE)
    (*tally)[GOMOKU_THREAT_LANE (shape->threat)] = 1;
  gomoku_patterns_pairs (patterns, pairs);
  for (int i = 0; i < 6; i++)
    for (int role = 0; role < 2; role++)
      {
        (*tally)[role] += gomoku_weights[gomoku_weight_worth (role, pairs[i])];
        for (int pressed = 0; pressed < 2; pressed++)
          shape->appeal[pressed][role] =
              (gint16) (shape->appeal[pressed][role]
                        + gomoku_weights[gomoku_weight_appeal (pressed, role, pairs[i])]);
      }
}

/* Swaps two neighbouring patterns that are out of that order, which gives a smaller number. */
static guint
sort_one_step (guint patterns)
{
  for (int shift = 0; shift < 12; shift += 4)
    {
      guint low = patterns >> shift & 15, high = patterns >> (shift + 4) & 15;
      if (low < high)
        return patterns ^ (low ^ high) * 0x11 << shift;
    }
  return patterns;
}

const GomokuShapes *
gomoku_shapes (void)
{
  static GomokuShapes table;
  static gsize is_built;

  if (g_once_init_enter (&is_built))
    {
      guint16 next[2] = { 0, GOMOKU_FOUR_SHAPES };

      for (guint patterns = 0; patterns < G_N_ELEMENTS (table.by_patterns); patterns++)
        {
          guint earlier = sort_one_step (patterns);
          guint16 number = earlier == patterns ? next[(patterns & 15) >= GOMOKU_FOUR]++
                                               : table.by_patterns[earlier];

          table.by_patterns[patterns] = number;
          if (earlier == patterns)
            describe (patterns, &table.shapes[number], &table.tallies[number]);
        }
      g_once_init_leave (&is_built, 1);
    }
  return &table;
}
