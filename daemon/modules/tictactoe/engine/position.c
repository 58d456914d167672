#include "daemon/modules/tictactoe/engine/position.h"

#include "common/base/random.h"
#include "daemon/modules/tictactoe/engine.h"
#include "daemon/modules/tictactoe/engine/weights.h"

#define N_DIRECTIONS PONDER_TICTACTOE_N_DIRECTIONS
#define TURN_KEY G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)
#define BOTH_SIDES 0x000f000fU
#define PROGRESS_WORTH 12

static const int steps[N_DIRECTIONS] = { 1, GOMOKU_SIDE, GOMOKU_SIDE + 1, 1 - GOMOKU_SIDE };

static inline int
line_of (int cell, int direction)
{
  int row = gomoku_row (cell), column = gomoku_column (cell);

  return (int[]){ row, column, row - column + GOMOKU_SIDE, row + column }[direction];
}

/* A line's first bits are off the board, so that a cell's surroundings are one shift away. */
static inline int
bit_of (int cell, int direction)
{
  return 2 * GOMOKU_CACHED_REACH + (direction == 1 ? gomoku_row (cell) : gomoku_column (cell));
}

static inline guint64
empty_within (GomokuLine line, int at, int reach)
{
  guint64 span = ((guint64) 2 << MIN (at + reach, 62)) - ((guint64) 1 << MAX (at - reach, 0));

  return span & ~(line.marks[0] | line.marks[1]);
}

static inline guint64
mark_key (int side, int cell)
{
  return ponder_mix (2 * (guint64) cell + side + 1);
}

/* Both sides' patterns in a byte. */
static G_GNUC_NO_INLINE guint
work_out_patterns (const GomokuPosition *self, int cell, int direction)
{
  GomokuLine line = self->lines[direction][line_of (cell, direction)];
  int at = bit_of (cell, direction);

  return gomoku_line_pattern (line, self->rule, 0, at)
         | gomoku_line_pattern (line, self->rule, 1, at) << 4;
}

/* The same, in their places in a GomokuCell. */
static inline guint32
place_patterns (guint both, int direction)
{
  return ((both | both << 12) & BOTH_SIDES) << 4 * direction;
}

/* The marks of a line within twice `reach` of `at`: X's in the low half, and O's in the high. */
static inline guint64
stretch_of (GomokuLine line, int at, int reach)
{
  int start = reach <= GOMOKU_CACHED_REACH ? at - 2 * reach : 0;

  return (guint32) (line.marks[0] >> start) | line.marks[1] >> start << 32;
}

/* Both sides' patterns at an empty cell, placed. `stretch` starts `reach`
 * before the cell. The cache holds each byte plus one, so two fives are worked out each time. */
static inline guint32
line_patterns (GomokuPosition *self, int cell, int direction, guint64 stretch, int reach)
{
  guint both;

  if (reach > GOMOKU_CACHED_REACH)
    both = work_out_patterns (self, cell, direction);
  else
    {
      int width = 2 * reach + 1;
      guint mask = (1U << width) - 1;
      guint8 *entry = &self->cache[(stretch & mask) | (stretch >> (32 - width) & mask << width)];

      both = *entry - 1U;
      if (G_UNLIKELY (*entry == 0))
        {
          both = work_out_patterns (self, cell, direction);
          *entry = (guint8) (both + 1);
        }
    }
  return place_patterns (both, direction);
}

/* The running sums of a move, which stay in registers until it is made. */
typedef struct
{
  const GomokuShapes *table;
  GomokuTally tallies[2];
  GomokuChange *change;
} Update;

static inline __attribute__ ((always_inline)) void
set_patterns (GomokuPosition *self, Update *update, int cell, guint32 patterns)
{
  const GomokuShapes *table = update->table;
  GomokuCell old = self->cells[cell];
  guint16 x_shape = table->by_patterns[patterns & 0xffff],
          o_shape = table->by_patterns[patterns >> 16];

  *update->change++ = (GomokuChange){ cell, old };
  self->cells[cell] = (GomokuCell){ patterns, { x_shape, o_shape } };
  update->tallies[0] += table->tallies[x_shape] - table->tallies[old.shapes[0]];
  update->tallies[1] += table->tallies[o_shape] - table->tallies[old.shapes[1]];
  if (G_UNLIKELY (((x_shape ^ old.shapes[0]) & GOMOKU_FOUR_SHAPES) != 0))
    gomoku_cells_toggle (&self->state->fours[0], cell);
  if (G_UNLIKELY (((o_shape ^ old.shapes[1]) & GOMOKU_FOUR_SHAPES) != 0))
    gomoku_cells_toggle (&self->state->fours[1], cell);
}

