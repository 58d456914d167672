#include "daemon/modules/tictactoe/engine/search.h"

#include "daemon/modules/tictactoe/engine/weights.h"

#define WIN PONDER_ENGINE_WIN

/* Depth is counted in parts of a ply, since a forcing move costs less than a whole one. These
 * numbers, and those of reduction() and is_too_late(), were chosen by self-play. */
#define PLY 8
#define DEFENCE_COST 4
#define FOUR_COST 6
#define UNKNOWN_NODE_COST 12

/* The depth of a leaf that has come of answering a four-three, and answers no other. */
#define LAST_DEPTH (-2 * PLY)
#define MAX_FOUR_THREE_DEFENCES 3

/* The estimate of a leaf whose likely defences all lose, while the rest are untried. */
#define LOST_BUT_FOR_FOURS (-8 * GOMOKU_VALUE_UNIT)
#define LIKELY_LOST (-2 * GOMOKU_VALUE_UNIT)

/* How far from the window an estimate must lie to stand for a search of some plies. */
#define HIGH_MARGIN(plies) (20 + 28 * (plies))
#define LOW_MARGIN(plies) (280 + 120 * (plies))

#define MAX_FAILED 16

typedef struct
{
  int alpha, beta, depth;
  gboolean is_root, is_principal, expects_cut;
  gboolean faces_three; /* the other side could make an open four */
  gboolean is_pressed;  /* or win by fours in some other way */
  int estimate;
  int best, best_move;
  int n_tried, n_failed;
  gint16 failed[MAX_FAILED];
} Node;

static int search (GomokuSearch *self, int alpha, int beta, int depth, gboolean expects_cut);

static int
win_in (const GomokuSearch *self, int plies)
{
  return WIN - self->position.ply - plies;
}

static int
search_after (GomokuSearch *self, int cell, int alpha, int beta, int depth, gboolean expects_cut)
{
  gomoku_position_play (&self->position, cell);

  int value = -search (self, -beta, -alpha, depth, expects_cut);
  gomoku_position_undo (&self->position);
  return value;
}

/* Says whether the node is done. */
static gboolean
note_value (GomokuSearch *self, Node *node, int cell, int value)
{
  if (self->budget.is_spent)
    return TRUE;
  node->best = MAX (node->best, value);
  if (value > node->alpha)
    {
      node->alpha = value;
      node->best_move = cell;
      if (node->is_root)
        {
          self->root_move = cell;
          self->root_value = value;
        }
    }
  else if (node->n_failed < MAX_FAILED)
    node->failed[node->n_failed++] = (gint16) cell;
  return value >= node->beta;
}

/* Restricts `cells` to the defences, where passing would lose. */
static void
find_threat (GomokuSearch *self, Node *node, int limit, GomokuCells *cells)
{
  int plies = gomoku_fours_threat (&self->position, limit, &self->budget.nodes, cells);

  node->is_pressed = plies > 0;
  if (node->is_pressed)
    node->best = MAX (node->best, -win_in (self, plies));
}

/* The mover's own fours are left out here, as they would mostly put the threat off. */
static int
answer_three (GomokuSearch *self, Node *node)
{
  GomokuPosition *position = &self->position;
  GomokuCells cells;
  GomokuMoves moves;
  gboolean has_skipped = FALSE;

  find_threat (self, node, 4, &cells);
  gomoku_moves_init (&moves, position, &self->history, &cells, TRUE);
  for (int cell; (cell = gomoku_moves_next (&moves, NULL)) != GOMOKU_NO_CELL;)
    if (gomoku_position_threat (position, position->side, cell) >= GOMOKU_THREAT_FOUR
        && gomoku_position_threat (position, !position->side, cell) < GOMOKU_THREAT_FOUR)
      has_skipped = TRUE;
    else if (note_value (self, node, cell,
                         search_after (self, cell, node->alpha, node->beta, node->depth, FALSE)))
      break;
  return has_skipped ? MAX (node->best, LOST_BUT_FOR_FOURS) : node->best;
}

