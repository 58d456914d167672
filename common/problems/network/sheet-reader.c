/* From rows of cells to a sheet: the header, each column's kind, and the targets. */
#include <math.h>

#include "common/base/learning.h"
#include "common/base/numbers.h"
#include "common/base/words.h"
#include "common/problems/network/rows.h"
#include "common/problems/network/sheet.h"

#define LARGEST_NUMBER 1e15 /* whose square a float still holds */
#define CELLS_BETWEEN_POLLS 65536

typedef struct
{
  GHashTable *places; /* from each word to its place, plus 1 */
  PonderToken first;  /* the cell that settled the column's kind */
  gboolean has_warned;
} Lexicon;

typedef struct
{
  PonderReader *reader;
  const PonderSheetFormat *format;
  PonderRows *rows;
  PonderSheet *sheet;
  Lexicon *lexicons;
  guint n_columns, after_bar;
  gboolean doubts_header; /* the first row is read as data, and judged at the end */
} Reading;

static void
reading_clear (Reading *self)
{
  for (guint i = 0; self->lexicons != NULL && i < self->n_columns; i++)
    g_clear_pointer (&self->lexicons[i].places, g_hash_table_unref);
  g_free (self->lexicons);
  g_clear_pointer (&self->sheet, ponder_sheet_free);
  ponder_rows_free (self->rows);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static gboolean
is_number (Reading *self, PonderToken cell)
{
  double value;

  return ponder_rows_number (self->rows, cell, &value);
}

static gboolean
is_not_finite (PonderToken cell)
{
  if (cell.text[0] == '-' || cell.text[0] == '+')
    cell = (PonderToken){ cell.text + 1, cell.length - 1 };
  return ponder_token_is (cell, "nan") || ponder_token_is (cell, "inf");
}

/* An accent, or a number that names a class, is the same however it is written. */
static char *
spell (Reading *self, PonderToken cell)
{
  double value;

  return ponder_rows_number (self->rows, cell, &value)
             ? g_strdup (ponder_number (value).text)
             : g_utf8_normalize (cell.text, (gssize) cell.length, G_NORMALIZE_NFC);
}

static guint
add_word (Reading *self, guint column, char *word)
{
  GPtrArray *words = self->sheet->columns[column].words;

  g_ptr_array_add (words, word);
  g_hash_table_insert (self->lexicons[column].places, word, GUINT_TO_POINTER (words->len));
  return words->len;
}

static void
make_wordy (Reading *self, guint column)
{
  self->sheet->columns[column].words = g_ptr_array_new_with_free_func (g_free);
  self->lexicons[column].places = g_hash_table_new (g_str_hash, g_str_equal);
}

static gboolean
fit_known (Reading *self, const char *at, GError **error)
{
  const PonderSheet *known = self->format->known;
  guint n_inputs = ponder_sheet_count_inputs (known);

  if ((self->n_columns != n_inputs && self->n_columns != known->n_columns)
      || (self->after_bar > 0 && self->n_columns - self->after_bar != n_inputs))
    return ponder_reader_fail (
        self->reader, at, error,
        _ ("the model takes rows of %u cells, or %u with the targets, but this one has %u"),
        n_inputs, known->n_columns, self->n_columns - self->after_bar);
  self->sheet->n_targets = self->n_columns - n_inputs;
  for (guint i = 0; i < self->n_columns; i++)
    {
      const GPtrArray *words = known->columns[i].words;
      if (words != NULL)
        make_wordy (self, i);
      for (guint k = 0; words != NULL && k < words->len; k++)
        add_word (self, i, g_strdup (words->pdata[k]));
    }
  return TRUE;
}

static gboolean
choose_targets (Reading *self, const char *at, GError **error)
{
  guint asked = self->format->n_targets, count = asked > 0 ? asked : MAX (self->after_bar, 1);

  if (self->after_bar > 0 && count != self->after_bar)
    return ponder_reader_fail (self->reader, at, error,
                               _ ("--targets is %u, but the cells after the “|” are %u"), count,
                               self->after_bar);
  if (count >= self->n_columns)
    return ponder_reader_fail (self->reader, at, error,
                               _ ("no input is left: the targets take %u of this row’s %u cells"),
                               count, self->n_columns);
  if (self->format->has_classes && count > 1)
    return ponder_reader_fail (self->reader, at, error,
                               _ ("--classes needs one column of targets, and here are %u"), count);
  self->sheet->n_targets = count;
  return TRUE;
}

/* In either of the two rows under the first, so that one slip does not hide a header. */
static gboolean
starts_with_numbers (Reading *self, guint column)
{
  for (guint ahead = 1; ahead <= 2; ahead++)
    {
      const PonderRow *row = ponder_rows_peek (self->rows, ahead);
      if (row != NULL && column < row->cells->len
          && is_number (self, ponder_row_cell (row, column)))
        return TRUE;
    }
  return FALSE;
}

/* Most columns of numbers have a word above them; one word among numbers is a slip. With no such
 * column, a header is a row of words that their columns do not have. */
static gboolean
starts_with_header (Reading *self, const PonderRow *first, const PonderRow *second)
{
  gboolean is_known = self->format->known != NULL, has_known_word = FALSE;
  guint n_numeric = 0, n_named = 0, n_counted = 0;
  double value;

  if (self->format->header != PONDER_HEADER_AUTO)
    return self->format->header == PONDER_HEADER_YES;
  self->doubts_header =
      second == NULL && !is_known && !is_number (self, ponder_row_cell (first, 0));
  if (second == NULL || second->cells->len != self->n_columns)
    return FALSE;
  for (guint i = 0; i < self->n_columns; i++)
    {
      PonderToken cell = ponder_row_cell (first, i);
      GHashTable *places = self->lexicons[i].places;
      g_autofree char *word = places != NULL ? spell (self, cell) : NULL;

      has_known_word |= places != NULL && g_hash_table_contains (places, word);
      if (starts_with_numbers (self, i))
        {
          n_numeric++;
          n_named += !is_number (self, cell) && !is_not_finite (cell);
          n_counted += ponder_rows_number (self->rows, cell, &value) && value == i;
        }
    }

  /* "0,1,2,label" is how a table with no names of its own is often saved. */
  gboolean is_counting = n_counted > 1 && n_counted == n_numeric && n_numeric + 1 == self->n_columns
                         && !is_number (self, ponder_row_cell (second, n_numeric));
  self->doubts_header = (n_numeric == 0 || is_counting) && !is_known;
  return n_numeric > 0 ? 2 * n_named > n_numeric : is_known && !has_known_word;
}

static gboolean
read_header (Reading *self, const PonderRow *row, GError **error)
{
  const PonderSheet *known = self->format->known;

  for (guint i = 0; i < self->n_columns; i++)
    {
      PonderToken cell = ponder_row_cell (row, i);
      char *name = self->sheet->columns[i].name = g_strndup (cell.text, cell.length);

      if (known == NULL || g_strcmp0 (name, known->columns[i].name) == 0)
        continue;
      for (guint k = 0; k < known->n_columns; k++)
        if (g_strcmp0 (name, known->columns[k].name) == 0)
          return ponder_reader_fail (self->reader, cell.text, error,
                                     _ ("“%s” is column %u here, but column %u for the model"),
                                     ponder_reader_quote (self->reader, cell), i + 1, k + 1);
    }
  return TRUE;
}

static gboolean
settle_kinds (Reading *self, const PonderRow *row, GError **error)
{
  for (guint i = 0; i < MIN (self->n_columns, row->cells->len); i++)
    {
      PonderToken cell = self->lexicons[i].first = ponder_row_cell (row, i);
      if (is_number (self, cell) && !(self->format->has_classes && i + 1 == self->n_columns))
        continue;
      if (i >= ponder_sheet_count_inputs (self->sheet) && self->sheet->n_targets > 1)
        return ponder_reader_fail (self->reader, cell.text, error,
                                   _ ("“%s” is no number, and classes can only be the one target"),
                                   ponder_reader_quote (self->reader, cell));
      make_wordy (self, i);
    }
  return TRUE;
}

static gboolean
fail_mixed (Reading *self, guint column, PonderToken cell, GError **error)
{
  PonderReader *reader = self->reader;
  PonderToken first = self->lexicons[column].first;

  if (self->format->known != NULL)
    return ponder_reader_fail (reader, cell.text, error,
                               _ ("the model takes a number in column %u, and not “%s”"),
                               column + 1, ponder_reader_quote (reader, cell));

  g_autofree char *other = g_strdup (ponder_reader_quote (reader, first));
  return ponder_reader_fail (
      reader, cell.text, error,
      _ ("column %u mixes numbers and words: “%s” here, and “%s” on line %u"), column + 1,
      ponder_reader_quote (reader, cell), other, ponder_reader_line_number (reader, first.text));
}

static gboolean
read_word (Reading *self, guint column, PonderToken cell, double *value, GError **error)
{
  Lexicon *lexicon = &self->lexicons[column];
  g_autofree char *word = spell (self, cell);
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (lexicon->places, word));

  if (place == 0 && self->format->known == NULL)
    place = add_word (self, column, g_steal_pointer (&word));
  if (place > PONDER_NETWORK_MAX_WIDTH)
    return ponder_reader_fail (self->reader, cell.text, error,
                               _ ("the limit is %d different words in a column"),
                               PONDER_NETWORK_MAX_WIDTH);
  if (place == 0 && !lexicon->has_warned)
    ponder_reader_warn (self->reader, cell.text,
                        _ ("the model never met “%s” in column %u, and takes it for none of the "
                           "words that it knows"),
                        ponder_reader_quote (self->reader, cell), column + 1);
  lexicon->has_warned |= place == 0;
  *value = place > 0 ? (double) place - 1 : PONDER_UNKNOWN_WORD;
  return TRUE;
}