static inline void
toggle_mark (GomokuPosition *self, int side, int cell)
{
#pragma GCC unroll 4
  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    self->lines[direction][line_of (cell, direction)].marks[side] ^= (guint64) 1
                                                                     << bit_of (cell, direction);
  gomoku_cells_toggle (&self->empty, cell);
}

/* Patterns are worth nothing until a run is three short of a win. Where that is a long way off,
 * each line's fullest run counts as well. This adds that for the lines through `cell`, times
 * `sign`. */
static void
count_progress (GomokuPosition *self, int cell, int sign)
{
  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    for (int side = 0; side < 2; side++)
      {
        int n_marks = gomoku_line_fullest_run (self->lines[direction][line_of (cell, direction)],
                                               self->rule, side);
        self->state->progress += (side == 0 ? sign : -sign) * n_marks * n_marks;
      }
}

static inline void
put_mark (GomokuPosition *self, int side, int cell)
{
  if (self->rule.win > 5)
    count_progress (self, cell, -1);
  toggle_mark (self, side, cell);
  if (self->rule.win > 5)
    count_progress (self, cell, 1);
  self->state->key ^= mark_key (side, cell);
  self->n_empty--;
}

static void
load_marks (GomokuPosition *self, const PonderTictactoe *board)
{
  /* All starts as off the board, and then both sides leave each cell that is on it. */
  memset (self->lines, 0xff, sizeof self->lines);
  self->board = (GomokuCells){ 0 };
  for (int row = 0; row < board->rows; row++)
    self->board.rows[row] = G_MAXUINT32 >> (GOMOKU_SIDE - board->columns);
  self->empty = self->board;

  gint16 cells[GOMOKU_N_CELLS];
  int count = gomoku_cells_list (&self->board, board->rows, cells);
  self->n_empty = count;
  for (int i = 0; i < 2 * count; i++)
    toggle_mark (self, i % 2, cells[i / 2]);
  for (int i = 0; i < count; i++)
    {
      PonderMark mark = ponder_tictactoe_at (board, gomoku_cell_place (cells[i]));
      if (mark != PONDER_MARK_NONE)
        put_mark (self, mark == PONDER_MARK_O, cells[i]);
    }
}

static void
load_patterns (GomokuPosition *self)
{
  Update update = { self->table, .change = self->changes };
  gint16 cells[GOMOKU_N_CELLS];
  int count = gomoku_cells_list (&self->empty, self->rows, cells);

  memset (self->cells, 0, sizeof self->cells);
  for (int i = 0; i < count; i++)
    {
      guint32 patterns = 0;
      for (int direction = 0; direction < N_DIRECTIONS; direction++)
        patterns |= place_patterns (work_out_patterns (self, cells[i], direction), direction);
      set_patterns (self, &update, cells[i], patterns);
    }
  self->state->tallies[0] = update.tallies[0];
  self->state->tallies[1] = update.tallies[1];
}

void
gomoku_position_load (GomokuPosition *self, const PonderTictactoe *board)
{
  if (self->table != NULL && (self->rule.win != board->win || self->rule.exact != board->exact))
    memset (self->cache, 0, sizeof self->cache);
  self->table = gomoku_shapes ();
  self->rows = board->rows;
  self->columns = board->columns;
  self->rule = (GomokuRule){ board->win, board->exact };
  self->side = ponder_tictactoe_turn (board) == PONDER_MARK_O;
  self->ply = 0;
  self->state = self->states;
  *self->state = (GomokuState){ .move = GOMOKU_NO_CELL, .key = self->side != 0 ? TURN_KEY : 0 };
  load_marks (self, board);
  load_patterns (self);
}

