#include "common/problems/tictactoe/play.h"

#include "common/problems/tictactoe/drawing.h"
#include "common/problems/tictactoe/file.h"

#define CELL_SEPARATORS ",;()[]"

typedef struct
{
  PonderConversation *talk;
  PonderTictactoe board;
  PonderMark person; /* PONDER_MARK_NONE for one who only watches */
  PonderCell latest;
} Game;

static void say (const Game *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
say (const Game *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->talk->say (self->talk, line);
}

static void
show_board (const Game *self)
{
  g_autoptr (GString) text = g_string_new ("\n");

  ponder_tictactoe_draw_text (&self->board, self->latest, text);
  self->talk->say (self->talk, text->str);
}

static JsonObject *
ask (const Game *self, const char *action)
{
  g_autoptr (JsonObject) params = json_object_new ();

  ponder_tictactoe_to_params (&self->board, params);
  return self->talk->ask (self->talk, action, params);
}

static gboolean
take_number (PonderToken *rest, int *number)
{
  PonderToken word;
  gint64 value;

  if (!ponder_token_next_word (rest, CELL_SEPARATORS, &word)
      || !ponder_parse_integer (word.text, (gssize) word.length, &value))
    return FALSE;
  *number = (int) CLAMP (value, -1, PONDER_TICTACTOE_MAX_SIDE);
  return TRUE;
}

/* Says what is wrong with any other than an empty cell. */
static gboolean
read_cell (const Game *self, const char *typed, PonderCell *cell)
{
  PonderToken rest = { typed, strlen (typed) }, more;

  if (!take_number (&rest, &cell->row) || !take_number (&rest, &cell->column)
      || ponder_token_next_word (&rest, CELL_SEPARATORS, &more))
    say (self, _ ("Type a row and a column, such as 0,2, or q to leave."));
  else if (!ponder_tictactoe_contains (&self->board, *cell))
    say (self, _ ("That is off the board: rows go from 0 to %d, and columns from 0 to %d."),
         self->board.rows - 1, self->board.columns - 1);
  else if (ponder_tictactoe_at (&self->board, *cell) != PONDER_MARK_NONE)
    say (self, _ ("%d,%d is taken."), cell->row, cell->column);
  else
    return TRUE;
  return FALSE;
}

static gboolean
hear_move (const Game *self, PonderCell *cell)
{
  g_autofree char *prompt =
      g_strdup_printf (_ ("Your move as %c (ROW,COLUMN): "), ponder_mark_letter (self->person));

  for (;;)
    {
      g_autofree char *typed = self->talk->listen (self->talk, prompt);

      if (typed == NULL || g_ascii_strcasecmp (g_strstrip (typed), "q") == 0
          || g_ascii_strcasecmp (typed, "quit") == 0)
        return FALSE;
      if (read_cell (self, typed, cell))
        return TRUE;
    }
}

static gboolean
fetch_move (const Game *self, PonderCell *cell)
{
  g_autoptr (JsonObject) result = ask (self, "move");

  *cell = ponder_json_cell (result, "move");
  if (!ponder_tictactoe_contains (&self->board, *cell))
    return FALSE;
  say (self, _ ("%c plays %d,%d."), ponder_mark_letter (ponder_tictactoe_turn (&self->board)),
       cell->row, cell->column);
  return TRUE;
}

static void
tell_ending (const Game *self, const char *status)
{
  gboolean is_drawn = g_str_equal (status, "draw");
  gboolean is_won = *status == ponder_mark_letter (self->person);

  if (is_drawn)
    say (self, _ ("It is a draw."));
  else if (self->person == PONDER_MARK_NONE)
    say (self, _ ("%s wins."), status);
  else
    say (self, is_won ? _ ("%s wins: you win!") : _ ("%s wins: you lose."), status);
  if (self->person != PONDER_MARK_NONE)
    json_object_set_string_member (self->talk->result, "outcome",
                                   is_drawn ? "draw"
                                   : is_won ? "win"
                                            : "loss");
}

static void
note_move (Game *self, JsonArray *moves)
{
  JsonArray *cell = json_array_new ();

  ponder_tictactoe_play (&self->board, self->latest);
  json_array_add_int_element (cell, self->latest.row);
  json_array_add_int_element (cell, self->latest.column);
  json_array_add_array_element (moves, cell);
}

gboolean
ponder_tictactoe_converse (PonderConversation *talk, GError **error)
{
  const char *side = ponder_json_string (talk->params, "as", "");
  Game self = { talk,
                .person = g_str_equal (side, "x")   ? PONDER_MARK_X
                          : g_str_equal (side, "o") ? PONDER_MARK_O
                                                    : PONDER_MARK_NONE,
                .latest = PONDER_NO_CELL };

  if (!ponder_tictactoe_from_params (&self.board, talk->params, NULL, error))
    return FALSE;
  say (&self, self.board.exact ? _ ("Exactly %d in a row wins.") : _ ("%d in a row wins."),
       self.board.win);
  json_object_set_array_member (talk->result, "moves", json_array_new ());

  for (;; note_move (&self, ponder_json_array (talk->result, "moves")))
    {
      g_autoptr (JsonObject) result = ask (&self, "status");
      const char *status = ponder_json_string (result, "status", NULL);
      gboolean is_persons_turn = ponder_tictactoe_turn (&self.board) == self.person;

      if (status == NULL)
        return FALSE;
      json_object_set_string_member (talk->result, "status", status);
      if (is_persons_turn || self.person == PONDER_MARK_NONE || !g_str_equal (status, "open"))
        show_board (&self);
      if (!g_str_equal (status, "open"))
        {
          tell_ending (&self, status);
          return TRUE;
        }
      if (!(is_persons_turn ? hear_move : fetch_move) (&self, &self.latest))
        return FALSE;
    }
}
