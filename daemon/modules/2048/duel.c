#include "daemon/modules/2048/duel.h"

#include "daemon/algorithms/minimax.h"

#define MAX_PLIES (2 * PONDER_2048_MAX_DEPTH)
#define MAX_TILES (2 * PONDER_2048_CELLS)

/* Alpha-beta prunes most when good moves come first. With this many plies below a node, it pays to
 * sort its moves by a glance at each. */
#define FEWEST_UNDER_MOVES 3
#define FEWEST_UNDER_TILES 8

typedef struct
{
  Ponder2048Packed board;
  Ponder2048Slides slides; /* where it is the player's turn */
  guint32 killer; /* the move last tried at this ply: if it ended a node's search, it may again */
  double alpha, beta; /* where it is the player's turn: the window of the child being searched */
  double value;       /* of a node that lists no moves */
} Ply;

/* The player moves where `n_plies - ply` is odd. A tile's number is twice its cell, and one more
 * for a 4. */
typedef struct
{
  Ponder2048Searcher *searcher;
  guint n_plies;
  guint first_rank; /* of the tile at the root, or 0 for either */
  Ply plies[MAX_PLIES + 1];
} Position;

static inline Ponder2048Tile
tile_of (guint32 number)
{
  return (Ponder2048Tile){ (guint8) (number / 2), 1 + number % 2 };
}

static inline gboolean
is_players_turn (const Position *self, guint ply)
{
  return (self->n_plies - ply) % 2 == 1;
}

/* What the player's best move makes of a board at once. */
static double
glance (const Position *self, Ponder2048Packed board)
{
  double values[] = { PONDER_2048_LOST, PONDER_2048_LOST, PONDER_2048_LOST, PONDER_2048_LOST };
  Ponder2048Slides slides;

  ponder_2048_slide_all (board, &slides);
  ponder_2048_judge_moves (self->searcher->judge, &slides, values);
  return MAX (MAX (values[0], values[1]), MAX (values[2], values[3]));
}

static void
sort_moves (const Position *self, guint ply, guint32 *moves, guint count)
{
  const Ply *node = &self->plies[ply];
  double keys[MAX_TILES];

  for (guint i = 0; i < count; i++)
    {
      guint32 move = moves[i];
      double key = is_players_turn (self, ply)
                       ? -ponder_2048_judge_board (self->searcher->judge, node->slides.boards[move])
                       : glance (self, ponder_2048_put (node->board, tile_of (move)));
      guint place = i;
      for (; place > 0 && keys[place - 1] > key; place--)
        {
          keys[place] = keys[place - 1];
          moves[place] = moves[place - 1];
        }
      keys[place] = key;
      moves[place] = move;
    }
}

/* A bit for each move's number. */
static guint32
find_moves (Position *self, guint ply)
{
  Ply *node = &self->plies[ply];
  guint32 ranks = ply == 0 && self->first_rank != 0 ? self->first_rank : 3, tiles = 0;

  if (is_players_turn (self, ply))
    {
      ponder_2048_slide_all (node->board, &node->slides);
      return node->slides.legal;
    }
  for (guint64 empty = ponder_2048_empty_bits (node->board); empty != 0; empty &= empty - 1)
    tiles |= ranks << 2 * ponder_2048_first_cell (empty);
  return tiles;
}

static Ponder2048Note *
find_note (const Position *self, guint ply, guint64 *key)
{
  return ponder_2048_memo_find (&self->searcher->memo, self->plies[ply].board,
                                (guint8) (self->n_plies - ply), key);
}

/* Tiles in different cells often slide to the same board. Where an earlier search of the placer's
 * node settles it for this window, the node passes for a leaf. */
static gboolean
recall (Position *self, guint ply)
{
  guint64 key;
  const Ponder2048Note *note = find_note (self, ply, &key);
  Ply *node = &self->plies[ply];

  if (note->key != key)
    return FALSE;
  node->value = note->most <= node[-1].alpha ? note->most : note->least;
  return note->least == note->most || note->most <= node[-1].alpha || note->least >= node[-1].beta;
}

static void
observe (const PonderMinimax *minimax, const PonderMinimaxStep *step)
{
  Position *self = minimax->position;
  Ply *node = &self->plies[step->ply];

  if (step->event == PONDER_MINIMAX_ENTER || step->event == PONDER_MINIMAX_UPDATE)
    {
      node->alpha = step->alpha;
      node->beta = step->beta;
    }
  else if (step->event == PONDER_MINIMAX_RETURN && step->turn == PONDER_TURN_MIN && step->ply > 0)
    {
      guint64 key;
      Ponder2048Note *note = find_note (self, step->ply, &key);
      *note = (Ponder2048Note){ key, step->value > node[-1].alpha ? step->value : -INFINITY,
                                step->value < node[-1].beta ? step->value : INFINITY };
    }
}

static guint
list_moves (gpointer position, guint ply, guint32 *moves, PonderTurn *turn)
{
  Position *self = position;
  gboolean sorts = self->n_plies - ply
                   >= (is_players_turn (self, ply) ? FEWEST_UNDER_MOVES : FEWEST_UNDER_TILES);
  guint32 killer = self->plies[ply].killer;
  guint count = 0;

  /* With no moves anywhere, a search that is over unwinds. */
  self->plies[ply].value = PONDER_2048_LOST + ply;
  if (ply > 0 && !is_players_turn (self, ply)
      && (ponder_2048_searcher_is_over (self->searcher) || recall (self, ply)))
    return 0;

  guint32 left = find_moves (self, ply);
  *turn = is_players_turn (self, ply) ? PONDER_TURN_MAX : PONDER_TURN_MIN;
  if (!sorts && (left >> killer & 1))
    {
      moves[count++] = killer;
      left ^= 1U << killer;
    }
  for (; left != 0; left &= left - 1)
    moves[count++] = (guint32) __builtin_ctz (left);
  if (sorts)
    sort_moves (self, ply, moves, count);
  return count;
}

