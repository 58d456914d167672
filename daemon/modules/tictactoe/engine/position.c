#include "daemon/modules/tictactoe/engine/position.h"

#include "common/base/random.h"
#include "daemon/modules/tictactoe/engine.h"
#include "daemon/modules/tictactoe/engine/weights.h"

#define N_DIRECTIONS PONDER_TICTACTOE_N_DIRECTIONS
#define TURN_KEY G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)
#define IS_CACHED 0x100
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
  return GOMOKU_CACHED_REACH + (direction == 1 ? gomoku_row (cell) : gomoku_column (cell));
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

static G_GNUC_NO_INLINE guint
work_out_patterns (GomokuLine line, GomokuRule rule, int at)
{
  return gomoku_line_pattern (line, rule, 0, at) | gomoku_line_pattern (line, rule, 1, at) << 4;
}

/* The marks within `reach` of an empty cell, without the cell itself. */
static inline guint
surroundings (guint64 marks, int at, int reach)
{
  guint bits = (guint) (marks >> (at - reach)), half = (1U << reach) - 1;

  return (bits & half) | (bits >> 1 & half << reach);
}

/* Both sides' patterns at an empty cell, placed as for direction 0 in GomokuCell. */
static inline guint32
line_patterns (GomokuPosition *self, GomokuLine line, int at, int reach)
{
  guint both;

  if (reach > GOMOKU_CACHED_REACH)
    both = work_out_patterns (line, self->rule, at);
  else
    {
      guint16 *entry = &self->cache[surroundings (line.marks[0], at, reach)
                                    | surroundings (line.marks[1], at, reach) << 2 * reach];
      if (G_UNLIKELY (*entry == 0))
        *entry = work_out_patterns (line, self->rule, at) | IS_CACHED;
      both = *entry;
    }
  return (both & 15) | (both & 0xf0) << 12;
}

static inline void
set_shape (GomokuPosition *self, int side, int cell, guint patterns)
{
  GomokuState *state = self->state;
  const GomokuShape *old = gomoku_position_shape (self, side, cell);

  self->cells[cell].shapes[side] = self->table->by_patterns[patterns];

  const GomokuShape *new = gomoku_position_shape (self, side, cell);
  state->worth[side][0] += new->worth[0] - old->worth[0];
  state->worth[side][1] += new->worth[1] - old->worth[1];
  if (new->threat == old->threat)
    return;
  state->counts[side][old->threat]--;
  state->counts[side][new->threat]++;
  if ((new->threat >= GOMOKU_THREAT_FOUR) != (old->threat >= GOMOKU_THREAT_FOUR))
    gomoku_cells_toggle (&state->fours[side], cell);
}

static inline void
set_patterns (GomokuPosition *self, int cell, guint32 patterns)
{
  self->cells[cell].patterns = patterns;
  set_shape (self, 0, cell, patterns & 0xffff);
  set_shape (self, 1, cell, patterns >> 16);
}

static inline void
change_patterns (GomokuPosition *self, int cell, guint32 patterns)
{
  self->changes[self->state->n_changes++] = (GomokuChange){ cell, self->cells[cell] };
  set_patterns (self, cell, patterns);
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
        self->state->worth[side][0] += sign * PROGRESS_WORTH * n_marks * n_marks;
        self->state->worth[side][1] -= sign * PROGRESS_WORTH * n_marks * n_marks;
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
  memset (self->cells, 0, sizeof self->cells);
  load_marks (self, board);

  gint16 cells[GOMOKU_N_CELLS];
  int count = gomoku_cells_list (&self->empty, self->rows, cells);
  for (int i = 0; i < count; i++)
    {
      guint32 patterns = 0;
      for (int direction = 0; direction < N_DIRECTIONS; direction++)
        patterns |= line_patterns (self, self->lines[direction][line_of (cells[i], direction)],
                                   bit_of (cells[i], direction), gomoku_rule_reach (self->rule))
                    << 4 * direction;
      set_patterns (self, cells[i], patterns);
    }
}

static inline __attribute__ ((always_inline)) void
update_lines (GomokuPosition *self, int cell, int reach)
{
#pragma GCC unroll 4
  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    {
      GomokuLine line = self->lines[direction][line_of (cell, direction)];
      int from = bit_of (cell, direction);

      for (guint64 bits = empty_within (line, from, reach); bits != 0; bits &= bits - 1)
        {
          int at = __builtin_ctzll (bits), other = cell + (at - from) * steps[direction];
          guint32 kept = self->cells[other].patterns & ~(0x000f000fU << 4 * direction);
          change_patterns (self, other,
                           kept | line_patterns (self, line, at, reach) << 4 * direction);
        }
    }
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
  change_patterns (self, cell, 0);

  /* Five in a row gets a copy with constant shifts. */
  if (reach == 4)
    update_lines (self, cell, 4);
  else
    update_lines (self, cell, reach);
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
  int sum = gomoku_weights[GOMOKU_WEIGHT_TEMPO];

  for (int role = 0; role < 2; role++)
    {
      int side = self->side ^ role;

      sum += self->state->worth[side][role];
      for (int threat = GOMOKU_THREAT_THREE; threat <= GOMOKU_THREAT_OPEN_FOUR; threat++)
        sum += gomoku_weights[gomoku_weight_threats (role, threat,
                                                     gomoku_position_count (self, side, threat))];
    }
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
