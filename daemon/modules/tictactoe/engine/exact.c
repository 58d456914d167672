#include "daemon/modules/tictactoe/engine/exact.h"

/* Set these entries apart from the selective search's, and by the side whose win is in question. */
static const guint64 salts[2] = { G_GUINT64_CONSTANT (0xc2b2ae3d27d4eb4f),
                                  G_GUINT64_CONSTANT (0x165667b19e3779f9) };

static gboolean succeeds (GomokuSearch *search, int plies, int *move);

/* The weakest pattern that a side must have now, to win with `n_moves` more. */
static GomokuPattern
pattern_needed (int n_moves)
{
  return n_moves <= 3 ? GOMOKU_THREE : n_moves == 4 ? GOMOKU_TWO : GOMOKU_ONE;
}

/* Without a threat, every cell is a candidate, but for two kinds. A win in five plies cannot start
 * with less than a three. And a cell that is dead for both sides is only of use under the exact
 * rule, where a mark can hurt. It is FALSE where the attacker cannot win at all. */
static gboolean
find_candidates (const GomokuPosition *position, int plies, GomokuCells *cells)
{
  int attacker = plies % 2 == 1 ? position->side : !position->side;
  GomokuPattern needed = pattern_needed ((plies + 1) / 2);
  gint16 list[GOMOKU_N_CELLS];
  int count = gomoku_cells_list (&position->empty, position->rows, list);
  gboolean has_hope = FALSE;

  *cells = (GomokuCells){ 0 };
  for (int i = 0; i < count; i++)
    {
      GomokuPattern best = gomoku_position_shape (position, attacker, list[i])->best;
      gboolean is_dead = best == GOMOKU_DEAD && !position->rule.exact
                         && gomoku_position_patterns (position, !attacker, list[i]) == 0;

      has_hope = has_hope || best >= needed;
      if (plies == 5 ? best >= needed : !is_dead)
        gomoku_cells_add (cells, list[i]);
    }
  return has_hope;
}

static gboolean
succeeds_with (GomokuSearch *search, int cell, int plies)
{
  int reply = GOMOKU_NO_CELL;

  gomoku_position_play (&search->position, cell);

  gboolean is_refuted = succeeds (search, plies - 1, &reply);
  gomoku_position_undo (&search->position);
  return !is_refuted;
}

static gboolean
try_moves (GomokuSearch *search, int plies, int *move)
{
  GomokuPosition *position = &search->position;
  gboolean attacks = plies % 2 == 1;
  GomokuCells cells;
  GomokuMoves moves;
  int cell;

  if (attacks && gomoku_fours_attack (position, plies, &search->budget.nodes, &cell) > 0)
    {
      *move = cell;
      return TRUE;
    }

  /* The attacker too must answer an open three. */
  gboolean is_pressed =
      gomoku_fours_threat (position, attacks ? 4 : plies, &search->budget.nodes, &cells) > 0;
  if (plies == 3 || (plies == 4 && !is_pressed))
    return !attacks;
  if (!is_pressed && !find_candidates (position, plies, &cells))
    return !attacks;
  if (*move != GOMOKU_NO_CELL && succeeds_with (search, *move, plies))
    return TRUE;

  gomoku_moves_init (&moves, position, &search->history, &cells, is_pressed);
  while (!search->budget.is_spent && (cell = gomoku_moves_next (&moves, NULL)) != GOMOKU_NO_CELL)
    if (cell != *move && succeeds_with (search, cell, plies))
      {
        gomoku_history_reward (&search->history, position, cell, NULL, 0, plies);
        *move = cell;
        return TRUE;
      }
  return FALSE;
}

/* Whether the side to move has its way: for an odd number of plies, to win within them; for an even
 * number, not to lose within them. `move` is tried first, and becomes the one that succeeds, unless
 * any would. */
static gboolean
succeeds (GomokuSearch *search, int plies, int *move)
{
  const GomokuPosition *position = &search->position;
  int side = position->side;
  gboolean attacks = plies % 2 == 1;

  if (plies > position->n_empty)
    plies -= (plies - position->n_empty + 1) / 2 * 2;
  if (gomoku_budget_spend (&search->budget) || plies <= 0)
    return !attacks;
  if (gomoku_position_count (position, side, GOMOKU_THREAT_FIVE) > 0)
    {
      *move = gomoku_position_find (position, side, GOMOKU_THREAT_FIVE);
      return TRUE;
    }
  if (gomoku_position_count (position, !side, GOMOKU_THREAT_FIVE) > 0)
    {
      *move = gomoku_position_find (position, !side, GOMOKU_THREAT_FIVE);
      return gomoku_position_count (position, !side, GOMOKU_THREAT_FIVE) == 1
             && succeeds_with (search, *move, plies);
    }
  if (plies <= 2)
    return !attacks;

  /* The attacker's success holds for more plies, and the defender's for fewer. */
  guint64 key = position->state->key ^ salts[attacks];
  const GomokuEntry *entry = gomoku_table_find (&search->table, key);
  if (entry != NULL && *move == GOMOKU_NO_CELL)
    {
      *move = entry->move;
      if (entry->value == attacks ? entry->depth <= plies : entry->depth >= plies)
        return entry->value;
    }

  gboolean has_way = try_moves (search, plies, move);
  if (!search->budget.is_spent)
    gomoku_table_store (&search->table, (GomokuEntry){ key, (gint16) has_way, (gint16) *move,
                                                       (gint16) plies, GOMOKU_EXACTLY });
  return has_way;
}

gboolean
gomoku_solve_exactly (GomokuSearch *search, int horizon, int *move, int *value)
{
  const GomokuPosition *position = &search->position;

  horizon = MIN (MIN (horizon, position->n_empty), GOMOKU_SEARCH_MAX_PLY - position->ply);
  for (int plies = 1; plies <= horizon; plies++)
    {
      int cell = *move, win = PONDER_ENGINE_WIN - position->ply - plies;
      gboolean has_way = succeeds (search, plies, &cell);

      if (search->budget.is_spent)
        return FALSE;
      if (has_way)
        *move = cell;
      if (has_way == (plies % 2 == 1))
        {
          *value = has_way ? win : -win;
          return TRUE;
        }
    }
  if (horizon == position->n_empty)
    *value = 0;
  return horizon == position->n_empty;
}