static inline __attribute__ ((always_inline)) void
update_patterns (GomokuPosition *self, int cell, int reach)
{
  GomokuState *state = self->state;
  Update update = { self->table,
                    { state->tallies[0], state->tallies[1] },
                    &self->changes[state->n_changes] };

  set_patterns (self, &update, cell, 0);
#pragma GCC unroll 4
  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    {
      GomokuLine line = self->lines[direction][line_of (cell, direction)];
      int at = bit_of (cell, direction), first = MAX (at - reach, 0);
      int first_cell = cell + (first - at) * steps[direction];
      guint64 stretch = stretch_of (line, at, reach);

      for (guint64 bits = empty_within (line, at, reach) >> first; bits != 0; bits &= bits - 1)
        {
          int offset = __builtin_ctzll (bits), other = first_cell + offset * steps[direction];
          guint32 kept = self->cells[other].patterns & ~(BOTH_SIDES << 4 * direction);

          set_patterns (self, &update, other,
                        kept | line_patterns (self, other, direction, stretch >> offset, reach));
        }
    }
  state->tallies[0] = update.tallies[0];
  state->tallies[1] = update.tallies[1];
  state->n_changes = (int) (update.change - self->changes);
}

void
gomoku_position_play (GomokuPosition *self, int cell)
{
  int side = self->side, reach = gomoku_rule_reach (self->rule);

  self->state[1] = self->state[0];
  self->state++;
  self->state->move = cell;
  self->state->key ^= TURN_KEY;
  self->ply++;
  self->side = !side;
  if (cell == GOMOKU_NO_CELL)
    return;

  put_mark (self, side, cell);

  /* Five in a row gets a copy with constant shifts. */
  if (reach == 4)
    update_patterns (self, cell, 4);
  else
    update_patterns (self, cell, reach);
}

void
gomoku_position_undo (GomokuPosition *self)
{
  const GomokuState *undone = self->state--;

  self->ply--;
  self->side = !self->side;
  if (undone->move == GOMOKU_NO_CELL)
    return;

  for (int i = self->state->n_changes; i < undone->n_changes; i++)
    self->cells[self->changes[i].cell] = self->changes[i].was;
  toggle_mark (self, self->side, undone->move);
  self->n_empty++;
}

int
gomoku_position_evaluate (const GomokuPosition *self)
{
  const GomokuState *state = self->state;
  int sum = gomoku_weights[GOMOKU_WEIGHT_TEMPO]
            + (gint16) (state->tallies[self->side][0] + state->tallies[!self->side][1])
            + (self->side == 0 ? state->progress : -state->progress) * PROGRESS_WORTH;

  for (int role = 0; role < 2; role++)
    for (int threat = GOMOKU_THREAT_DOUBLE_THREE; threat <= GOMOKU_THREAT_OPEN_FOUR; threat++)
      sum += gomoku_weights[gomoku_weight_threats (
          role, threat, gomoku_position_count (self, self->side ^ role, threat))];
  return CLAMP (sum / GOMOKU_WORTH_PER_VALUE, -PONDER_ENGINE_MAX_ESTIMATE / 2,
                PONDER_ENGINE_MAX_ESTIMATE / 2);
}

int
gomoku_position_find (const GomokuPosition *self, int side, GomokuThreat threat)
{
  for (int row = 0; row < self->rows; row++)
    for (guint32 bits = self->state->fours[side].rows[row]; bits != 0; bits &= bits - 1)
      {
        int cell = row * GOMOKU_SIDE + __builtin_ctz (bits);
        if (gomoku_position_threat (self, side, cell) == threat)
          return cell;
      }
  return GOMOKU_NO_CELL;
}

static void
add_bits (guint64 bits, int cell, int direction, GomokuCells *cells)
{
  for (; bits != 0; bits &= bits - 1)
    gomoku_cells_add (
        cells, cell + (__builtin_ctzll (bits) - bit_of (cell, direction)) * steps[direction]);
}

void
gomoku_position_add_completions (const GomokuPosition *self, int side, int cell, GomokuCells *cells)
{
  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    if (gomoku_position_pattern (self, side, cell, direction) >= GOMOKU_FOUR)
      add_bits (gomoku_line_completions (self->lines[direction][line_of (cell, direction)],
                                         self->rule, side, bit_of (cell, direction)),
                cell, direction, cells);
}

void
gomoku_position_add_line (const GomokuPosition *self, int cell, int direction, GomokuCells *cells)
{
  add_bits (empty_within (self->lines[direction][line_of (cell, direction)],
                          bit_of (cell, direction), self->rule.win - 1),
            cell, direction, cells);
}
