#include "common/base/table.h"

#include "common/base/marks.h"
#include "common/base/numbers.h"

#define MAX_TITLE_LINES 5

/* A line's fields between tabs, empty ones included. */
typedef struct
{
  guint n_fields;
  guint gaps; /* a hash of which are empty */
} Tabbing;

struct _PonderTable
{
  PonderReader *reader;
  const PonderTableFormat *format;
  GArray *cells;  /* of the current row */
  char separator; /* of the current row; a space stands for any white space */
  guint n_rows, n_columns, n_titles;
  guint margin;    /* the empty cells before the first row's first */
  Tabbing tabbing; /* of the first row */
  PonderMarks marks;
  GError *error;
};

gboolean
ponder_table_is_typed (PonderReader *reader, const PonderTableFormat *format, PonderToken *line)
{
  PonderToken first;

  return ponder_reader_peek_line (reader, line)
         && (line->text[0] == '[' || memchr (line->text, '/', line->length) != NULL)
         && ponder_token_next_word (&(PonderToken){ line->text, line->length }, ",;[/", &first)
         && format->is_cell (first);
}

PonderTable *
ponder_table_new (PonderReader *reader, const PonderTableFormat *format)
{
  PonderTable *self = g_new0 (PonderTable, 1);

  self->reader = reader;
  self->format = format;
  self->cells = g_array_new (FALSE, FALSE, sizeof (PonderToken));
  return self;
}

void
ponder_table_free (PonderTable *self)
{
  g_array_unref (self->cells);
  g_clear_error (&self->error);
  g_free (self);
}

/* Commas yield to semicolons, and to tabs, since between those they are decimal commas. */
static char
choose_separator (PonderToken line)
{
  gboolean quoted = FALSE, has_tab = FALSE, has_comma = FALSE, has_loose_comma = FALSE;

  for (gsize i = 0; i < line.length; i++)
    if (line.text[i] == '"')
      quoted = !quoted;
    else if (!quoted && line.text[i] == ';')
      return ';';
    else if (!quoted && line.text[i] == '\t')
      has_tab = TRUE;
    else if (!quoted && line.text[i] == ',')
      {
        has_comma = TRUE;
        has_loose_comma |= !g_ascii_isdigit (line.text[i + 1]);
      }
  return has_loose_comma || (has_comma && !has_tab) ? ',' : ' ';
}

/* Takes the first cell, which may be empty, off `rest`. */
static PonderToken
take_cell (PonderToken *rest, char separator)
{
  gboolean quoted = FALSE;
  gsize length = 0;

  for (; length < rest->length; length++)
    {
      char character = rest->text[length];
      if (character == '"')
        quoted = !quoted;
      else if (!quoted && (character == separator || (separator == ' ' && character == '\t')))
        break;
    }

  PonderToken cell = ponder_token_strip ((PonderToken){ rest->text, length });
  length += length < rest->length;
  *rest = (PonderToken){ rest->text + length, rest->length - length };
  if (cell.length >= 2 && cell.text[0] == '"' && cell.text[cell.length - 1] == '"')
    cell = ponder_token_strip ((PonderToken){ cell.text + 1, cell.length - 2 });
  return cell;
}

/* Splits a line into `cells`, stopping one past the limit. `gap` is set to the first empty cell
 * that has a full one after it, apart from the `margin` that starts the line. */
static void
split (PonderTable *self, PonderToken line, guint *margin, const char **gap)
{
  const char *empty = NULL;

  g_array_set_size (self->cells, 0);
  self->separator = choose_separator (line);
  *margin = 0;
  *gap = NULL;
  while (line.length > 0 && self->cells->len <= self->format->max_columns)
    {
      PonderToken cell = take_cell (&line, self->separator);
      if (cell.length > 0)
        {
          *gap = *gap != NULL ? *gap : empty;
          g_array_append_val (self->cells, cell);
        }
      else if (self->separator != ' ' && self->cells->len == 0)
        ++*margin;
      else if (self->separator != ' ' && empty == NULL)
        empty = cell.text;
    }
}

static guint
count_valid_cells (PonderTable *self)
{
  guint count = 0;

  for (guint i = 0; i < self->cells->len; i++)
    count += self->format->is_cell (g_array_index (self->cells, PonderToken, i)) ? 1 : 0;
  return count;
}

/* Whether the next line has as many cells as the current one. */
static gboolean
matches_next_line (PonderTable *self)
{
  g_autoptr (PonderTable) ahead = ponder_table_new (self->reader, self->format);
  PonderToken line;
  const char *gap;
  guint margin;

  if (ponder_reader_peek_line (self->reader, &line))
    split (ahead, line, &margin, &gap);
  return ahead->cells->len == self->cells->len;
}

/* A title starts with a word that is no cell, and is mostly such words. A first row with a typing
 * mistake is not, so it is refused and never skipped. */
