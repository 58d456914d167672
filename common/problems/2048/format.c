#include "common/problems/2048/format.h"

#include "common/base/table.h"
#include "common/base/words.h"

#define MAX_SCORE 1000000000

/* A row that is too long is counted and named, up to this. */
#define MAX_COLUMNS 64

static const char *const move_names[] = { "left", "right", "up", "down" };

const char *
ponder_2048_move_name (Ponder2048Move move)
{
  g_return_val_if_fail (move < PONDER_2048_N_MOVES, "");

  return move_names[move];
}

Ponder2048Move
ponder_2048_move_from_name (const char *name)
{
  Ponder2048Move move = 0;

  while (move < PONDER_2048_N_MOVES && g_strcmp0 (name, move_names[move]) != 0)
    move++;
  return move;
}

static gboolean
find_rank (double value, guint max_rank, guint8 *rank)
{
  for (*rank = 0; *rank <= max_rank; ++*rank)
    if (value == ponder_2048_value (*rank))
      return TRUE;
  return FALSE;
}

static gboolean
is_blank (PonderToken word)
{
  return ponder_token_is (word, ".") || ponder_token_is (word, "_") || ponder_token_is (word, "-");
}

static gboolean
is_cell (PonderToken word)
{
  return is_blank (word) || ponder_token_is_number (word);
}

static const PonderTableFormat format = {
  .is_cell = is_cell, .ragged = TRUE, .max_rows = PONDER_2048_CELLS, .max_columns = MAX_COLUMNS
};

/* A board as its values come, in rows of four or all in one. */
typedef struct
{
  Ponder2048Board board;
  guint n_values, n_rows;
  guint odd_row, odd_length; /* the first row, from 1, that has not four values */
} Draft;

static gboolean
add_value (Draft *draft, PonderToken word, GError **error)
{
  g_autofree char *shown = ponder_excerpt (word.text, (gssize) word.length);
  double value = 0;
  guint8 rank;

  if (!is_blank (word) && !ponder_parse_number (word.text, (gssize) word.length, &value))
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("“%s” is not a number"), shown);
  if (value > ponder_2048_value (PONDER_2048_MAX_RANK))
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("%s is more than the largest tile, %u"),
                        shown, ponder_2048_value (PONDER_2048_MAX_RANK));
  if (!find_rank (value, PONDER_2048_MAX_RANK, &rank))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("%s is no tile: a tile is a power of two from 2 up, and an empty cell "
                           "is 0"),
                        shown);
  if (draft->n_values < PONDER_2048_CELLS)
    draft->board.ranks[draft->n_values] = rank;
  draft->n_values++;
  return TRUE;
}

static void
end_row (Draft *draft, guint length)
{
  draft->n_rows += length > 0;
  if (length > 0 && length != PONDER_2048_SIDE && draft->odd_row == 0)
    {
      draft->odd_row = draft->n_rows;
      draft->odd_length = length;
    }
}

static gboolean
finish (const Draft *draft, Ponder2048Board *board, GError **error)
{
  if (draft->n_rows > 1 && draft->odd_row > 0)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("a row has 4 values, with 0 for an empty cell, but row %u has %u"),
                        draft->odd_row, draft->odd_length);
  if (draft->n_values != PONDER_2048_CELLS)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("a board has 16 values, with 0 for an empty cell, but this has %u"),
                        draft->n_values);
  *board = draft->board;
  return TRUE;
}

gboolean
ponder_2048_parse (Ponder2048Board *self, const char *typed, GError **error)
{
  g_auto (GStrv) rows = g_strsplit_set (typed, "/]\r\n", 0);
  Draft draft = { 0 };

  for (char **row = rows; *row != NULL; row++)
    {
      guint length = 0;
      for (PonderToken rest = { *row, strlen (*row) }, word;
           ponder_token_next_word (&rest, ",;[", &word); length++)
        if (!add_value (&draft, word, error))
          return FALSE;
      end_row (&draft, length);
    }
  return finish (&draft, self, error);
}

char *
ponder_2048_type (const Ponder2048Board *self)
{
  GString *text = g_string_new (NULL);

  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    {
      if (cell > 0)
        g_string_append_c (text, cell % PONDER_2048_SIDE == 0 ? '/' : ',');
      ponder_append_integer (text, ponder_2048_value (self->ranks[cell]));
    }
  return g_string_free (text, FALSE);
}

