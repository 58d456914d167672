#include "daemon/modules/tictactoe/engine/fours.h"

/* Fours tried in one hunt. Most end after a few, and the main search takes up the rest. */
#define MAX_TRIES 100

/* A further mark of the defender's can spoil a win in two ways only: it lies on a cell that the
 * win uses, or at some stage it makes a four. `zone`, unless NULL, gathers both kinds. */
typedef struct
{
  GomokuPosition *position;
  GomokuCells *zone;
  int attacker, n_tries;
} Hunt;

static int hunt (Hunt *self, int last, int limit, int *move);

static gboolean
has_fours (const GomokuPosition *position, int side)
{
  int count = 0;

  for (int threat = GOMOKU_THREAT_FOUR; threat < GOMOKU_N_THREATS; threat++)
    count += gomoku_position_count (position, side, threat);
  return count > 0;
}

/* A defence must stop every one of the open fours at `cells`. */
static void
zone_open_fours (Hunt *self, const gint16 *cells, int count)
{
  GomokuCells common = self->position->empty;

  for (int i = 0; i < count; i++)
    if (gomoku_position_threat (self->position, self->attacker, cells[i])
        == GOMOKU_THREAT_OPEN_FOUR)
      {
        GomokuCells stops = { 0 };
        gomoku_cells_add (&stops, cells[i]);
        gomoku_position_add_completions (self->position, self->attacker, cells[i], &stops);
        gomoku_cells_intersect (&common, &stops);
      }
  gomoku_cells_unite (self->zone, &common);
}

/* Two open threes leave the defender a free move, so here a three of its own is a defence too. */
static int
play_double_three (Hunt *self, int *move)
{
  const GomokuPosition *position = self->position;
  gint16 cells[GOMOKU_N_CELLS];
  int count = gomoku_cells_list (&position->empty, position->rows, cells);

  for (int i = 0; i < count; i++)
    {
      if (gomoku_position_threat (position, self->attacker, cells[i]) == GOMOKU_THREAT_DOUBLE_THREE)
        *move = cells[i];
      if (self->zone != NULL
          && gomoku_position_shape (position, !self->attacker, cells[i])->best >= GOMOKU_THREE)
        gomoku_cells_add (self->zone, cells[i]);
    }
  for (int direction = 0; self->zone != NULL && direction < PONDER_TICTACTOE_N_DIRECTIONS;
       direction++)
    if (gomoku_position_pattern (position, self->attacker, *move, direction) >= GOMOKU_OPEN_THREE)
      gomoku_position_add_line (position, *move, direction, self->zone);
  return 5;
}

static int
try_four (Hunt *self, int cell, int limit)
{
  GomokuPosition *position = self->position;
  int next;

  self->n_tries++;
  gomoku_position_play (position, cell);

  int block = gomoku_position_find (position, self->attacker, GOMOKU_THREAT_FIVE);
  gomoku_position_play (position, block);

  int plies = hunt (self, cell, limit - 2, &next);
  gomoku_position_undo (position);
  gomoku_position_undo (position);
  if (plies == 0)
    return 0;
  if (self->zone != NULL)
    {
      gomoku_cells_add (self->zone, cell);
      gomoku_cells_add (self->zone, block);
    }
  return plies + 2;
}

/* Whether the mark at `last` helps to make something of `cell`. */
static gboolean
follows (const Hunt *self, int last, int cell)
{
  if (last == GOMOKU_NO_CELL)
    return TRUE;

  int direction = gomoku_direction_between (last, cell);
  return direction >= 0
         && gomoku_position_pattern (self->position, self->attacker, cell, direction)
                >= GOMOKU_OPEN_TWO;
}

static int
try_fours (Hunt *self, const gint16 *cells, int count, int last, int limit, int *move)
{
  for (GomokuThreat threat = GOMOKU_THREAT_FOUR_THREE; threat >= GOMOKU_THREAT_FOUR_PLUS; threat--)
    for (int i = 0; i < count && self->n_tries < MAX_TRIES; i++)
      if (gomoku_position_threat (self->position, self->attacker, cells[i]) == threat
          && (threat == GOMOKU_THREAT_FOUR_THREE || follows (self, last, cells[i])))
        {
          int plies = try_four (self, cells[i], limit);
          if (plies > 0)
            {
              *move = cells[i];
              return plies;
            }
        }
  return 0;
}

