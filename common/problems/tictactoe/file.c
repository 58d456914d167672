#include "common/problems/tictactoe/file.h"

#include "common/base/table.h"

#define MARKS "XxOo._-"
#define RULE_SEPARATORS ",;:=\""
#define DEFAULT_SIZE "3"
#define MOST_TITLES 5

static gboolean
is_marks (PonderToken word)
{
  return strspn (word.text, MARKS) >= word.length;
}

static gboolean
read_rule (PonderReader *reader, PonderToken line, int *win, gboolean *exact, GError **error)
{
  for (PonderToken word; ponder_token_next_word (&line, RULE_SEPARATORS, &word);)
    {
      gint64 length;

      if (ponder_token_is (word, "exact"))
        *exact = TRUE;
      else if (!ponder_token_is (word, "win")
               || !ponder_token_next_word (&line, RULE_SEPARATORS, &word))
        return ponder_reader_fail (reader, word.text, error,
                                   _ ("a rule is “win” and a number, or “exact”"));
      else if (!ponder_reader_integer (reader, word, "win", 1, PONDER_TICTACTOE_MAX_SIDE, &length,
                                       error))
        return FALSE;
      else
        *win = (int) length;
    }
  return TRUE;
}

static gboolean
is_rule (PonderToken line)
{
  PonderToken word;

  return ponder_token_next_word (&line, RULE_SEPARATORS, &word)
         && (ponder_token_is (word, "win") || ponder_token_is (word, "exact"));
}

/* Mostly letters that are no marks. A first row with a slip or two in it is not. */
static gboolean
is_title (PonderToken line)
{
  guint n_marks = 0, n_others = 0;

  for (const char *at = line.text; at < line.text + line.length; at = g_utf8_next_char (at))
    if (strchr (MARKS, *at) != NULL)
      n_marks++;
    else if (g_unichar_isalpha (g_utf8_get_char (at)))
      n_others++;
  return !is_rule (line) && n_others > MAX (n_marks, 3);
}

/* Appends the rows as --board has them. */
static gboolean
read_rows (PonderReader *reader, GString *rows, GError **error)
{
  static const PonderTableFormat format = { .single_characters = TRUE,
                                            .max_rows = PONDER_TICTACTOE_MAX_SIDE,
                                            .max_columns = PONDER_TICTACTOE_MAX_SIDE };
  g_autoptr (PonderTable) table = ponder_table_new (reader, &format);
  const PonderToken *cells;

  for (guint n_cells; (cells = ponder_table_next_row (table, &n_cells)) != NULL;
       g_string_append_c (rows, '/'))
    for (const PonderToken *cell = cells; cell < cells + n_cells; cell++)
      {
        if (cell->length != 1 || !is_marks (*cell))
          return ponder_reader_fail (reader, cell->text, error,
                                     _ ("a cell is the letter X, the letter O or “.”, not “%s”"),
                                     ponder_reader_quote (reader, *cell));
        g_string_append_c (rows, *cell->text);
      }
  return ponder_table_finish (table, error);
}

gboolean
ponder_tictactoe_read (PonderTictactoe *self, PonderReader *reader, int win, gboolean exact,
                       GError **error)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (GError) cause = NULL;
  PonderToken line;
  int own_win = 0;

  for (int i = 0; i < MOST_TITLES && ponder_reader_peek_line (reader, &line) && is_title (line);
       i++)
    if (ponder_reader_next_line (reader, &line))
      ponder_reader_skip_title (reader, line);
  while (ponder_reader_peek_line (reader, &line) && is_rule (line))
    if (!ponder_reader_next_line (reader, &line)
        || !read_rule (reader, line, &own_win, &exact, error))
      return FALSE;

  if (ponder_reader_peek_line (reader, &line) && memchr (line.text, '/', line.length) != NULL)
    g_string_append (rows, line.text);
  else if (!read_rows (reader, rows, error))
    return FALSE;
  return ponder_tictactoe_parse (self, rows->str, win > 0 ? win : own_win, exact, &cause)
         || ponder_reader_fail (reader, NULL, error, "%s", cause->message);
}

char *
ponder_tictactoe_write_file (const PonderTictactoe *self)
{
  g_autofree char *rows = ponder_tictactoe_write (self, '\n');

  return g_strdup_printf ("win %d\n%s%s\n", self->win, self->exact ? "exact\n" : "", rows);
}

gboolean
ponder_tictactoe_from_params (PonderTictactoe *self, JsonObject *params, PonderReader *reader,
                              GError **error)
{
  const char *text = ponder_json_string (params, "board", NULL);
  const char *size = ponder_json_string (params, "size", NULL);
  int win = (int) ponder_json_integer (params, "win", 0), rows, columns;
  gboolean exact = ponder_json_boolean (params, "exact");
  PonderTictactoe board;

  if (text != NULL && reader != NULL)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("Give a file or --board, but not both"));
  if (!ponder_tictactoe_parse_size (size != NULL ? size : DEFAULT_SIZE, &rows, &columns, error))
    return FALSE;

  board = ponder_tictactoe_new (rows, columns, win, exact);
  if (text != NULL ? !ponder_tictactoe_parse (&board, text, win, exact, error)
                   : reader != NULL && !ponder_tictactoe_read (&board, reader, win, exact, error))
    return FALSE;
  if (size != NULL && (board.rows != rows || board.columns != columns))
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("--size is %dx%d, but the board is %dx%d"),
                        rows, columns, board.rows, board.columns);
  *self = board;
  return TRUE;
}

void
ponder_tictactoe_to_params (const PonderTictactoe *self, JsonObject *params)
{
  g_autofree char *text = self->n_marks > 0 ? ponder_tictactoe_write (self, '/')
                                            : g_strdup_printf ("%dx%d", self->rows, self->columns);

  json_object_set_string_member (params, self->n_marks > 0 ? "board" : "size", text);
  json_object_set_int_member (params, "win", self->win);
  json_object_set_boolean_member (params, "exact", self->exact);
}