static int
answer_four_three (GomokuSearch *self, Node *node)
{
  GomokuCells cells;
  GomokuMoves moves;

  find_threat (self, node, 8, &cells);
  if (!node->is_pressed)
    return node->estimate;
  gomoku_moves_init (&moves, &self->position, &self->history, &cells, TRUE);
  for (int cell; (cell = gomoku_moves_next (&moves, NULL)) != GOMOKU_NO_CELL;)
    if (node->n_tried++ == MAX_FOUR_THREE_DEFENCES)
      return MAX (node->best, MIN (node->estimate, LIKELY_LOST));
    else if (note_value (self, node, cell,
                         search_after (self, cell, node->alpha, node->beta, LAST_DEPTH, FALSE)))
      break;
  return node->best;
}

/* Looks for a win by fours that would raise alpha, and says whether there is one. */
static gboolean
attack (GomokuSearch *self, Node *node)
{
  int cell;
  int plies = gomoku_fours_attack (&self->position, win_in (self, node->alpha) - 1,
                                   &self->budget.nodes, &cell);

  if (plies > 0)
    note_value (self, node, cell, win_in (self, plies));
  return plies > 0;
}

/* Past the depth, threats are still answered, so that only calm positions are estimated. */
static int
search_leaf (GomokuSearch *self, Node *node)
{
  const GomokuPosition *position = &self->position;
  gboolean faces_four_three =
      node->depth > LAST_DEPTH
      && gomoku_position_count (position, !position->side, GOMOKU_THREAT_FOUR_THREE) > 0;

  if (!node->faces_three && !faces_four_three && node->estimate >= node->beta)
    return node->estimate;
  if (attack (self, node))
    return node->best;
  if (node->faces_three)
    return answer_three (self, node);
  return faces_four_three ? answer_four_three (self, node) : node->estimate;
}

/* About 16 times the logarithm to base 2. */
static int
logarithm (int number)
{
  int whole = 31 - __builtin_clz ((guint) number);

  return 16 * whole + (16 * number >> whole) - 16;
}

/* What a move that is not the first loses of its depth, at the first try. It grows with the depth,
 * with the move's place in the order, and with `lag`, by which its appeal is below the highest. */
static int
reduction (const Node *node, int lag)
{
  int lateness = logarithm (node->n_tried) + 10 * lag / GOMOKU_APPEAL_UNIT;
  int parts = logarithm (node->depth / PLY + 1) * lateness / 160;

  return MAX (parts + (node->expects_cut ? PLY / 2 : 0) - (node->is_principal ? PLY / 2 : 0), 0);
}

static gboolean
is_too_late (const Node *node, int lag)
{
  int plies = node->depth / PLY;

  if (node->is_root || gomoku_is_loss (node->best))
    return FALSE;
  return node->n_tried >= 3 + plies * 7 / 4 || lag > 200 + 40 * plies;
}

/* Says whether the node is done. */
static gboolean
try_move (GomokuSearch *self, Node *node, int cell, int lag)
{
  GomokuPosition *position = &self->position;
  gboolean is_four = gomoku_position_threat (position, position->side, cell) >= GOMOKU_THREAT_FOUR;
  int cost = node->faces_three ? (is_four ? PLY : DEFENCE_COST) : is_four ? FOUR_COST : PLY;
  int depth = MAX (node->depth - cost, 0), alpha = node->alpha, value = alpha + 1;
  gboolean is_first = node->n_tried++ == 0;
  int shallower = is_first ? depth : MAX (depth - reduction (node, lag), 0);

  gomoku_position_play (position, cell);
  if (shallower < depth)
    value = -search (self, -alpha - 1, -alpha, shallower, TRUE);
  if (value > alpha && !(is_first && node->is_principal))
    value = -search (self, -alpha - 1, -alpha, depth, !node->expects_cut);
  if (value > alpha && node->is_principal && (is_first || value < node->beta))
    value = -search (self, -node->beta, -alpha, depth, FALSE);
  gomoku_position_undo (position);
  return note_value (self, node, cell, value);
}