/* The defender has a four, so the attack goes on only if the block is a four as well. */
static int
block_with_four (Hunt *self, int limit, int *move)
{
  gint16 cell = (gint16) gomoku_position_find (self->position, !self->attacker, GOMOKU_THREAT_FIVE);
  GomokuThreat threat = gomoku_position_threat (self->position, self->attacker, cell);

  *move = cell;
  if (threat < GOMOKU_THREAT_OPEN_FOUR)
    return threat >= GOMOKU_THREAT_FOUR && limit >= 5 ? try_four (self, cell, limit) : 0;
  if (self->zone != NULL)
    zone_open_fours (self, &cell, 1);
  return 3;
}

static int
attack_freely (Hunt *self, int last, int limit, int *move)
{
  const GomokuPosition *position = self->position;
  int attacker = self->attacker;
  gint16 cells[GOMOKU_N_CELLS];

  if (gomoku_position_count (position, attacker, GOMOKU_THREAT_OPEN_FOUR) > 0)
    {
      *move = gomoku_position_find (position, attacker, GOMOKU_THREAT_OPEN_FOUR);
      if (self->zone != NULL)
        zone_open_fours (
            self, cells,
            gomoku_cells_list (&position->state->fours[attacker], position->rows, cells));
      return 3;
    }
  if (limit < 5)
    return 0;

  gboolean has_four_three =
      gomoku_position_count (position, attacker, GOMOKU_THREAT_FOUR_THREE) > 0;
  if (!has_four_three && gomoku_position_count (position, attacker, GOMOKU_THREAT_DOUBLE_THREE) > 0
      && !has_fours (position, !attacker))
    return play_double_three (self, move);
  if (!has_four_three && gomoku_position_count (position, attacker, GOMOKU_THREAT_FOUR_PLUS) == 0)
    return 0;

  int count = gomoku_cells_list (&position->state->fours[attacker], position->rows, cells);
  return try_fours (self, cells, count, last, limit, move);
}

/* The attacker is to move, and has no five. */
static int
hunt (Hunt *self, int last, int limit, int *move)
{
  int n_fives = gomoku_position_count (self->position, !self->attacker, GOMOKU_THREAT_FIVE);

  if (limit < 3 || n_fives > 1)
    return 0;

  int plies =
      n_fives == 1 ? block_with_four (self, limit, move) : attack_freely (self, last, limit, move);
  if (plies > 0 && self->zone != NULL)
    gomoku_cells_unite (self->zone, &self->position->state->fours[!self->attacker]);
  return plies;
}

int
gomoku_fours_attack (GomokuPosition *position, int limit, guint64 *nodes, int *move)
{
  Hunt self = { position, NULL, position->side };

  if (gomoku_position_count (position, position->side, GOMOKU_THREAT_FIVE) > 0)
    {
      *move = gomoku_position_find (position, position->side, GOMOKU_THREAT_FIVE);
      return limit >= 1;
    }

  int plies = hunt (&self, GOMOKU_NO_CELL, MIN (limit, GOMOKU_FOURS_MAX_PLY - 1), move);
  *nodes += 2 * (guint64) self.n_tries;
  return plies;
}

int
gomoku_fours_threat (GomokuPosition *position, int limit, guint64 *nodes, GomokuCells *defences)
{
  Hunt self = { position, defences, !position->side };
  int move = GOMOKU_NO_CELL;

  *defences = (GomokuCells){ 0 };
  gomoku_position_play (position, GOMOKU_NO_CELL);

  int plies = hunt (&self, GOMOKU_NO_CELL, MIN (limit, GOMOKU_FOURS_MAX_PLY) - 1, &move);
  gomoku_position_undo (position);
  *nodes += 2 * (guint64) self.n_tries;
  return plies > 0 ? plies + 1 : 0;
}