static gboolean
read_cell (Reading *self, guint column, PonderToken cell, double *value, GError **error)
{
  gboolean is_wordy = self->lexicons[column].places != NULL;
  gboolean is_numeric = ponder_rows_number (self->rows, cell, value);
  gboolean may_mix =
      self->format->known != NULL || (self->format->has_classes && column + 1 == self->n_columns);

  if (!is_numeric && is_not_finite (cell))
    return ponder_reader_fail (self->reader, cell.text, error, _ ("“%s” is not a finite number"),
                               ponder_reader_quote (self->reader, cell));
  if (is_wordy ? is_numeric && !may_mix : !is_numeric)
    return fail_mixed (self, column, cell, error);
  if (is_wordy)
    return read_word (self, column, cell, value, error);
  return fabs (*value) <= LARGEST_NUMBER
         || ponder_reader_fail (self->reader, cell.text, error,
                                _ ("“%s” is too large: the limit is 1e15"),
                                ponder_reader_quote (self->reader, cell));
}

static gboolean
read_row (Reading *self, const PonderRow *row, GError **error)
{
  const char *at = ponder_row_cell (row, 0).text;

  if (row->cells->len != self->n_columns)
    return ponder_reader_fail (self->reader, at, error,
                               ngettext ("this row has %u cell, but the first row has %u",
                                         "this row has %u cells, but the first row has %u",
                                         row->cells->len),
                               row->cells->len, self->n_columns);
  if (row->after_bar != self->after_bar)
    return ponder_reader_fail (self->reader, at, error,
                               _ ("the “|” is not in the same place as in the rows above"));

  double *values = ponder_sheet_row (self->sheet, self->sheet->n_rows++);
  for (guint i = 0; i < self->n_columns; i++)
    if (!read_cell (self, i, ponder_row_cell (row, i), &values[i], error))
      return FALSE;
  return TRUE;
}