/* Says whether the node is done. */
static gboolean
try_cells (GomokuSearch *self, Node *node, const GomokuCells *cells, int tried)
{
  GomokuMoves moves;
  int highest = G_MININT, appeal;

  gomoku_moves_init (&moves, &self->position, &self->history, cells, node->is_pressed);
  for (int cell; (cell = gomoku_moves_next (&moves, &appeal)) != GOMOKU_NO_CELL;)
    {
      highest = MAX (highest, appeal);
      if (cell == tried)
        continue;
      if (is_too_late (node, highest - appeal) || try_move (self, node, cell, highest - appeal))
        return TRUE;
    }
  return FALSE;
}

static void
try_moves (GomokuSearch *self, Node *node, int first)
{
  const GomokuPosition *position = &self->position;
  GomokuCells cells;

  find_threat (self, node, GOMOKU_FOURS_MAX_PLY, &cells);
  if (first != GOMOKU_NO_CELL && node->is_pressed && !gomoku_cells_contain (&cells, first))
    first = GOMOKU_NO_CELL;
  if (first != GOMOKU_NO_CELL && try_move (self, node, first, 0))
    return;
  if (!node->is_pressed)
    gomoku_nearby_cells (position, &cells);
  if (try_cells (self, node, &cells, first) || node->is_pressed || !gomoku_is_loss (node->best))
    return;

  /* To be sure of the loss, the far cells must lose as well. */
  for (int row = 0; row < position->rows; row++)
    cells.rows[row] ^= position->empty.rows[row];
  try_cells (self, node, &cells, first);
}

/* Whether the mover would reach beta even if it passed, by a shallower search. */
static gboolean
can_pass (GomokuSearch *self, const Node *node)
{
  if (node->depth < 3 * PLY || node->estimate < node->beta
      || self->position.state->move == GOMOKU_NO_CELL)
    return FALSE;
  return search_after (self, GOMOKU_NO_CELL, node->beta - 1, node->beta,
                       node->depth * 2 / 3 - 3 * PLY, !node->expects_cut)
         >= node->beta;
}

/* Whether an entry, which has `value` at this ply, makes the search needless. */
static gboolean
settles (const GomokuEntry *entry, const Node *node, int value)
{
  if (value >= node->beta && (entry->bound & GOMOKU_AT_LEAST) != 0)
    return gomoku_is_win (value) || (!node->is_principal && entry->depth >= node->depth);
  if (value <= node->alpha && (entry->bound & GOMOKU_AT_MOST) != 0)
    return gomoku_is_loss (value) || (!node->is_principal && entry->depth >= node->depth);
  return FALSE;
}

static void
remember (GomokuSearch *self, const Node *node, int first)
{
  gboolean has_move = node->best_move != GOMOKU_NO_CELL;

  if (has_move)
    gomoku_history_reward (&self->history, &self->position, node->best_move, node->failed,
                           node->n_failed, node->depth / PLY);
  gomoku_table_store (
      &self->table,
      (GomokuEntry){ .key = self->position.state->key,
                     .value = (gint16) gomoku_postpone (node->best, -self->position.ply),
                     .move = (gint16) (has_move ? node->best_move : first),
                     .depth = (gint16) node->depth,
                     .bound = node->best >= node->beta ? GOMOKU_AT_LEAST
                              : has_move               ? GOMOKU_EXACTLY
                                                       : GOMOKU_AT_MOST });
}

static int
search_branch (GomokuSearch *self, Node *node)
{
  const GomokuEntry *entry = gomoku_table_find (&self->table, self->position.state->key);
  int first = entry != NULL ? entry->move : GOMOKU_NO_CELL;
  int plies = (node->depth + PLY - 1) / PLY;
  gboolean may_guess = !node->is_principal && !node->faces_three && !gomoku_is_decided (node->beta);

  if (entry != NULL && !node->is_root)
    {
      int value = gomoku_postpone (entry->value, self->position.ply);
      if (settles (entry, node, value))
        return value;
      if (!gomoku_is_decided (value)
          && (entry->bound & (value > node->estimate ? GOMOKU_AT_LEAST : GOMOKU_AT_MOST)) != 0)
        node->estimate = value;
    }
  if (may_guess && node->estimate - HIGH_MARGIN (plies) >= node->beta)
    return node->estimate;
  if (attack (self, node) && node->best >= node->beta)
    return node->best;
  if (may_guess && node->estimate + LOW_MARGIN (plies) <= node->alpha)
    return node->estimate;
  if (may_guess && can_pass (self, node))
    return node->beta;

  /* A node that has no best move yet is searched less deep, to find one. */
  if (node->is_root)
    first = self->root_move;
  else if (first == GOMOKU_NO_CELL && node->depth >= 4 * PLY)
    node->depth -= UNKNOWN_NODE_COST;
  try_moves (self, node, first);
  if (!self->budget.is_spent)
    remember (self, node, first);
  return node->best;
}

