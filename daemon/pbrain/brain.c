#include "daemon/pbrain/brain.h"

#include <stdio.h>

#include "config.h"
#include "daemon/pbrain/command.h"

#define WIN_LENGTH 5
#define RULE_EXACT 1

/* The protocol's numbers for whose stone it is. */
#define OWN PONDER_MARK_X
#define OTHERS PONDER_MARK_O

/* In milliseconds: a move's time where none is given, what is kept back for the pipe and the
 * scheduler, and what is taken however little there is. */
#define USUAL_TIME 1000
#define SPARE_TIME 20
#define LEAST_TIME 2

/* A move takes at most this part of what is left for the game. */
#define MOVES_AHEAD 15

/* The process without the engine. */
#define OTHER_MEMORY ((gint64) 8 << 20)

struct _PonderBrain
{
  PonderBrainFunc choose;
  PonderMonitor monitor;
  PonderEngine *engine;
  gint64 info[PONDER_BRAIN_N_KEYS];
  gboolean has_clock;
  gboolean is_clock_told; /* since the last move; else it is counted down here */

  /* Of OWN and OTHERS, whoever began. They have no rows before START. */
  PonderTictactoe stones, listed;
  gboolean is_listing;
  GError *listing_error;
};

PonderBrain *
ponder_brain_new (PonderBrainFunc choose)
{
  PonderBrain *self = g_new0 (PonderBrain, 1);

  self->choose = choose;
  self->info[PONDER_BRAIN_TIMEOUT_TURN] = USUAL_TIME;
  return self;
}

void
ponder_brain_free (PonderBrain *self)
{
  ponder_engine_free (self->engine);
  g_clear_error (&self->listing_error);
  g_free (self);
}

static void
wind_clock (PonderBrain *self)
{
  if (self->is_clock_told)
    return;
  self->info[PONDER_BRAIN_TIME_LEFT] = self->info[PONDER_BRAIN_TIMEOUT_MATCH];
  self->has_clock = self->info[PONDER_BRAIN_TIMEOUT_MATCH] > 0;
}

static void
set_info (PonderBrain *self, PonderBrainKey key, gint64 value)
{
  if (key == PONDER_BRAIN_MAX_MEMORY && value != self->info[key])
    g_clear_pointer (&self->engine, ponder_engine_free);
  self->info[key] = key == PONDER_BRAIN_RULE ? value : MAX (value, 0);
  if (key == PONDER_BRAIN_TIME_LEFT)
    self->has_clock = self->is_clock_told = TRUE;
  else if (key == PONDER_BRAIN_TIMEOUT_MATCH)
    wind_clock (self);
}

static gboolean
start (PonderBrain *self, gint64 columns, gint64 rows, GError **error)
{
  if (MIN (rows, columns) < 1 || MAX (rows, columns) < WIN_LENGTH
      || MAX (rows, columns) > PONDER_TICTACTOE_MAX_SIDE)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("The size must be from %d to %d"), WIN_LENGTH,
                        PONDER_TICTACTOE_MAX_SIDE);
  self->stones = ponder_tictactoe_new ((int) rows, (int) columns, WIN_LENGTH, FALSE);
  wind_clock (self);
  if (self->engine != NULL)
    ponder_engine_forget (self->engine);
  return TRUE;
}

/* Puts a stone on the empty cell x,y, or with PONDER_MARK_NONE takes one away. */
static gboolean
set_stone (PonderTictactoe *stones, const gint64 *place, PonderMark mark, GError **error)
{
  PonderCell cell = { (int) CLAMP (place[1], -1, G_MAXINT), (int) CLAMP (place[0], -1, G_MAXINT) };

  if (!ponder_tictactoe_contains (stones, cell))
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("The cell is off the board"));
  if ((ponder_tictactoe_at (stones, cell) == PONDER_MARK_NONE) == (mark == PONDER_MARK_NONE))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        mark == PONDER_MARK_NONE ? _ ("The cell %d,%d is empty")
                                                 : _ ("The cell %d,%d is taken"),
                        cell.column, cell.row);
  ponder_tictactoe_set (stones, cell, mark);
  return TRUE;
}