static gboolean
read_table (Ponder2048Board *self, PonderReader *reader, GError **error)
{
  g_autoptr (PonderTable) table = ponder_table_new (reader, &format);
  g_autoptr (GError) cause = NULL;
  const char *odd_at = NULL;
  const PonderToken *cells;
  Draft draft = { 0 };

  for (guint length; (cells = ponder_table_next_row (table, &length)) != NULL;)
    {
      for (guint i = 0; i < length; i++)
        if (!add_value (&draft, cells[i], &cause))
          return ponder_reader_fail (reader, cells[i].text, error, "%s", cause->message);
      end_row (&draft, length);
      if (draft.odd_row == draft.n_rows)
        odd_at = cells[0].text;
    }
  return ponder_table_finish (table, error)
         && (finish (&draft, self, &cause)
             || ponder_reader_fail (reader, odd_at, error, "%s", cause->message));
}

static gboolean
read_score (PonderReader *reader, gint64 *score, GError **error)
{
  PonderToken line, name, value;

  if (!ponder_reader_peek_line (reader, &line) || !ponder_token_next_word (&line, ":,;\"", &name)
      || !ponder_token_is (name, "score") || !ponder_token_next_word (&line, ":,;\"", &value))
    return TRUE;
  if (ponder_token_next_word (&line, ",;\"", &name))
    return ponder_reader_fail (reader, name.text, error,
                               _ ("the score is one number, such as 1024"));
  ponder_reader_next_line (reader, &line);
  return ponder_reader_integer (reader, value, _ ("the score"), 0, MAX_SCORE, score, error);
}

gboolean
ponder_2048_read (Ponder2048Board *self, guint *score, PonderReader *reader, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gint64 scored = 0;
  PonderToken line;

  if (!read_score (reader, &scored, error))
    return FALSE;

  gboolean is_typed = ponder_table_is_typed (reader, &format, &line);
  if (is_typed && !ponder_2048_parse (self, line.text, &cause))
    return ponder_reader_fail (reader, line.text, error, "%s", cause->message);
  if (!is_typed && !read_table (self, reader, error))
    return FALSE;
  *score = (guint) scored;
  return TRUE;
}

char *
ponder_2048_write (const Ponder2048Board *self, guint score)
{
  GString *text = g_string_new (NULL);

  if (score > 0)
    g_string_append_printf (text, "score %u\n", score);
  ponder_2048_show (self, "", text);
  return g_string_free (text, FALSE);
}

void
ponder_2048_show (const Ponder2048Board *self, const char *indent, GString *text)
{
  int width = (int) strlen (ponder_number (ponder_2048_value (ponder_2048_max_rank (self))).text);

  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    {
      guint rank = self->ranks[cell], column = cell % PONDER_2048_SIDE;
      g_string_append_printf (text, "%s%*s%s", column == 0 ? indent : " ", width,
                              rank > 0 ? ponder_number (ponder_2048_value (rank)).text : ".",
                              column + 1 == PONDER_2048_SIDE ? "\n" : "");
    }
}

void
ponder_2048_write_rows (PonderWriter *writer, const char *key, const Ponder2048Board *self)
{
  ponder_write_begin_array (writer, key);
  for (guint first = 0; first < PONDER_2048_CELLS; first += PONDER_2048_SIDE)
    {
      ponder_write_begin_array (writer, NULL);
      for (guint cell = first; cell < first + PONDER_2048_SIDE; cell++)
        ponder_write_integer (writer, NULL, ponder_2048_value (self->ranks[cell]));
      ponder_write_end (writer);
    }
  ponder_write_end (writer);
}

static gboolean
from_values (Ponder2048Board *self, const double *values, guint count)
{
  Ponder2048Board board;

  if (count != PONDER_2048_CELLS)
    return FALSE;
  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    if (!find_rank (values[cell], PONDER_2048_TOP_RANK, &board.ranks[cell]))
      return FALSE;
  *self = board;
  return TRUE;
}

gboolean
ponder_2048_from_rows (Ponder2048Board *self, JsonNode *rows)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));

  ponder_json_flatten (rows, values);
  return from_values (self, (const double *) values->data, values->len);
}

gboolean
ponder_2048_from_step (Ponder2048Board *self, PonderStep step)
{
  guint count;
  const double *values = ponder_step_numbers (step, "board", &count);

  return from_values (self, values, count);
}
