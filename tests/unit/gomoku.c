/* The engine and the prover, against plain minimax under the board's own rules. */
#include "common/base/random.h"
#include "daemon/modules/tictactoe/engine/search.h"
#include "daemon/modules/tictactoe/prover.h"

#define WIN PONDER_ENGINE_WIN
#define MAX_EMPTY 9

static PonderMonitor monitor;
static PonderRandom generator;

static int
between (int least, int most)
{
  return least + (int) ponder_random_below (&generator, most - least + 1);
}

static int
list_empty (const PonderTictactoe *board, PonderCell *cells)
{
  int count = 0;

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      if (board->marks[row][column] == PONDER_MARK_NONE)
        cells[count++] = (PonderCell){ row, column };
  return count;
}

static gboolean
wins (const PonderTictactoe *board, PonderCell cell)
{
  return ponder_tictactoe_wins_at (board, cell, ponder_tictactoe_turn (board));
}

/* Plays at random, but never a winning move, until `n_empty` cells are left or only such moves. */
static PonderTictactoe
fill (PonderTictactoe board, int n_empty)
{
  PonderCell cells[PONDER_TICTACTOE_MAX_CELLS];

  for (int count = list_empty (&board, cells), misses = 0; count > n_empty && misses < 30;)
    {
      int index = between (0, count - 1);
      if (wins (&board, cells[index]))
        misses++;
      else
        {
          ponder_tictactoe_play (&board, cells[index]);
          cells[index] = cells[--count];
        }
    }
  return board;
}

static int
count_wins (const PonderTictactoe *board, PonderMark mark)
{
  PonderCell cells[PONDER_TICTACTOE_MAX_CELLS];
  int count = 0;

  for (int i = list_empty (board, cells) - 1; i >= 0; i--)
    count += ponder_tictactoe_wins_at (board, cells[i], mark);
  return count;
}

/* One with few empty cells, of which the prover gives that value, and seldom at once. */
static PonderTictactoe
random_ending (int value)
{
  gboolean is_calm = between (0, 9) > 0;

  for (;;)
    {
      PonderTictactoe board = fill (
          ponder_tictactoe_new (between (1, 5), between (3, 5), between (2, 4), between (0, 1)),
          between (is_calm ? 6 : 1, MAX_EMPTY));
      PonderMark mover = ponder_tictactoe_turn (&board);
      PonderProof proof;

      if (ponder_tictactoe_n_empty (&board) > MAX_EMPTY
          || (is_calm
              && (count_wins (&board, mover) > 0
                  || count_wins (&board, ponder_mark_other (mover)) > 1)))
        continue;
      g_assert_cmpint (ponder_tictactoe_prove (&board, &monitor, &proof), ==, PONDER_SOLVED);
      if (proof.value == value)
        return board;
    }
}

/* Minimax, which remembers each filling of the empty cells by its number in base 3. */
typedef struct
{
  PonderTictactoe board;
  PonderCell cells[MAX_EMPTY];
  int count;
  gint16 values[19683];
  gboolean is_known[19683];
} Referee;

static int referee_position (Referee *self, int number);

static int
referee_move (Referee *self, int number, int index)
{
  int digit = (int) ponder_tictactoe_turn (&self->board);

  if (wins (&self->board, self->cells[index]))
    return WIN - 1;
  for (int i = 0; i < index; i++)
    digit *= 3;
  ponder_tictactoe_play (&self->board, self->cells[index]);

  int value = -referee_position (self, number + digit);
  ponder_tictactoe_set (&self->board, self->cells[index], PONDER_MARK_NONE);
  return value - (value > 0) + (value < 0);
}

static int
referee_position (Referee *self, int number)
{
  if (!self->is_known[number])
    {
      int best = ponder_tictactoe_n_empty (&self->board) == 0 ? 0 : -WIN;
      for (int i = 0; i < self->count; i++)
        if (ponder_tictactoe_at (&self->board, self->cells[i]) == PONDER_MARK_NONE)
          {
            int value = referee_move (self, number, i);
            best = MAX (best, value);
          }
      self->is_known[number] = TRUE;
      self->values[number] = (gint16) best;
    }
  return self->values[number];
}