static PonderEngineLimits
limits_of (const PonderBrain *self)
{
  gint64 time = MIN (self->info[PONDER_BRAIN_TIMEOUT_TURN], G_MAXINT);

  if (self->has_clock)
    time = MIN (time, self->info[PONDER_BRAIN_TIME_LEFT] / MOVES_AHEAD);
  return (PonderEngineLimits){
    .depth = (int) MIN (self->info[PONDER_BRAIN_MAX_DEPTH], PONDER_ENGINE_MAX_DEPTH),
    .nodes = (guint64) self->info[PONDER_BRAIN_MAX_NODE],
    .seconds = (double) MAX (time - time / 100 - SPARE_TIME, LEAST_TIME) / 1000,
  };
}

/* The stones as a board on which it is our turn, whatever their counts. */
static PonderTictactoe
board_of (const PonderBrain *self, const PonderTictactoe *stones)
{
  PonderTictactoe board = *stones;

  board.exact = self->info[PONDER_BRAIN_RULE] == RULE_EXACT;
  for (int row = 0; row < board.rows && ponder_tictactoe_turn (stones) != OWN; row++)
    for (int column = 0; column < board.columns; column++)
      if (board.marks[row][column] != PONDER_MARK_NONE)
        board.marks[row][column] = ponder_mark_other (board.marks[row][column]);
  return board;
}

static gboolean
make_engine (PonderBrain *self, GError **error)
{
  gint64 memory = self->info[PONDER_BRAIN_MAX_MEMORY];

  ponder_monitor_init (&self->monitor);
  if (memory > 0)
    self->monitor.memory_limit = (gsize) MAX (memory - OTHER_MEMORY, 0);
  self->engine = ponder_engine_new (&self->monitor, FALSE);
  return self->engine != NULL
         || ponder_fail (error, PONDER_ERROR_USAGE, _ ("There is too little memory to play"));
}

static PonderCell
ask_engine (PonderBrain *self, const PonderTictactoe *board, GString *reply)
{
  PonderEngineChoice choice;

  ponder_engine_choose (self->engine, board, limits_of (self), &choice);
  g_string_append_printf (reply, "MESSAGE depth %d, nodes %" G_GUINT64_FORMAT ", ", choice.depth,
                          choice.nodes);
  if (choice.proved && choice.value != 0)
    g_string_append_printf (reply, "%s in %d\n", choice.value > 0 ? "win" : "loss",
                            PONDER_ENGINE_WIN - ABS (choice.value));
  else
    g_string_append_printf (reply, "value %d\n", choice.value);
  return choice.move;
}

/* Plays on `stones`, which then are the game. A failure leaves the game as it was. */
static gboolean
move (PonderBrain *self, PonderTictactoe stones, GString *reply, GError **error)
{
  gint64 began = g_get_monotonic_time ();
  PonderTictactoe board = board_of (self, &stones);

  if ((self->info[PONDER_BRAIN_RULE] & ~RULE_EXACT) != 0)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("Only rule 0, five or more, and rule 1, exactly five, are played"));
  if (ponder_tictactoe_n_empty (&board) == 0)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("The board is full"));
  if (self->choose == NULL && self->engine == NULL && !make_engine (self, error))
    return FALSE;

  PonderCell cell = self->choose != NULL ? self->choose (&board, limits_of (self))
                                         : ask_engine (self, &board, reply);
  self->stones = stones;
  ponder_tictactoe_set (&self->stones, cell, OWN);
  self->info[PONDER_BRAIN_TIME_LEFT] -= (g_get_monotonic_time () - began) / 1000;
  self->is_clock_told = FALSE;
  g_string_append_printf (reply, "%d,%d\n", cell.column, cell.row);
  return TRUE;
}

static gboolean
check_started (const PonderBrain *self, GError **error)
{
  return self->stones.rows > 0
         || ponder_fail (error, PONDER_ERROR_USAGE, _ ("There has been no START"));
}