/* Where either side has a five to make, there is nothing to choose. */
static int
search_forced (GomokuSearch *self, Node *node)
{
  const GomokuPosition *position = &self->position;
  int side = position->side;
  gboolean wins = gomoku_position_count (position, side, GOMOKU_THREAT_FIVE) > 0;
  int cell = gomoku_position_find (position, wins ? side : !side, GOMOKU_THREAT_FIVE);
  int value = wins ? win_in (self, 1)
              : gomoku_position_count (position, !side, GOMOKU_THREAT_FIVE) > 1
                  ? -win_in (self, 2)
                  : search_after (self, cell, node->alpha, node->beta, node->depth,
                                  !node->is_principal && !node->expects_cut);

  note_value (self, node, cell, value);
  return value;
}

static int
search (GomokuSearch *self, int alpha, int beta, int depth, gboolean expects_cut)
{
  const GomokuPosition *position = &self->position;
  int side = position->side;

  if (gomoku_budget_spend (&self->budget) || position->n_empty == 0)
    return 0;
  if (position->ply >= GOMOKU_SEARCH_MAX_PLY)
    return gomoku_position_evaluate (position);

  Node node = { .alpha = alpha,
                .beta = beta,
                .depth = depth,
                .is_root = position->ply == 0,
                .is_principal = beta - alpha > 1,
                .expects_cut = expects_cut,
                .faces_three = gomoku_position_count (position, !side, GOMOKU_THREAT_OPEN_FOUR) > 0,
                .best = -WIN,
                .best_move = GOMOKU_NO_CELL };
  if (gomoku_position_count (position, side, GOMOKU_THREAT_FIVE) > 0
      || gomoku_position_count (position, !side, GOMOKU_THREAT_FIVE) > 0)
    return search_forced (self, &node);

  /* With no five to make, a win takes three plies and a loss four. */
  if (alpha >= win_in (self, 3))
    return alpha;
  if (beta <= -win_in (self, 4))
    return beta;

  node.estimate = gomoku_position_evaluate (position);
  return depth > 0 ? search_branch (self, &node) : search_leaf (self, &node);
}

int
gomoku_search (GomokuSearch *self, int alpha, int beta, int depth)
{
  return search (self, alpha, beta, depth * PLY, FALSE);
}

int
gomoku_search_guess (GomokuSearch *self)
{
  GomokuPosition *position = &self->position;
  const GomokuEntry *entry = gomoku_table_find (&self->table, position->state->key);
  int cell, plies = gomoku_fours_attack (position, WIN, &self->budget.nodes, &cell);
  gboolean is_known = entry != NULL && entry->move != GOMOKU_NO_CELL;

  if (plies > 0 && !(is_known && entry->bound != GOMOKU_AT_MOST && entry->value > WIN - plies))
    return cell;
  if (gomoku_position_count (position, !position->side, GOMOKU_THREAT_FIVE) > 0)
    return gomoku_position_find (position, !position->side, GOMOKU_THREAT_FIVE);
  if (is_known)
    return entry->move;

  GomokuCells cells;
  GomokuMoves moves;
  gboolean is_pressed = gomoku_fours_threat (position, WIN, &self->budget.nodes, &cells) > 0;
  if (!is_pressed)
    gomoku_nearby_cells (position, &cells);
  gomoku_moves_init (&moves, position, &self->history, &cells, is_pressed);
  if (moves.count == 0)
    gomoku_moves_init (&moves, position, &self->history, &position->empty, is_pressed);
  return gomoku_moves_next (&moves, NULL);
}