static int
referee_cell (Referee *self, PonderCell cell)
{
  for (int i = 0; i < self->count; i++)
    if (ponder_cell_equal (self->cells[i], cell))
      return referee_move (self, 0, i);
  g_assert_not_reached ();
}

static Referee *
referee_new (PonderTictactoe board)
{
  Referee *self = g_new0 (Referee, 1);

  self->board = board;
  self->count = list_empty (&board, self->cells);
  return self;
}

/* Plays the line, and gives the value of how it ends, or 0. */
static int
replay (PonderTictactoe board, const PonderEngineChoice *choice)
{
  g_assert_true (ponder_cell_equal (choice->line[0], choice->move));
  for (int i = 0; i < choice->line_length; i++)
    {
      g_assert_true (ponder_tictactoe_contains (&board, choice->line[i]));
      g_assert_cmpint (ponder_tictactoe_at (&board, choice->line[i]), ==, PONDER_MARK_NONE);
      if (wins (&board, choice->line[i]))
        {
          g_assert_cmpint (i + 1, ==, choice->line_length);
          return (i % 2 == 0 ? 1 : -1) * (WIN - i - 1);
        }
      ponder_tictactoe_play (&board, choice->line[i]);
    }
  return 0;
}

static int
n_rounds (int usual)
{
  return g_test_slow () ? 20 * usual : usual;
}

static void
test_endings (void)
{
  g_autoptr (PonderEngine) engine = ponder_engine_new (&monitor, FALSE);

  for (int round = 0; round < n_rounds (200); round++)
    {
      PonderTictactoe board = random_ending (round % 3 - 1);
      g_autofree Referee *referee = referee_new (board);
      int value = referee_position (referee, 0);
      PonderEngineRating ratings[PONDER_TICTACTOE_MAX_CELLS];
      PonderEngineChoice choice;
      PonderProof proof;

      if (round % 2 == 0)
        ponder_engine_choose (engine, &board, (PonderEngineLimits){ 0 }, &choice);
      else
        ponder_engine_rate (engine, &board, (PonderEngineLimits){ 0 }, &choice, ratings);
      g_assert_true (choice.proved);
      g_assert_cmpint (choice.value, ==, value);
      g_assert_cmpint (referee_cell (referee, choice.move), ==, value);
      g_assert_cmpint (replay (board, &choice), ==, value);
      for (int i = 0; i < referee->count && round % 2 == 1; i++)
        {
          PonderEngineRating rating =
              ratings[referee->cells[i].row * board.columns + referee->cells[i].column];
          g_assert_true (rating.proved);
          g_assert_cmpint (rating.value, ==, referee_move (referee, 0, i));
        }

      g_assert_cmpint (ponder_tictactoe_prove (&board, &monitor, &proof), ==, PONDER_SOLVED);
      g_assert_cmpint (proof.value, ==, CLAMP (value, -1, 1));
      value = referee_cell (referee, proof.move);
      g_assert_cmpint (proof.value, ==, CLAMP (value, -1, 1));
    }
}

/* Too large for minimax; but the engine and the prover share no code, and must agree. */
static void
test_engine_against_prover (void)
{
  g_autoptr (PonderEngine) engine = ponder_engine_new (&monitor, FALSE);
  int n_proved = 0;

  for (int round = 0; round < n_rounds (60); round++)
    {
      gboolean exact = between (0, 1);
      PonderTictactoe board = fill (ponder_tictactoe_new (between (5, 6), 6, 4, exact),
                                    exact ? between (16, 21) : between (22, 28));
      PonderEngineChoice choice;
      PonderProof proof;

      ponder_engine_choose (engine, &board, (PonderEngineLimits){ .nodes = 5000 }, &choice);
      if (!choice.proved)
        continue;
      g_assert_cmpint (ponder_tictactoe_prove (&board, &monitor, &proof), ==, PONDER_SOLVED);
      g_assert_cmpint (proof.value, ==, CLAMP (choice.value, -1, 1));
      n_proved++;
    }
  g_assert_cmpint (n_proved, >, 20);
}

