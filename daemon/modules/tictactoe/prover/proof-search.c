#include "daemon/modules/tictactoe/prover/proof-search.h"

#include "common/base/random.h"
#include "daemon/algorithms/memory.h"

#define IDLE_MOVE PROVER_MAX_CELLS
#define BUCKET_SIZE 4
#define MIN_TABLE_SIZE ((gsize) 1 << 12)
#define MAX_TABLE_SIZE ((gsize) 1 << 25)

/* An entry of the table is a key, but for its lowest bits: the answer, and the work that it took.
 */
#define ANSWER_BIT 32
#define WORK_BITS 31
#define KEY_BITS (~(guint64) 63)

/* A run that lacks n marks weighs 2^-n of this, and never 0. */
#define WHOLE ((guint64) 1 << PONDER_TICTACTOE_MAX_SIDE)

typedef struct
{
  guint64 cells;
  const ProverRun *run;
  int size;
} Live;

typedef struct
{
  Live *runs[2];
  int n_runs[2];
  int side, n_empty;
  guint64 empty;
} State;

typedef struct
{
  const ProverRuns *runs;
  int attacker;
  PonderMonitor *monitor;
  guint64 nodes;
  gboolean is_stopped;
  guint64 *table;
  gsize table_size, n_stored;
} Search;

static inline guint64
bit (int cell)
{
  return cell == IDLE_MOVE ? 0 : (guint64) 1 << cell;
}

static inline int
first_cell (guint64 cells)
{
  return __builtin_ctzll (cells);
}

/* The new lists lie just past the old ones. */
static State
play (const State *state, int cell)
{
  int side = state->side;
  guint64 taken = bit (cell);
  State next = { .side = !side, .n_empty = state->n_empty - 1, .empty = state->empty & ~taken };
  Live *out = state->runs[1] + state->n_runs[1];

  for (int owner = 0; owner < 2; owner++)
    {
      next.runs[owner] = out;
      for (const Live *live = state->runs[owner], *end = live + state->n_runs[owner]; live < end;
           live++)
        {
          gboolean is_hit = (live->cells & taken) != 0;
          *out = (Live){ live->cells & ~taken, live->run, live->size - is_hit };
          out += owner == side ? (live->run->spoilers & taken) == 0 : !is_hit;
        }
      next.n_runs[owner] = (int) (out - next.runs[owner]);
    }
  return next;
}

/* The cells at which `side` would win. */
static guint64
winning_cells (const State *state, int side)
{
  guint64 cells = 0;

  for (int i = 0; i < state->n_runs[side]; i++)
    cells |= state->runs[side][i].size == 1 ? state->runs[side][i].cells : 0;
  return cells;
}

/* Of the side's cells that would leave it two ways to win, finds one, and the cells at which a mark
 * stops them all. */
static gboolean
find_forks (const State *state, int side, int *fork, guint64 *stops, guint64 *threats)
{
  guint64 partners[PROVER_MAX_CELLS], seen = 0, forks = 0;

  for (int i = 0; i < state->n_runs[side]; i++)
    {
      const Live *live = &state->runs[side][i];
      for (guint64 left = live->size == 2 ? live->cells : 0; left != 0; left &= left - 1)
        {
          int cell = first_cell (left);
          guint64 all =
              (live->cells ^ bit (cell)) | ((seen & bit (cell)) != 0 ? partners[cell] : 0);

          partners[cell] = all;
          seen |= bit (cell);
          forks |= (all & (all - 1)) != 0 ? bit (cell) : 0;
        }
    }
  *threats = seen;
  *stops = G_MAXUINT64;
  for (guint64 left = forks; left != 0; left &= left - 1)
    {
      *fork = first_cell (left);
      *stops &= bit (*fork) | partners[*fork];
    }
  return forks != 0;
}

/* Whether the defender holds by rote. A run with two cells that no other has is met by answering
 * the one with the other, and drops out. The rest are held by the strategy of Erdős and Selfridge
 * if they weigh less than one on the defender's turn. */
static gboolean
is_held (const Search *self, const State *state)
{
  const Live *runs = state->runs[self->attacker];
  int n_runs = state->n_runs[self->attacker];
  Live *kept = state->runs[1] + state->n_runs[1];

  for (int before = n_runs + 1; n_runs < before; runs = kept)
    {
      guint64 once = 0, twice = 0;

      for (int i = 0; i < n_runs; i++)
        {
          twice |= once & runs[i].cells;
          once |= runs[i].cells;
        }
      before = n_runs;
      n_runs = 0;
      for (int i = 0; i < before; i++)
        {
          guint64 own = runs[i].cells & ~twice;
          kept[n_runs] = runs[i];
          n_runs += (own & (own - 1)) == 0;
        }
    }

  guint64 total = 0, heaviest = 0;
  for (int i = 0; i < n_runs; i++)
    total += WHOLE >> runs[i].size;
  if (total >= WHOLE || total < WHOLE / 2 || state->side != self->attacker)
    return total < WHOLE;

  guint64 weights[PROVER_MAX_CELLS] = { 0 };
  for (int i = 0; i < n_runs; i++)
    for (guint64 left = runs[i].cells; left != 0; left &= left - 1)
      {
        weights[first_cell (left)] += WHOLE >> runs[i].size;
        heaviest = MAX (heaviest, weights[first_cell (left)]);
      }
  return total + heaviest < WHOLE;
}

