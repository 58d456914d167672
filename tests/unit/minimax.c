/* The generic search, on random games, against a plain recursion. */
#include "daemon/algorithms/minimax.h"
#include "common/base/random.h"

#define DEPTH 6
#define WIDTH 4
#define N_GAMES 400

/* All about a node follows from its key: its moves, whose turn it is, and its value. */
typedef struct
{
  guint64 keys[DEPTH + 1];
  guint n_turns; /* 3 with chance nodes, and otherwise 2 */
  guint ply;
  guint stop_after; /* evaluations, or 0 */
  PonderMonitor monitor;
} Game;

static guint
count_moves (guint64 key, guint ply)
{
  return ply > 1 && key % 7 == 0 ? 0 : 1 + (guint) (key >> 8) % WIDTH;
}

static guint64
follow (guint64 key, guint32 move)
{
  return ponder_mix (key + move + 1);
}

static PonderTurn
turn_of (const Game *game, guint64 key)
{
  return (PonderTurn) ((key >> 48) % game->n_turns);
}

/* Few values, so that ties are common. */
static double
worth (guint64 key)
{
  return (double) ((key >> 40) % 7) / 2 - 1;
}

static guint
list_moves (gpointer position, guint ply, guint32 *moves, PonderTurn *turn)
{
  Game *game = position;

  g_assert_cmpuint (ply, ==, game->ply);
  *turn = turn_of (game, game->keys[ply]);
  for (guint32 i = 0; i < count_moves (game->keys[ply], ply); i++)
    moves[i] = i;
  return count_moves (game->keys[ply], ply);
}

static void
play (gpointer position, guint ply, guint32 move)
{
  Game *game = position;

  game->keys[++game->ply] = follow (game->keys[ply], move);
}

static void
undo (gpointer position, guint ply, guint32 move)
{
  g_assert_cmpuint (--((Game *) position)->ply, ==, ply);
}

static double
evaluate (gpointer position, guint ply)
{
  Game *game = position;

  if (game->stop_after > 0 && --game->stop_after == 0)
    ponder_monitor_stop (&game->monitor, PONDER_STOP_CANCELLED);
  return worth (game->keys[ply]);
}

static const PonderGame rules = { WIDTH, list_moves, play, undo, evaluate };

static double
recurse (const Game *game, guint64 key, guint ply, guint64 *nodes)
{
  guint n_moves = ply < DEPTH ? count_moves (key, ply) : 0;
  double least = INFINITY, most = -INFINITY, sum = 0;

  ++*nodes;
  for (guint32 move = 0; move < n_moves; move++)
    {
      double value = recurse (game, follow (key, move), ply + 1, nodes);
      least = fmin (least, value);
      most = fmax (most, value);
      sum += value;
    }
  return n_moves == 0 ? worth (key) : (double[]){ most, least, sum / n_moves }[turn_of (game, key)];
}

/* Each move of the line is the first that keeps the value, and it ends at a leaf or at chance. */
static void
check_line (const Game *game, const PonderMinimax *search)
{
  guint64 key = game->keys[0], nodes = 0;
  guint ply = 0;

  for (; ply < search->line.length; key = follow (key, search->line.moves[ply++]))
    for (guint32 move = 0; move <= search->line.moves[ply]; move++)
      g_assert_cmpint (recurse (game, follow (key, move), ply + 1, &nodes) == search->value, ==,
                       move == search->line.moves[ply]);
  g_assert_true (ply == DEPTH || count_moves (key, ply) == 0
                 || turn_of (game, key) == PONDER_TURN_CHANCE);
}

static void
test_every_rule_agrees_with_recursion (void)
{
  guint64 totals[PONDER_PRUNE_NEVER + 1] = { 0 }, all_nodes = 0;

  for (guint seed = 1; seed <= N_GAMES; seed++)
    {
      Game game = { { ponder_mix (seed) }, 2 + seed % 2 };
      double expected = recurse (&game, game.keys[0], 0, &all_nodes);

      for (PonderPruning pruning = 0; pruning <= PONDER_PRUNE_NEVER; pruning++)
        {
          PonderMinimax search = { &rules, &game, pruning, DEPTH };

          g_assert_cmpint (ponder_minimax_search (&search), ==, PONDER_SOLVED);
          g_assert_cmpfloat (search.value, ==, expected);
          check_line (&game, &search);
          totals[pruning] += search.nodes;
        }
    }
  g_assert_cmpuint (totals[PONDER_PRUNE_NEVER], ==, all_nodes);
  g_assert_cmpuint (totals[PONDER_PRUNE_STRICT], <, all_nodes);
  g_assert_cmpuint (totals[PONDER_PRUNE_EQUAL], <, totals[PONDER_PRUNE_STRICT]);
}

static void
test_a_stop_keeps_the_best_so_far (void)
{
  guint n_kept = 0, n_empty = 0;

  for (guint seed = 1; seed <= N_GAMES; seed++)
    {
      Game game = { { ponder_mix (seed) }, 2, .stop_after = seed % 50 + 1 };
      PonderMinimax search = { &rules, &game,         PONDER_PRUNE_EQUAL,
                               DEPTH,  &game.monitor, seed % 2 == 0 };
      guint64 nodes = 0;

      ponder_monitor_init (&game.monitor);
      if (ponder_minimax_search (&search) == PONDER_SOLVED)
        continue;
      g_assert_cmpuint (game.ply, ==, 0);
      g_assert_cmpint (game.monitor.ticks > 0, ==, search.reports);
      if (search.line.length > 0)
        g_assert_cmpfloat (recurse (&game, follow (game.keys[0], search.line.moves[0]), 1, &nodes),
                           ==, search.value);
      *(search.line.length > 0 ? &n_kept : &n_empty) += 1;
    }
  g_assert_cmpuint (MIN (n_kept, n_empty), >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/minimax/agrees-with-recursion", test_every_rule_agrees_with_recursion);
  g_test_add_func ("/minimax/stop", test_a_stop_keeps_the_best_so_far);
  return g_test_run ();
}