static void
assert_same (const GomokuPosition *position, const GomokuPosition *fresh,
             const PonderTictactoe *board)
{
  PonderCell cells[PONDER_TICTACTOE_MAX_CELLS];

  g_assert_cmpmem (position->cells, sizeof position->cells, fresh->cells, sizeof fresh->cells);
  g_assert_cmpmem (position->state, offsetof (GomokuState, move), fresh->state,
                   offsetof (GomokuState, move));
  for (int i = list_empty (board, cells) - 1; i >= 0; i--)
    for (int side = 0; side < 2; side++)
      g_assert_cmpint (
          gomoku_position_threat (position, side, cells[i].row * GOMOKU_SIDE + cells[i].column)
              == GOMOKU_THREAT_FIVE,
          ==, ponder_tictactoe_wins_at (board, cells[i], PONDER_MARK_X + side));
}

static void
test_patterns_keep_up (void)
{
  static const int shapes[][3] = { { 15, 15, 5 }, { 32, 32, 5 }, { 9, 12, 6 },
                                   { 1, 32, 3 },  { 32, 2, 32 }, { 4, 4, 1 } };
  g_autofree GomokuPosition *position = g_new0 (GomokuPosition, 1);
  g_autofree GomokuPosition *fresh = g_new0 (GomokuPosition, 1);

  for (guint round = 0; round < 2 * G_N_ELEMENTS (shapes); round++)
    {
      const int *shape = shapes[round / 2];
      PonderTictactoe first =
          fill (ponder_tictactoe_new (shape[0], shape[1], shape[2], round % 2 == 1),
                shape[0] * shape[1] * 2 / 3);
      PonderTictactoe board = first;
      PonderCell cells[PONDER_TICTACTOE_MAX_CELLS];

      gomoku_position_load (position, &board);
      for (int count = list_empty (&board, cells); count > 0 && position->ply < 40; count--)
        {
          int index = between (0, count - 1);
          gomoku_position_play (position, cells[index].row * GOMOKU_SIDE + cells[index].column);
          ponder_tictactoe_play (&board, cells[index]);
          cells[index] = cells[count - 1];
          gomoku_position_load (fresh, &board);
          assert_same (position, fresh, &board);
        }
      while (position->ply > 0)
        gomoku_position_undo (position);
      gomoku_position_load (fresh, &first);
      assert_same (position, fresh, &first);
    }
}

/* The pattern of X at the “?”. */
static GomokuPattern
pattern_of (const char *text, int win, gboolean exact)
{
  GomokuLine line = { { G_MAXUINT64 << strlen (text), G_MAXUINT64 << strlen (text) } };

  for (int i = 0; text[i] != '\0'; i++)
    if (g_ascii_isalpha (text[i]))
      line.marks[text[i] == 'O'] |= (guint64) 1 << i;
  return gomoku_line_pattern (line, (GomokuRule){ win, exact }, 0, (int) strcspn (text, "?"));
}

static void
test_patterns_by_name (void)
{
  g_assert_cmpint (pattern_of ("XX?XXX", 5, FALSE), ==, GOMOKU_FIVE);
  g_assert_cmpint (pattern_of ("XX?XXX", 5, TRUE), ==, GOMOKU_DEAD);
  g_assert_cmpint (pattern_of ("X.X?X.X", 5, FALSE), ==, GOMOKU_OPEN_FOUR);
  g_assert_cmpint (pattern_of (".XX?X.X", 5, TRUE), ==, GOMOKU_FOUR);
  g_assert_cmpint (pattern_of ("..X?X..", 5, FALSE), ==, GOMOKU_WIDE_OPEN_THREE);
  g_assert_cmpint (pattern_of (".X.?X.", 5, FALSE), ==, GOMOKU_OPEN_THREE);
  g_assert_cmpint (pattern_of ("O.X?X.O", 5, FALSE), ==, GOMOKU_THREE);
  g_assert_cmpint (pattern_of ("...X?...", 5, FALSE), ==, GOMOKU_WIDEST_OPEN_TWO);
  g_assert_cmpint (pattern_of ("OXX?.O", 5, FALSE), ==, GOMOKU_DEAD);
  g_assert_cmpint (pattern_of (".XXXX?X.", 7, FALSE), ==, GOMOKU_OPEN_FOUR);
}

