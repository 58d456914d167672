#include "daemon/modules/tictactoe/match.h"

#include "common/base/random.h"
#include "daemon/modules/tictactoe/textbook.h"

#define ENGINE_NODES 50000

/* An opening keeps within this many cells of the centre, while there is room. */
#define OPENING_REACH 2

static gboolean
is_within (int place, int side, int reach)
{
  return ABS (2 * place - (side - 1)) <= 2 * reach + 1;
}

static PonderCell
draw_cell (const PonderTictactoe *board, int reach, PonderRandom *random)
{
  PonderCell cells[PONDER_TICTACTOE_MAX_CELLS];
  guint32 n_cells = 0;

  for (; n_cells == 0; reach++)
    for (int row = 0; row < board->rows; row++)
      for (int column = 0; column < board->columns; column++)
        if (board->marks[row][column] == PONDER_MARK_NONE && is_within (row, board->rows, reach)
            && is_within (column, board->columns, reach))
          cells[n_cells++] = (PonderCell){ row, column };
  return cells[ponder_random_below (random, n_cells)];
}

static PonderCell
ask_textbook (const PonderMatch *self, const PonderTictactoe *board, PonderTictactoePlayer player)
{
  g_autoptr (PonderTextbook) textbook = ponder_textbook_new (board);
  PonderMinimax search = ponder_textbook_search (
      textbook,
      player.algorithm == PONDER_TICTACTOE_MINIMAX ? PONDER_PRUNE_NEVER : PONDER_PRUNE_EQUAL,
      player.depth);

  search.monitor = self->monitor;
  return ponder_minimax_search (&search) == PONDER_SOLVED
             ? ponder_textbook_cell (search.line.moves[0])
             : PONDER_NO_CELL;
}

static PonderCell
ask_engine (const PonderMatch *self, const PonderTictactoe *board, int depth, PonderEngine **engine)
{
  PonderEngineLimits limits = { MIN (depth, PONDER_ENGINE_MAX_DEPTH),
                                depth == 0 && self->think_seconds == 0 ? ENGINE_NODES : 0,
                                self->think_seconds };
  PonderEngineChoice choice = { .move = PONDER_NO_CELL };

  if (*engine == NULL)
    *engine = ponder_engine_new (self->monitor, FALSE);
  if (*engine != NULL)
    ponder_engine_choose (*engine, board, limits, &choice);
  return choice.move;
}

static PonderCell
choose (const PonderMatch *self, const PonderTictactoe *board, PonderEngine **engines,
        PonderRandom *random)
{
  int side = ponder_tictactoe_turn (board) == PONDER_MARK_O;
  PonderTictactoePlayer player = self->players[side];

  if (board->n_marks < self->opening)
    return draw_cell (board, OPENING_REACH, random);
  if (player.algorithm == PONDER_TICTACTOE_RANDOM)
    return draw_cell (board, PONDER_TICTACTOE_MAX_SIDE, random);
  if (player.algorithm == PONDER_TICTACTOE_ENGINE)
    return ask_engine (self, board, player.depth, &engines[side]);
  return ask_textbook (self, board, player);
}

PonderTictactoe
ponder_match_play (const PonderMatch *self, gsize number, PonderEngine **engines, PonderCell *moves)
{
  PonderRandom random = ponder_random_new (self->seed, number);
  PonderTictactoe board = self->start;

  /* What an engine had learnt would make a game depend on the thread that it fell to. */
  for (int side = 0; side < 2; side++)
    if (engines[side] != NULL)
      ponder_engine_forget (engines[side]);

  for (gboolean is_won = FALSE; !is_won && ponder_tictactoe_n_empty (&board) > 0;)
    {
      PonderCell cell = choose (self, &board, engines, &random);

      if (ponder_monitor_stopped (self->monitor))
        break;
      is_won = ponder_tictactoe_wins_at (&board, cell, ponder_tictactoe_turn (&board));
      moves[board.n_marks] = cell;
      ponder_tictactoe_play (&board, cell);
    }
  return board;
}
