#include "common/problems/sudoku/ordinary.h"

#define SIZE PONDER_SUDOKU_ORDINARY_SIZE
#define N_CELLS ((guint) (SIZE * SIZE))

/* What people and spreadsheets put between cells, and draw the boxes with. */
#define SEPARATORS " \t,;\"'|+-=[]"

/* A colourful sudoku starts with two numbers, which have fewer digits than this. */
#define LEAST_CELLS_TO_TELL 7
#define LINES_TO_TELL 8

typedef struct
{
  guint8 numbers[N_CELLS];
  guint n_cells, n_others;
  PonderToken other; /* the first character that is neither a cell nor a separator */
} Line;

static gboolean
is_separator (gunichar character)
{
  return (character < 0x80 && strchr (SEPARATORS, (int) character) != NULL)
         || g_unichar_type (character) == G_UNICODE_OTHER_SYMBOL;
}

static Line
scan (PonderToken text)
{
  Line line = { 0 };

  for (const char *at = text.text; at < text.text + text.length; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      int number = character == '.' ? 0 : g_unichar_digit_value (character);

      if (number >= 0 && line.n_cells++ < N_CELLS)
        line.numbers[line.n_cells - 1] = (guint8) number;
      else if (number < 0 && !is_separator (character) && line.n_others++ == 0)
        line.other = (PonderToken){ at, (gsize) (g_utf8_next_char (at) - at) };
    }
  return line;
}

/* It starts with a word or a "#". A mistyped row has nearly all its cells, or a row's length. */
static gboolean
is_title (PonderToken text, const Line *line)
{
  guint length = line->n_cells + line->n_others;

  if (line->n_others == 0 || line->other.text != text.text + strspn (text.text, SEPARATORS))
    return FALSE;
  return *line->other.text == '#' || line->n_others > line->n_cells
         || (length != SIZE && length != N_CELLS && line->n_others > 2);
}

/* As a colourful sudoku starts, even with a size that is far too large. */
static gboolean
is_two_numbers (PonderToken text, const Line *line)
{
  guint n_words = 0;

  for (PonderToken word; n_words <= 2 && ponder_token_next_word (&text, SEPARATORS, &word);)
    n_words += memchr (word.text, '.', word.length) == NULL ? 1 : 3;
  return n_words == 2 && line->n_cells != SIZE && line->n_cells <= N_CELLS / 2;
}

gboolean
ponder_sudoku_text_is_ordinary (PonderReader *reader)
{
  const char *next = ponder_reader_text (reader).text;

  for (int i = 0; i < LINES_TO_TELL && *(next += strspn (next, SEPARATORS "\n")) != '\0'; i++)
    {
      PonderToken text = { next, strcspn (next, "\n") };
      Line line = scan (text);

      if (line.n_cells > N_CELLS / 2 || (line.n_cells > 0 && line.n_others == 0))
        return line.n_cells >= LEAST_CELLS_TO_TELL && !is_two_numbers (text, &line);
      next += text.length;
    }
  return FALSE;
}

static gboolean
take_line (PonderReader *reader, PonderToken text, GByteArray *numbers, GError **error)
{
  Line line = scan (text);
  gboolean is_between = numbers->len % N_CELLS == 0;

  if (is_between && is_title (text, &line))
    {
      if (numbers->len == 0)
        ponder_reader_skip_title (reader, text);
      return TRUE;
    }
  if (line.n_others > 0)
    return ponder_reader_fail (reader, line.other.text, error,
                               _ ("a cell is a digit, or 0 or . for a blank, not “%s”"),
                               ponder_reader_quote (reader, line.other));
  if (line.n_cells != 0 && line.n_cells != SIZE && (line.n_cells != N_CELLS || !is_between))
    return ponder_reader_fail (reader, text.text, error,
                               ngettext ("this line has %u cell, where a row has 9 and a whole "
                                         "puzzle 81. A blank is written 0 or .",
                                         "this line has %u cells, where a row has 9 and a whole "
                                         "puzzle 81. A blank is written 0 or .",
                                         line.n_cells),
                               line.n_cells);
  g_byte_array_append (numbers, line.numbers, line.n_cells);
  return numbers->len <= PONDER_SUDOKU_MAX_PUZZLES * N_CELLS
         || ponder_reader_fail (reader, text.text, error, _ ("the limit is %d puzzles in a file"),
                                PONDER_SUDOKU_MAX_PUZZLES);
}

static PonderSudoku *
make_puzzle (const guint8 *numbers)
{
  PonderSudoku *self = ponder_sudoku_new (SIZE, 0);

  for (guint i = 0; i < N_CELLS; i++)
    self->entries[i].number = numbers[i];
  return self;
}

PonderSudoku *
ponder_sudoku_read_ordinary (PonderReader *reader, GError **error)
{
  g_autoptr (GByteArray) numbers = g_byte_array_new ();
  const char *last = NULL;

  for (PonderToken text; ponder_reader_next_line (reader, &text); last = text.text)
    if (!take_line (reader, text, numbers, error))
      return NULL;
  if (numbers->len == 0 || numbers->len % N_CELLS != 0)
    {
      ponder_reader_fail (reader, last, error, _ ("the file ends after row %u of a puzzle’s 9"),
                          numbers->len % N_CELLS / SIZE);
      return NULL;
    }

  PonderSudoku *self = make_puzzle (numbers->data);
  if (numbers->len > N_CELLS)
    self->others = g_bytes_new (numbers->data + N_CELLS, numbers->len - N_CELLS);
  return self;
}

void
ponder_sudoku_append_line (const PonderSudoku *self, GString *text)
{
  for (guint i = 0; i < N_CELLS; i++)
    g_string_append_c (text, ".123456789"[self->entries[i].number]);
  g_string_append_c (text, '\n');
}

void
ponder_sudoku_write_ordinary (const PonderSudoku *self, GString *text)
{
  gsize start = text->len;

  for (guint i = 0; i < ponder_sudoku_n_puzzles (self); i++)
    {
      g_autoptr (PonderSudoku) puzzle = ponder_sudoku_get_puzzle (self, i);
      ponder_sudoku_append_line (puzzle, text);
    }
  for (gsize row = SIZE - 1; self->others == NULL && row > 0; row--)
    g_string_insert_c (text, (gssize) (start + row * SIZE), '\n');
}

guint
ponder_sudoku_n_puzzles (const PonderSudoku *self)
{
  return 1 + (self->others != NULL ? (guint) g_bytes_get_size (self->others) / N_CELLS : 0);
}

PonderSudoku *
ponder_sudoku_get_puzzle (const PonderSudoku *self, guint index)
{
  if (index == 0)
    return ponder_sudoku_copy (self);
  return make_puzzle (g_bytes_get_region (self->others, 1, (gsize) (index - 1) * N_CELLS, N_CELLS));
}