/* Where every column is of words, the first row is a header if none of its words comes again.
 * With numbers in it, that only makes it doubtful. */
static gboolean
judge_first_row (Reading *self, GError **error)
{
  PonderSheet *sheet = self->sheet;
  gboolean has_repeats = FALSE, has_numbers = FALSE;

  for (gsize i = sheet->n_columns; i < sheet->n_rows * sheet->n_columns; i++)
    if (sheet->columns[i % sheet->n_columns].words != NULL && sheet->cells[i] == 0)
      return TRUE;
  for (guint i = 0; i < sheet->n_columns; i++)
    if (sheet->columns[i].words == NULL)
      has_numbers = TRUE;
    else
      has_repeats |= sheet->columns[i].words->len < sheet->n_rows;
  if (has_numbers || !has_repeats)
    return ponder_reader_fail (self->reader, self->lexicons[0].first.text, error,
                               _ ("this row may be a header or data. Give --header yes or no"));

  for (guint i = 0; i < sheet->n_columns; i++)
    sheet->columns[i].name = g_ptr_array_steal_index (sheet->columns[i].words, 0);
  sheet->n_rows--;
  for (gsize i = 0; i < sheet->n_rows * sheet->n_columns; i++)
    sheet->cells[i] = sheet->cells[i + sheet->n_columns] - 1;
  return TRUE;
}

/* Numbers by value, and then words by their bytes. */
static int
compare_words (gconstpointer left, gconstpointer right)
{
  const char *a = *(const char *const *) left, *b = *(const char *const *) right;
  double x, y;

  x = ponder_parse_number (a, -1, &x) ? x : INFINITY;
  y = ponder_parse_number (b, -1, &y) ? y : INFINITY;
  return x != y ? (x > y) - (x < y) : strcmp (a, b);
}

/* So that the order of the rows does not decide that of the units. */
static void
sort_words (Reading *self, guint column)
{
  GPtrArray *words = self->sheet->columns[column].words;
  GHashTable *places = self->lexicons[column].places;
  g_autofree gpointer *unsorted = g_memdup2 (words->pdata, words->len * sizeof (gpointer));
  g_autofree guint *moved = g_new (guint, words->len);

  g_ptr_array_sort (words, compare_words);
  for (guint i = 0; i < words->len; i++)
    g_hash_table_insert (places, words->pdata[i], GUINT_TO_POINTER (i));
  for (guint i = 0; i < words->len; i++)
    moved[i] = GPOINTER_TO_UINT (g_hash_table_lookup (places, unsorted[i]));
  for (gsize row = 0; row < self->sheet->n_rows; row++)
    {
      double *cell = ponder_sheet_row (self->sheet, row) + column;
      *cell = moved[(guint) *cell];
    }
}