static void
play (gpointer position, guint ply, guint32 move)
{
  Position *self = position;
  Ply *node = &self->plies[ply];

  self->searcher->nodes++;
  node->killer = move;
  node[1].board = is_players_turn (self, ply) ? node->slides.boards[move]
                                              : ponder_2048_put (node->board, tile_of (move));
}

/* Most nodes are of the last move, and most of those end at the first reply that is as good as β.
 * So that ply is searched here, and passes for a leaf. */
static double
make_last_move (Position *self, guint ply)
{
  Ply *node = &self->plies[ply];
  double best = PONDER_2048_LOST + ply;

  ponder_2048_slide_all (node->board, &node->slides);
  for (guint i = 0, first = node->killer;
       i < PONDER_2048_N_MOVES && (best < node[-1].beta || ponder_2048_is_lost (best)); i++)
    {
      guint move = first ^ i;
      if (!(node->slides.legal >> move & 1))
        continue;

      double value = ponder_2048_judge_board (self->searcher->judge, node->slides.boards[move]);
      self->searcher->nodes++;
      node->killer = value > best ? move : node->killer;
      best = MAX (best, value);
    }
  return best;
}

static double
evaluate (gpointer position, guint ply)
{
  Position *self = position;

  if (ply > 0 && ply + 1 == self->n_plies)
    return make_last_move (self, ply);

  if (ply < self->n_plies)
    return self->plies[ply].value;
  return ponder_2048_judge_board (self->searcher->judge, self->plies[ply].board);
}

static void
set_up (Position *self, Ponder2048Searcher *searcher, Ponder2048Packed board, guint n_plies,
        guint rank)
{
  self->searcher = searcher;
  self->n_plies = n_plies;
  self->first_rank = rank;
  self->plies[0].board = board;
  for (guint ply = 0; ply <= n_plies; ply++)
    self->plies[ply].killer = 0;
}

/* Gives the root's value, and sets `best` where it has a move. */
static double
search (Ponder2048Searcher *searcher, Ponder2048Packed board, guint n_plies, guint rank,
        guint32 *best)
{
  static const PonderGame game = { MAX_TILES, list_moves, play, NULL, evaluate };
  Position position;
  PonderMinimax minimax = { &game, &position, PONDER_PRUNE_EQUAL, n_plies > 1 ? n_plies - 1 : 1,
                            .observe = observe };

  if (n_plies == 0)
    return ponder_2048_judge_board (searcher->judge, board);
  set_up (&position, searcher, board, n_plies, rank);
  ponder_minimax_search (&minimax);
  *best = minimax.line.moves[0];
  return minimax.value;
}

/* Searches each of the root's moves with a window of its own. `values` is by their numbers. */
static guint32
search_each (Ponder2048Searcher *searcher, Ponder2048Packed board, guint n_plies, guint rank,
             double *values)
{
  guint32 moves[MAX_TILES] = { 0 }, reply;
  Position root;
  PonderTurn turn;

  ponder_2048_memo_reset (&searcher->memo, (n_plies + 1) / 2);
  set_up (&root, searcher, board, n_plies, rank);

  guint count = list_moves (&root, 0, moves, &turn), best = moves[0];
  for (guint i = 0; i < count; i++)
    {
      play (&root, 0, moves[i]);

      double value = values[moves[i]] =
          search (searcher, root.plies[1].board, n_plies - 1, 0, &reply);
      if (turn == PONDER_TURN_MAX ? value > values[best] : value < values[best])
        best = moves[i];
    }
  return best;
}

Ponder2048Move
ponder_2048_duel_move (Ponder2048Searcher *searcher, Ponder2048Packed board, guint depth,
                       double *value)
{
  guint32 best = 0;

  ponder_2048_memo_reset (&searcher->memo, depth);
  *value = search (searcher, board, 2 * depth - 1, 0, &best);
  return best;
}

Ponder2048Move
ponder_2048_duel_rate_moves (Ponder2048Searcher *searcher, Ponder2048Packed board, guint depth,
                             double values[PONDER_2048_N_MOVES])
{
  return search_each (searcher, board, 2 * depth - 1, 0, values);
}

Ponder2048Tile
ponder_2048_duel_place (Ponder2048Searcher *searcher, Ponder2048Packed board, guint depth,
                        guint rank)
{
  guint32 best = 0;

  ponder_2048_memo_reset (&searcher->memo, depth);
  search (searcher, board, 2 * depth, rank, &best);
  return tile_of (best);
}

Ponder2048Tile
ponder_2048_duel_rate_tiles (Ponder2048Searcher *searcher, Ponder2048Packed board, guint depth,
                             guint rank, double values[PONDER_2048_CELLS][2])
{
  double by_number[MAX_TILES];

  memcpy (by_number, values, sizeof by_number);

  guint32 best = search_each (searcher, board, 2 * depth, rank, by_number);
  memcpy (values, by_number, sizeof by_number);
  return tile_of (best);
}