/* Whether the side to move wins within `plies`, by the rules alone. */
static gboolean
can_force (PonderTictactoe *board, int plies)
{
  PonderMark own = ponder_tictactoe_turn (board);
  PonderCell cells[PONDER_TICTACTOE_MAX_CELLS];
  int count = list_empty (board, cells);
  gboolean is_won = count_wins (board, own) > 0;

  for (int i = 0; i < count && !is_won && plies >= 3; i++)
    {
      ponder_tictactoe_play (board, cells[i]);
      is_won = count > 2 && count_wins (board, ponder_mark_other (own)) == 0;

      /* Against a five, only the block needs trying. */
      int n_fives = is_won ? count_wins (board, own) : 0;
      is_won = is_won && (n_fives > 0 || plies >= 5);
      for (int j = 0; j < count && is_won && n_fives < 2; j++)
        if (j != i && (n_fives == 0 || ponder_tictactoe_wins_at (board, cells[j], own)))
          {
            ponder_tictactoe_play (board, cells[j]);
            is_won = can_force (board, plies - 2);
            ponder_tictactoe_set (board, cells[j], PONDER_MARK_NONE);
          }
      ponder_tictactoe_set (board, cells[i], PONDER_MARK_NONE);
    }
  return is_won;
}

static void
test_only_defences_hold (void)
{
  g_autofree GomokuPosition *position = g_new0 (GomokuPosition, 1);

  for (int n_long = 0, n_short = 0; n_long < n_rounds (6);)
    {
      PonderTictactoe board =
          fill (ponder_tictactoe_new (7, 7, 5, between (0, 1)), between (20, 28));
      PonderCell cells[PONDER_TICTACTOE_MAX_CELLS];
      GomokuCells defences;
      guint64 nodes = 0;

      if (count_wins (&board, PONDER_MARK_X) + count_wins (&board, PONDER_MARK_O) > 0)
        continue;
      gomoku_position_load (position, &board);

      int plies = gomoku_fours_threat (position, 6, &nodes, &defences);
      if (plies == 0 || (plies == 4 && n_short++ > 2 * n_long))
        continue;
      n_long += plies == 6;
      for (int i = list_empty (&board, cells) - 1; i >= 0; i--)
        if (!gomoku_cells_contain (&defences, cells[i].row * GOMOKU_SIDE + cells[i].column))
          {
            PonderTictactoe after = board;
            ponder_tictactoe_play (&after, cells[i]);
            g_assert_true (can_force (&after, plies - 1));
          }
    }
}

/* Once a side has claimed a win, the other must not get away. */
static void
test_claims_come_true (void)
{
  g_autoptr (PonderEngine) engine = ponder_engine_new (&monitor, FALSE);
  int n_claims = 0;

  for (int round = 0; round < n_rounds (6); round++)
    {
      PonderTictactoe board = fill (ponder_tictactoe_new (13, 13, 5, round % 2), 160);
      PonderTictactoeStatus claimed = PONDER_TICTACTOE_OPEN;

      while (ponder_tictactoe_status (&board, NULL) == PONDER_TICTACTOE_OPEN)
        {
          PonderMark mark = ponder_tictactoe_turn (&board);
          PonderEngineChoice choice;

          ponder_engine_choose (engine, &board, (PonderEngineLimits){ .nodes = 3000 }, &choice);
          int ending = replay (board, &choice);
          if (choice.proved && ending != 0)
            g_assert_cmpint (ending > 0, ==, choice.value > 0);
          if (choice.proved && choice.value > 0 && claimed == PONDER_TICTACTOE_OPEN)
            claimed = (PonderTictactoeStatus) mark;
          ponder_tictactoe_play (&board, choice.move);
        }
      n_claims += claimed != PONDER_TICTACTOE_OPEN;
      g_assert_cmpint (ponder_tictactoe_status (&board, NULL), ==,
                       claimed != PONDER_TICTACTOE_OPEN ? claimed : PONDER_TICTACTOE_DRAWN);
    }
  g_assert_cmpint (n_claims, >, 2);
}

static void
test_beats_chance_at_any_length (void)
{
  g_autoptr (PonderEngine) engine = ponder_engine_new (&monitor, FALSE);

  for (int win = 1; win <= 10; win++)
    {
      PonderTictactoe board = ponder_tictactoe_new (32, 32, win, win % 2);
      PonderEngineChoice choice;

      while (ponder_tictactoe_status (&board, NULL) == PONDER_TICTACTOE_OPEN)
        {
          g_assert_cmpint (board.n_marks, <, (gint64) 20 * win);
          ponder_engine_choose (engine, &board, (PonderEngineLimits){ 2, 300 }, &choice);
          ponder_tictactoe_play (&board, choice.move);
          if (ponder_tictactoe_status (&board, NULL) == PONDER_TICTACTOE_OPEN)
            board = fill (board, ponder_tictactoe_n_empty (&board) - 1);
        }
      g_assert_cmpint (ponder_tictactoe_status (&board, NULL), ==, PONDER_TICTACTOE_X_WON);
    }
}

