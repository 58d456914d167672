/* The engine's games against itself on 15×15, from random openings that it finds about even.
 *
 *   games SEED COUNT NODES   a game a line, for gomoku-tune.c. A ply is MOVE:BEST:VALUE, in the
 *                            engine's numbers for cells, with a BEST of -1 in the opening
 *   openings SEED COUNT      the openings alone, in the offset notation of c-gomoku-cli */
#include "common/base/random.h"
#include "daemon/modules/tictactoe/engine.h"
#include "daemon/modules/tictactoe/engine/cells.h"

#define SIZE 15
#define MAX_PLIES 100
#define EVEN_VALUE 250
#define JUDGING_NODES 2000

/* One move in so many is made at random, so that the games show what bad moves cost. */
#define MOVES_PER_SLIP 12

typedef struct
{
  PonderTictactoe board;
  PonderCell moves[MAX_PLIES];
} Game;

static PonderCell
empty_cell_near (const PonderTictactoe *board, PonderCell centre, int reach, PonderRandom *random)
{
  for (;; reach += ponder_random_below (random, 16) == 0)
    {
      PonderCell cell = centre;

      cell.row += (int) ponder_random_below (random, 2 * reach + 1) - reach;
      cell.column += (int) ponder_random_below (random, 2 * reach + 1) - reach;
      if (ponder_tictactoe_contains (board, cell)
          && ponder_tictactoe_at (board, cell) == PONDER_MARK_NONE)
        return cell;
    }
}

static void
play (Game *game, PonderCell cell)
{
  game->moves[game->board.n_marks] = cell;
  ponder_tictactoe_play (&game->board, cell);
}

static Game
open_game (PonderEngine *engine, PonderRandom *random)
{
  for (;;)
    {
      Game game = { ponder_tictactoe_new (SIZE, SIZE, 5, FALSE) };
      PonderCell centre =
          empty_cell_near (&game.board, (PonderCell){ SIZE / 2, SIZE / 2 }, 3, random);
      PonderEngineChoice choice;

      for (guint left = 2 + ponder_random_below (random, 5); left > 0; left--)
        play (&game, empty_cell_near (&game.board, centre, 2, random));
      ponder_engine_choose (engine, &game.board, (PonderEngineLimits){ .nodes = JUDGING_NODES },
                            &choice);
      if (ABS (choice.value) <= EVEN_VALUE)
        return game;
    }
}

static int
number_of (PonderCell cell)
{
  return cell.row * GOMOKU_SIDE + cell.column;
}

/* It ends where a win is a few moves off, as there is no more to learn. */
static void
print_game (PonderEngine *engine, Game *game, guint64 nodes, PonderRandom *random)
{
  PonderEngineChoice choice = { 0 };

  for (int i = 0; i < game->board.n_marks; i++)
    g_print ("%d:-1:0 ", number_of (game->moves[i]));
  while (game->board.n_marks < MAX_PLIES && ABS (choice.value) < PONDER_ENGINE_WIN - 6)
    {
      ponder_engine_choose (engine, &game->board, (PonderEngineLimits){ .nodes = nodes }, &choice);

      gboolean slips =
          ponder_random_below (random, MOVES_PER_SLIP) == 0 && ABS (choice.value) < 600;
      PonderCell cell =
          slips ? empty_cell_near (&game->board, choice.move, 2, random) : choice.move;
      g_print ("%d:%d:%d ", number_of (cell), number_of (choice.move), choice.value);
      play (game, cell);
    }
  g_print ("\n");
}

static void
print_opening (const Game *game)
{
  for (int i = 0; i < game->board.n_marks; i++)
    g_print ("%d,%d%s", game->moves[i].column - SIZE / 2, game->moves[i].row - SIZE / 2,
             i + 1 < game->board.n_marks ? ", " : "\n");
}

int
main (int argc, char **argv)
{
  PonderMonitor monitor;

  g_return_val_if_fail (argc > 1 && argc == (g_str_equal (argv[1], "games") ? 5 : 4), 2);

  ponder_monitor_init (&monitor);

  g_autoptr (PonderEngine) engine = ponder_engine_new (&monitor, FALSE);
  PonderRandom random = ponder_random_new (g_ascii_strtoull (argv[2], NULL, 10), 0);
  for (guint64 left = g_ascii_strtoull (argv[3], NULL, 10); left > 0; left--)
    {
      Game game = open_game (engine, &random);
      if (argc == 5)
        print_game (engine, &game, g_ascii_strtoull (argv[4], NULL, 10), &random);
      else
        print_opening (&game);
    }
  return 0;
}