/* "Sun" beside "sun" is usually a slip, but may be meant, as in the moves of a cube. */
static void
warn_of_lookalikes (Reading *self, guint column)
{
  const GPtrArray *words = self->sheet->columns[column].words;
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < words->len; i++)
    {
      g_autofree char *plain = g_utf8_normalize (words->pdata[i], -1, G_NORMALIZE_NFKC);
      g_autofree char *key =
          g_utf8_casefold (plain, (gssize) strlen (plain) - g_str_has_suffix (plain, "."));
      const char *other = g_hash_table_lookup (seen, key);

      if (other != NULL)
        {
          g_autofree char *one = ponder_excerpt (other, -1),
                          *two = ponder_excerpt (words->pdata[i], -1);
          ponder_reader_warn (self->reader, NULL,
                              _ ("“%s” and “%s” in column %u are taken for different words"), one,
                              two, column + 1);
          return;
        }
      g_hash_table_insert (seen, g_steal_pointer (&key), words->pdata[i]);
    }
}

/* Makes room for a row on each line. */
static gboolean
allocate (Reading *self, GError **error)
{
  const PonderSheetFormat *format = self->format;
  const char *text = ponder_reader_text (self->reader).text;
  gsize n_cells = 0;

  for (const char *end; *text != '\0'; text = end + (*end != '\0'))
    n_cells += (end = strchrnul (text, '\n')) > text ? self->n_columns : 0;
  if (n_cells > PONDER_SHEET_MAX_CELLS)
    return ponder_reader_fail (self->reader, NULL, error, _ ("the limit is %s cells"),
                               ponder_number_grouped (PONDER_SHEET_MAX_CELLS).text);
  self->sheet->release = format->allocate != NULL ? format->release : g_free;
  self->sheet->cells = format->allocate != NULL
                           ? format->allocate (n_cells, sizeof (double), format->data)
                           : g_new (double, n_cells);
  return self->sheet->cells != NULL;
}

/* All that comes before the rows of data. */
static gboolean
begin (Reading *self, GError **error)
{
  const PonderRow *first = ponder_rows_peek (self->rows, 0);
  const PonderRow *second = ponder_rows_peek (self->rows, 1);
  const char *at = ponder_row_cell (first, 0).text;

  self->n_columns = first->cells->len;
  self->after_bar = first->after_bar > 0 || second == NULL ? first->after_bar : second->after_bar;
  self->sheet = ponder_sheet_new (self->n_columns);
  self->lexicons = g_new0 (Lexicon, self->n_columns);
  if (!(self->format->known != NULL ? fit_known : choose_targets) (self, at, error))
    return FALSE;
  if (starts_with_header (self, first, second))
    {
      if (!read_header (self, first, error))
        return FALSE;
      ponder_rows_advance (self->rows);
    }

  first = ponder_rows_peek (self->rows, 0);
  if (first == NULL)
    return ponder_rows_finish (self->rows, error)
           && ponder_reader_fail (self->reader, at, error,
                                  _ ("there are no rows under the header"));
  return (self->format->known != NULL || settle_kinds (self, first, error))
         && allocate (self, error);
}

PonderSheet *
ponder_sheet_read (PonderReader *reader, const PonderSheetFormat *format, GError **error)
{
  g_auto (Reading) self = { reader, format, ponder_rows_new (reader, PONDER_SHEET_MAX_COLUMNS) };

  if (ponder_rows_peek (self.rows, 0) == NULL)
    {
      ponder_rows_finish (self.rows, error);
      return NULL;
    }
  if (!begin (&self, error))
    return NULL;

  gsize rows_between_polls = CELLS_BETWEEN_POLLS / self.n_columns;
  for (const PonderRow *row; (row = ponder_rows_peek (self.rows, 0)) != NULL;
       ponder_rows_advance (self.rows))
    if (!read_row (&self, row, error)
        || (self.sheet->n_rows % rows_between_polls == 0 && format->is_stopped != NULL
            && format->is_stopped (format->data)))
      return NULL;
  if (!ponder_rows_finish (self.rows, error)
      || (self.doubts_header && !judge_first_row (&self, error)))
    return NULL;
  for (guint i = 0; format->known == NULL && i < self.n_columns; i++)
    if (self.lexicons[i].places != NULL)
      {
        sort_words (&self, i);
        warn_of_lookalikes (&self, i);
      }
  return g_steal_pointer (&self.sheet);
}