static void
test_repeats_and_rates (void)
{
  g_autoptr (PonderEngine) engine = ponder_engine_new (&monitor, FALSE);
  PonderTictactoe board = fill (ponder_tictactoe_new (9, 11, 5, FALSE), 95);
  PonderEngineRating ratings[2][9 * 11];
  PonderEngineChoice choices[2];

  for (int i = 0; i < 2; i++)
    {
      ponder_engine_forget (engine);
      ponder_engine_rate (engine, &board, (PonderEngineLimits){ .depth = 3 }, &choices[i],
                          ratings[i]);
    }
  g_assert_false (choices[0].proved);
  g_assert_cmpint (choices[0].depth, ==, 3);
  g_assert_cmpuint (choices[0].nodes, ==, choices[1].nodes);
  g_assert_cmpmem (ratings[0], sizeof ratings[0], ratings[1], sizeof ratings[1]);
  g_assert_cmpint (ratings[0][choices[0].move.row * 11 + choices[0].move.column].value, ==,
                   choices[0].value);
  for (int i = 0; i < 9 * 11; i++)
    if (board.marks[i / 11][i % 11] == PONDER_MARK_NONE)
      g_assert_cmpint (ratings[0][i].value, <=, choices[0].value);
}

static void
test_stopped_and_short_of_memory (void)
{
  PonderTictactoe board = ponder_tictactoe_new (7, 7, 5, FALSE);
  PonderMonitor stopped;
  PonderEngineChoice choice;
  PonderProof proof;

  ponder_monitor_init (&stopped);
  ponder_monitor_stop (&stopped, PONDER_STOP_CANCELLED);

  PonderEngine *engine = ponder_engine_new (&stopped, TRUE);
  ponder_engine_choose (engine, &board, (PonderEngineLimits){ 0 }, &choice);
  ponder_engine_free (engine);
  g_assert_true (ponder_cell_equal (choice.move, (PonderCell){ 3, 3 }));
  g_assert_false (choice.proved);
  g_assert_cmpint (ponder_tictactoe_prove (&board, &stopped, &proof), ==, PONDER_STOPPED);

  ponder_monitor_init (&stopped);
  stopped.memory_limit = 100000;
  g_assert_null (ponder_engine_new (&stopped, TRUE));
  g_assert_cmpint (ponder_monitor_stopped (&stopped), ==, PONDER_STOP_MEMORY);
}

static void
test_known_games (void)
{
  static const int games[][4] = { { 3, 3, 3, 0 },   { 4, 3, 3, 1 },   { 4, 4, 4, 0 },
                                  { 5, 5, 4, 0 },   { 6, 5, 4, 1 },   { 6, 5, 5, 0 },
                                  { 12, 12, 4, 1 }, { 20, 20, 16, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      PonderTictactoe board = ponder_tictactoe_new (games[i][0], games[i][1], games[i][2], FALSE);
      PonderProof proof;

      g_assert_cmpint (ponder_tictactoe_prove (&board, &monitor, &proof), ==, PONDER_SOLVED);
      g_assert_cmpint (proof.value, ==, games[i][3]);
    }
}

static void
run_seeded (gconstpointer test)
{
  generator = ponder_random_new (7, 0);
  ((GTestFunc) test) ();
}

#define ADD(name) g_test_add_data_func ("/gomoku/" #name, test_##name, run_seeded)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ponder_monitor_init (&monitor);
  ADD (patterns_by_name);
  ADD (patterns_keep_up);
  ADD (only_defences_hold);
  ADD (endings);
  ADD (engine_against_prover);
  ADD (claims_come_true);
  ADD (beats_chance_at_any_length);
  ADD (repeats_and_rates);
  ADD (stopped_and_short_of_memory);
  ADD (known_games);
  return g_test_run ();
}