static guint64
cells_in_play (const State *state)
{
  guint64 cells = 0;

  for (const Live *live = state->runs[0]; live < state->runs[1] + state->n_runs[1]; live++)
    cells |= live->cells | live->run->spoilers;
  return cells & state->empty;
}

static inline void
add_key (ProverKey *sum, const ProverKey *key)
{
  for (int view = 0; view < PROVER_MAX_SYMMETRIES; view++)
    sum->views[view] += key->views[view];
}

/* The live runs and their empty cells are all that counts, so that positions which differ only in
 * dead marks, or by a symmetry, share a key. Where a mark can hurt, so do the moves to spare. */
static guint64
key_of (const Search *self, const State *state, guint64 cells)
{
  ProverKey sum = { 0 };
  guint64 least = G_MAXUINT64, n_empty = self->runs->has_spoilers ? state->n_empty : 0;

  for (const Live *live = state->runs[0]; live < state->runs[1] + state->n_runs[1]; live++)
    add_key (&sum, &live->run->key);
  for (; cells != 0; cells &= cells - 1)
    add_key (&sum, &self->runs->keys[first_cell (cells)]);
  for (int view = 0; view < PROVER_MAX_SYMMETRIES; view++)
    least = MIN (least, sum.views[view]);
  return ponder_mix (least + 2 * n_empty + state->side) & KEY_BITS;
}

static guint64 *
bucket_of (const Search *self, guint64 entry)
{
  return &self->table[entry >> 32 & (self->table_size - BUCKET_SIZE)];
}

static void
put_entry (Search *self, guint64 entry)
{
  guint64 *bucket = bucket_of (self, entry), *cheapest = bucket;

  for (int i = 1; i < BUCKET_SIZE; i++)
    if ((bucket[i] & WORK_BITS) < (*cheapest & WORK_BITS))
      cheapest = &bucket[i];
  *cheapest = entry;
}

/* The table starts small, so that it stays in the cache, and grows while memory allows. */
static void
grow_table (Search *self)
{
  gsize old_size = self->table_size;
  guint64 *old = self->table;

  if (old_size >= MAX_TABLE_SIZE || 4 * old_size * sizeof *old > ponder_memory_left (self->monitor))
    return;

  guint64 *table = ponder_new (self->monitor, guint64, 2 * old_size);
  if (table == NULL)
    return;
  self->table = table;
  self->table_size *= 2;
  for (gsize i = 0; i < old_size && ponder_monitor_stopped (self->monitor) == PONDER_STOP_NONE; i++)
    if (old[i] != 0)
      put_entry (self, old[i]);
  ponder_memory_free (old);
}

static void
store (Search *self, guint64 key, gboolean answer, guint64 n_nodes)
{
  if (++self->n_stored == self->table_size / 2)
    grow_table (self);
  put_entry (self, key | (answer ? ANSWER_BIT : 0) | MIN (g_bit_storage (n_nodes), WORK_BITS));
}

/* Weighs each cell by the runs through it. Unless a mark can hurt, it also drops each cell whose
 * runs all pass through another, since that one is as good for either side. */
static guint64
weigh_cells (const Search *self, const State *state, guint64 cells, guint64 *weights)
{
  guint64 companions[PROVER_MAX_CELLS];

  for (guint64 left = cells; left != 0; left &= left - 1)
    {
      weights[first_cell (left)] = 0;
      companions[first_cell (left)] = G_MAXUINT64;
    }
  for (int side = 0; side < 2; side++)
    for (const Live *live = state->runs[side], *end = live + state->n_runs[side]; live < end;
         live++)
      {
        guint64 weight = (WHOLE >> live->size) * (side == self->attacker ? 2 : 1);
        for (guint64 left = live->cells & cells; left != 0; left &= left - 1)
          {
            weights[first_cell (left)] += weight;
            companions[first_cell (left)] &= live->cells;
          }
      }
  for (guint64 left = self->runs->has_spoilers ? 0 : cells; left != 0; left &= left - 1)
    if ((companions[first_cell (left)] & cells) != bit (first_cell (left)))
      cells ^= bit (first_cell (left));
  return cells;
}

static gboolean has_way (Search *self, const State *state, int *move);

static gboolean
has_way_with (Search *self, const State *state, int cell)
{
  State next = play (state, cell);

  return !has_way (self, &next, NULL);
}