static gboolean
is_title (PonderTable *self, PonderToken line)
{
  gsize in_cells = 0, in_others = 0;
  gboolean has_letter = FALSE;

  if (self->n_rows > 0 || self->n_titles == MAX_TITLE_LINES || self->format->is_cell == NULL)
    return FALSE;

  gboolean fits = matches_next_line (self);
  guint n_valid = count_valid_cells (self);
  if (fits && self->cells->len > 1 && 2 * n_valid >= self->cells->len)
    return FALSE;
  if (line.text[0] == '#' && !self->format->is_cell ((PonderToken){ line.text, 1 }))
    return TRUE;

  gboolean is_misfit =
      !fits && !self->format->ragged && self->cells->len > 1 && 2 * n_valid <= self->cells->len;
  for (PonderToken word; ponder_token_next_word (&line, ",;\"", &word);)
    {
      gboolean is_special = ponder_token_is (word, "nan") || ponder_token_is (word, "inf");
      if (is_special || self->format->is_cell (word))
        {
          if (in_others == 0 && !is_misfit)
            return FALSE;
          in_cells++;
          continue;
        }
      for (const char *at = word.text; at < word.text + word.length; at = g_utf8_next_char (at))
        {
          gboolean is_letter = g_unichar_isalpha (g_utf8_get_char (at));
          has_letter |= is_letter;
          in_others += is_letter;
          in_cells += self->format->single_characters && self->cells->len == 1
                      && g_ascii_isdigit (*at)
                      && word.length == g_array_index (self->cells, PonderToken, 0).length;
        }
    }
  return has_letter && (in_others > in_cells || is_misfit);
}

static void
split_characters (PonderTable *self)
{
  PonderToken word = g_array_index (self->cells, PonderToken, 0);
  const char *end = word.text + word.length;

  g_array_set_size (self->cells, 0);
  for (const char *at = word.text; at < end && self->cells->len <= self->format->max_columns;
       at = g_utf8_next_char (at))
    {
      PonderToken cell = { at, (gsize) (g_utf8_next_char (at) - at) };
      g_array_append_val (self->cells, cell);
    }
}

/* The reader has stripped the tabs at either end of `line`, and this takes them in again. */
static Tabbing
measure_tabbing (PonderTable *self, PonderToken line)
{
  const char *at = line.text, *first = ponder_reader_text (self->reader).text;
  Tabbing tabbing = { 1, 0 };

  while (at > first && at[-1] != '\n')
    at--;
  for (const char *end = strchrnul (at, '\n'), *tab;
       (tab = memchr (at, '\t', (gsize) (end - at))) != NULL; at = tab + 1)
    {
      tabbing.gaps = tabbing.gaps * 31 + (tab == at ? 1 : 0);
      tabbing.n_fields++;
    }
  return tabbing;
}

/* Rows with the same tabs and their gaps in other places are a spreadsheet with blank cells, and
 * not a table that someone has lined up. */
static gboolean
has_shifted (PonderTable *self, Tabbing tabbing)
{
  return tabbing.n_fields == self->tabbing.n_fields && tabbing.gaps != self->tabbing.gaps;
}

/* In "0,0,1;" and "0 0 1,", the last mark ends the row and divides nothing. */
static void
split_lone_cell (PonderTable *self, guint *margin, const char **gap)
{
  PonderToken cell = g_array_index (self->cells, PonderToken, 0), rest = cell, word;
  guint n_words = 0;

  for (; ponder_token_next_word (&rest, ",", &word); n_words++)
    if (self->format->is_cell == NULL || !self->format->is_cell (word))
      return;

  /* One comma and no space may be a decimal comma. */
  if (n_words > 2 || (n_words > 0 && memchr (cell.text, ' ', cell.length) != NULL))
    split (self, cell, margin, gap);
}

static gboolean
check_row (PonderTable *self, PonderToken line, guint margin, const char *gap)
{
  const PonderTableFormat *format = self->format;
  Tabbing tabbing = measure_tabbing (self, line);

  if (self->n_rows++ == 0)
    {
      self->tabbing = tabbing;
      self->n_columns = self->cells->len;
      self->margin = margin;
    }
  if (gap != NULL || margin != self->margin || has_shifted (self, tabbing))
    return ponder_reader_fail (self->reader, gap != NULL ? gap : line.text, &self->error,
                               _ ("a cell is empty"));
  if (self->n_rows > format->max_rows || self->cells->len > format->max_columns)
    return ponder_reader_fail (self->reader, line.text, &self->error,
                               _ ("the limit is %u rows and %u columns"), format->max_rows,
                               format->max_columns);
  if (self->cells->len != self->n_columns && !format->ragged)
    return ponder_reader_fail (self->reader, line.text, &self->error,
                               ngettext ("this row has %u cell, but the first row has %u",
                                         "this row has %u cells, but the first row has %u",
                                         self->cells->len),
                               self->cells->len, self->n_columns);
  return TRUE;
}

const PonderToken *
ponder_table_next_row (PonderTable *self, guint *n_cells)
{
  for (PonderToken line; self->error == NULL && ponder_reader_next_line (self->reader, &line);)
    {
      const char *gap;
      guint margin;

      split (self, line, &margin, &gap);
      if (self->cells->len == 0)
        continue;
      if (self->cells->len == 1 && self->separator != ' ')
        split_lone_cell (self, &margin, &gap);
      if (is_title (self, line))
        {
          self->n_titles++;
          ponder_reader_skip_title (self->reader, line);
          continue;
        }
      if (self->format->single_characters && self->cells->len == 1)
        split_characters (self);
      if (!check_row (self, line, margin, gap))
        break;
      *n_cells = self->cells->len;
      return (const PonderToken *) (gconstpointer) self->cells->data;
    }
  return NULL;
}

gboolean
ponder_table_number (PonderTable *self, PonderToken cell, double *value)
{
  return ponder_marks_read (&self->marks, cell, self->separator, value);
}

gboolean
ponder_table_finish (PonderTable *self, GError **error)
{
  if (self->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&self->error));
      return FALSE;
    }
  if (self->n_rows == 0)
    return ponder_reader_fail (self->reader, NULL, error, _ ("there are no rows of cells"));
  return ponder_marks_check (&self->marks, self->reader, error);
}

gboolean
ponder_token_is_number (PonderToken word)
{
  double value;

  return ponder_parse_number (word.text, (gssize) word.length, &value);
}