/* A list of stones has one answer, so its first fault waits for DONE. */
static gboolean
go_on_listing (PonderBrain *self, const PonderBrainCommand *command, GString *reply, GError **error)
{
  gint64 owner = command->numbers[2];

  if (command->verb == PONDER_BRAIN_DONE)
    {
      self->is_listing = FALSE;
      if (self->listing_error == NULL)
        return move (self, self->listed, reply, error);
      g_propagate_error (error, g_steal_pointer (&self->listing_error));
      return FALSE;
    }
  if (self->listing_error != NULL)
    return TRUE;
  if (command->verb == PONDER_BRAIN_STONE && command->is_sound && (owner == OWN || owner == OTHERS))
    set_stone (&self->listed, command->numbers, (PonderMark) owner, &self->listing_error);
  else
    g_set_error (&self->listing_error, PONDER_ERROR, PONDER_ERROR_USAGE,
                 _ ("Each line of a BOARD must be x,y,1 or x,y,2"));
  return TRUE;
}

static gboolean
confirm (gboolean is_done, GString *reply)
{
  if (is_done)
    g_string_append (reply, "OK\n");
  return is_done;
}

static gboolean
obey (PonderBrain *self, const PonderBrainCommand *command, GString *reply, GError **error)
{
  PonderTictactoe stones = self->stones;
  const gint64 *numbers = command->numbers;

  if (!command->is_sound)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("The command’s numbers cannot be read"));
  switch (command->verb)
    {
    case PONDER_BRAIN_ABOUT:
      g_string_append (reply, "name=\"Ponder\", version=\"" PONDER_VERSION "\"\n");
      return TRUE;
    case PONDER_BRAIN_START:
      return confirm (start (self, numbers[0], numbers[0], error), reply);
    case PONDER_BRAIN_RECTSTART:
      return confirm (start (self, numbers[0], numbers[1], error), reply);
    case PONDER_BRAIN_RESTART:
      return check_started (self, error)
             && confirm (start (self, stones.columns, stones.rows, error), reply);
    case PONDER_BRAIN_TAKEBACK:
      return check_started (self, error)
             && confirm (set_stone (&self->stones, numbers, PONDER_MARK_NONE, error), reply);
    case PONDER_BRAIN_TURN:
      return check_started (self, error) && set_stone (&stones, numbers, OTHERS, error)
             && move (self, stones, reply, error);
    case PONDER_BRAIN_BEGIN:
      return check_started (self, error) && move (self, stones, reply, error);
    case PONDER_BRAIN_BOARD:
      self->is_listing = TRUE;
      if (check_started (self, &self->listing_error))
        self->listed = ponder_tictactoe_new (stones.rows, stones.columns, WIN_LENGTH, FALSE);
      return TRUE;
    default:
      g_return_val_if_reached (TRUE);
    }
}

gboolean
ponder_brain_answer (PonderBrain *self, const char *line, GString *reply)
{
  PonderBrainCommand command = ponder_brain_command_parse (line);
  g_autoptr (GError) error = NULL;

  if (command.verb == PONDER_BRAIN_END || command.verb == PONDER_BRAIN_BLANK)
    return command.verb != PONDER_BRAIN_END;
  if (command.verb == PONDER_BRAIN_INFO)
    {
      if (command.is_sound)
        set_info (self, command.key, command.numbers[0]);
    }
  else if (self->is_listing)
    go_on_listing (self, &command, reply, &error);
  else if (command.verb == PONDER_BRAIN_UNKNOWN || command.verb == PONDER_BRAIN_STONE
           || command.verb == PONDER_BRAIN_DONE)
    g_string_append_printf (reply, "UNKNOWN %s\n", _ ("There is no such command"));
  else
    obey (self, &command, reply, &error);
  if (error != NULL)
    g_string_append_printf (reply, "ERROR %s\n", error->message);
  return TRUE;
}

int
ponder_brain_serve (PonderBrain *self)
{
  g_autoptr (GString) reply = g_string_new (NULL);
  g_autofree char *line = NULL;
  gsize room = 0;

  while (getline (&line, &room, stdin) >= 0 && ponder_brain_answer (self, line, reply))
    {
      if (fputs (reply->str, stdout) < 0 || fflush (stdout) != 0)
        return EXIT_FAILURE;
      g_string_truncate (reply, 0);
    }
  return EXIT_SUCCESS;
}