static gboolean
try_cells (Search *self, const State *state, guint64 cells, int *move)
{
  guint64 weights[PROVER_MAX_CELLS];

  for (cells = weigh_cells (self, state, cells, weights); cells != 0 && !self->is_stopped;
       cells ^= bit (*move))
    {
      *move = first_cell (cells);
      for (guint64 left = cells; left != 0; left &= left - 1)
        if (weights[first_cell (left)] > weights[*move])
          *move = first_cell (left);
      if (has_way_with (self, state, *move))
        return TRUE;
    }
  return FALSE;
}

/* Where a mark can hurt, it may be best to play a cell that is in no run. */
static gboolean
try_waiting (Search *self, const State *state, guint64 in_play, int *move)
{
  guint64 idle = state->empty & ~in_play;

  if (!self->runs->has_spoilers || state->n_empty == __builtin_popcountll (in_play))
    return FALSE;
  *move = idle != 0 ? first_cell (idle) : IDLE_MOVE;
  return has_way_with (self, state, *move);
}

/* Neither side can win at once. */
static gboolean
choose (Search *self, const State *state, gboolean is_root, int *move)
{
  guint64 stops, threats, others;
  int fork;

  if (find_forks (state, state->side, move, &stops, &threats))
    return TRUE;
  if (!is_root && is_held (self, state))
    return state->side != self->attacker;

  guint64 in_play = cells_in_play (state), key = key_of (self, state, in_play);
  const guint64 *bucket = bucket_of (self, key);
  for (int i = 0; i < BUCKET_SIZE; i++)
    if ((bucket[i] & KEY_BITS) == key)
      return (bucket[i] & ANSWER_BIT) != 0;

  /* Against a fork, a move must stop it or be a threat itself. */
  guint64 began = self->nodes;
  gboolean answer =
      find_forks (state, !state->side, &fork, &stops, &others)
          ? try_cells (self, state, stops | threats, move)
          : try_cells (self, state, in_play, move) || try_waiting (self, state, in_play, move);
  if (!self->is_stopped)
    store (self, key, answer, self->nodes - began + 1);
  return answer;
}

/* Whether the side to move wins, if it is the attacker, or else holds. `move` is for the root. */
static gboolean
has_way (Search *self, const State *state, int *move)
{
  int unused;
  gboolean is_root = move != NULL;

  self->nodes++;
  if (ponder_monitor_due (self->monitor))
    {
      ponder_monitor_metric (self->monitor, "nodes", (double) self->nodes);
      self->is_stopped = !ponder_monitor_report (self->monitor, NAN);
    }
  if (self->is_stopped || state->n_runs[self->attacker] == 0)
    return state->side != self->attacker;
  if (!is_root)
    move = &unused;

  guint64 cells = winning_cells (state, state->side);
  if (cells != 0)
    {
      *move = first_cell (cells);
      return TRUE;
    }
  cells = winning_cells (state, !state->side);
  if (cells == 0)
    return choose (self, state, is_root, move);
  *move = first_cell (cells);
  return cells == bit (*move) && has_way_with (self, state, *move);
}

static State
first_state (const ProverRuns *runs, Live *stack)
{
  State state = { .n_empty = runs->n_cells + runs->n_idle };

  for (int cell = 0; cell < runs->n_cells; cell++)
    state.empty |= bit (cell);
  for (int side = 0; side < 2; side++)
    {
      state.runs[side] = stack;
      state.n_runs[side] = (int) runs->runs[side]->len;
      for (int i = 0; i < state.n_runs[side]; i++)
        {
          const ProverRun *run = &g_array_index (runs->runs[side], ProverRun, i);
          *stack++ = (Live){ run->cells, run, __builtin_popcountll (run->cells) };
        }
    }
  return state;
}

PonderOutcome
prover_can_win (const ProverRuns *runs, int attacker, PonderMonitor *monitor, PonderCell *move,
                guint64 *nodes)
{
  gsize n_plies = runs->n_cells + (runs->has_spoilers ? runs->n_idle : 0) + 2;
  ponder_autofree Live *stack =
      ponder_new (monitor, Live, n_plies * (runs->runs[0]->len + runs->runs[1]->len + 1));
  Search self = { runs, attacker, monitor, *nodes, .table_size = MIN_TABLE_SIZE };

  if (stack == NULL || (self.table = ponder_new (monitor, guint64, self.table_size)) == NULL)
    return PONDER_STOPPED;

  State state = first_state (runs, stack);
  int cell = -1;
  gboolean answer = has_way (&self, &state, &cell);

  ponder_memory_free (self.table);
  *nodes = self.nodes;
  if (self.is_stopped)
    return PONDER_STOPPED;
  if (answer && cell >= 0)
    *move = cell == IDLE_MOVE ? runs->idle_cell : runs->cells[cell];
  return answer == (attacker == 0) ? PONDER_SOLVED : PONDER_IMPOSSIBLE;
}
