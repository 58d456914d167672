#include "common/problems/hmm/observations.h"

#include "common/base/numbers.h"
#include "common/problems/hmm/model.h"

#define SEPARATORS ",;"
#define N_ASCII 128
#define MAX_SYMBOLS_LISTED 40

typedef struct
{
  PonderReader *reader;
  GStrv names;
  GHashTable *indices;  /* of each spelling, plus 1 */
  guint ascii[N_ASCII]; /* the same for those of one byte, which long files are made of */
  gboolean are_characters, have_letters;
  gboolean folds_case; /* no two names differ only in case */
  GString *word;
  GArray *symbols;
} Parser;

static guint
look_up_slowly (Parser *self, PonderToken word)
{
  g_string_append_len (g_string_truncate (self->word, 0), word.text, (gssize) word.length);

  gpointer found = g_hash_table_lookup (self->indices, self->word->str);
  if (found != NULL || !self->folds_case)
    return GPOINTER_TO_UINT (found);

  g_autofree char *folded = g_utf8_casefold (word.text, (gssize) word.length);
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->indices, folded));
}

/* The symbol's index plus 1, or 0. */
static guint
look_up (Parser *self, PonderToken word)
{
  return word.length == 1 ? self->ascii[*word.text % N_ASCII] : look_up_slowly (self, word);
}

static void
index_names (Parser *self)
{
  guint count = g_strv_length (self->names);

  self->are_characters = self->folds_case = TRUE;
  for (guint i = 0; i < count; i++)
    {
      self->are_characters &= g_utf8_strlen (self->names[i], -1) == 1;
      self->have_letters |= g_unichar_isalpha (g_utf8_get_char (self->names[i]));
      self->folds_case &= g_hash_table_insert (self->indices, g_utf8_casefold (self->names[i], -1),
                                               GUINT_TO_POINTER (i + 1));
    }
  if (!self->folds_case)
    g_hash_table_remove_all (self->indices);
  for (guint i = 0; i < count; i++)
    g_hash_table_insert (self->indices, g_strdup (self->names[i]), GUINT_TO_POINTER (i + 1));
  for (int i = 1; i < N_ASCII; i++)
    self->ascii[i] = look_up_slowly (self, (PonderToken){ &(char){ (char) i }, 1 });
}

static gboolean
refuse_symbol (Parser *self, PonderToken word, GError **error)
{
  const char *typed = ponder_reader_quote (self->reader, word);
  g_autofree char *list = g_strjoinv (", ", self->names);

  if (g_strv_length (self->names) > MAX_SYMBOLS_LISTED)
    return ponder_reader_fail (self->reader, word.text, error,
                               _ ("“%s” is not one of the model’s symbols"), typed);
  return ponder_reader_fail (self->reader, word.text, error,
                             _ ("“%s” is not one of the model’s symbols, which are %s"), typed,
                             list);
}

static gboolean
add_symbol (Parser *self, PonderToken word, GError **error)
{
  guint found = look_up (self, word);

  if (found == 0)
    return refuse_symbol (self, word, error);
  if (self->symbols->len == PONDER_HMM_MAX_OBSERVED)
    return ponder_reader_fail (self->reader, NULL, error, _ ("a file is limited to %s symbols"),
                               ponder_number_grouped (PONDER_HMM_MAX_OBSERVED).text);
  g_array_append_vals (self->symbols, &(PonderHmmIndex){ (PonderHmmIndex) (found - 1) }, 1);
  return TRUE;
}

static PonderToken
first_character (const char *text)
{
  return (PonderToken){ text, (gsize) (g_utf8_next_char (text) - text) };
}

/* Without the quotes that a spreadsheet puts around a cell. */
static PonderToken
unquote (PonderToken word)
{
  return word.length >= 2 && word.text[0] == '"' && word.text[word.length - 1] == '"'
             ? (PonderToken){ word.text + 1, word.length - 2 }
             : word;
}

/* NumPy and pandas write the symbol 3 as "3.0" or "3.00e+00". Any other word is given back. */
static PonderToken
undo_decimals (Parser *self, PonderToken word, PonderDigits *digits)
{
  double number;

  if (self->ascii['.'] != 0 || memchr (word.text, '.', word.length) == NULL
      || look_up (self, word) != 0
      || !ponder_parse_number (word.text, (gssize) word.length, &number))
    return word;
  *digits = ponder_number (number);

  PonderToken plain = { digits->text, strlen (digits->text) };
  return look_up (self, plain) != 0 ? plain : word;
}

static gboolean
add_word (Parser *self, PonderToken word, GError **error)
{
  PonderDigits digits;

  if (*word.text == '"' && self->ascii['"'] == 0 && look_up (self, word) == 0)
    word = unquote (word);
  word = undo_decimals (self, word, &digits);
  if (!self->are_characters)
    return word.length == 0 || add_symbol (self, word, error);
  for (const char *at = word.text; at < word.text + word.length; at = g_utf8_next_char (at))
    if (!add_symbol (self, first_character (at), error))
      return FALSE;
  return TRUE;
}

/* The second of two separators with no symbol between them, or NULL. */
static const char *
find_gap (const char *from, const char *to)
{
  guint n_separators = 0;

  for (const char *at = from; at < to; at++)
    if ((*at == ',' || *at == ';') && ++n_separators == 2)
      return at;
  return NULL;
}

static gboolean
add_line (Parser *self, PonderToken line, GError **error)
{
  const char *after_last = NULL;

  for (PonderToken word; ponder_token_next_word (&line, SEPARATORS, &word); after_last = line.text)
    {
      const char *gap = after_last != NULL ? find_gap (after_last, word.text) : NULL;
      if (gap != NULL)
        return ponder_reader_fail (self->reader, gap, error,
                                   _ ("a symbol is missing between two separators"));
      if (!add_word (self, word, error))
        return FALSE;
    }
  return TRUE;
}

static PonderToken
without_comment (PonderToken line)
{
  const char *comment = memchr (line.text, '#', line.length);

  return (PonderToken){ line.text, comment != NULL ? (gsize) (comment - line.text) : line.length };
}

/* Where the symbols are letters or words, a title cannot be told from a mistake. Nor can it where
 * the line has a symbol in it, as in "NaN, 2, 3". */
static gboolean
is_title (Parser *self, PonderToken line)
{
  PonderToken word;
  const char *start = ponder_token_next_word (&line, SEPARATORS "\"", &word) ? word.text : "";

  if (self->have_letters || !g_unichar_isalpha (g_utf8_get_char (start))
      || !g_unichar_isalpha (g_utf8_get_char (g_utf8_next_char (start))))
    return FALSE;
  while (ponder_token_next_word (&line, SEPARATORS "\"", &word))
    if (look_up (self, self->are_characters ? first_character (word.text) : word) != 0)
      return FALSE;
  return TRUE;
}

static gboolean
add_lines (Parser *self, GArray *sequences, GError **error)
{
  PonderToken line, title = { NULL };

  for (guint number = 1; ponder_reader_next_raw_line (self->reader, &line); number++)
    {
      guint before = self->symbols->len;
      if (before == 0 && title.text == NULL && is_title (self, without_comment (line)))
        title = line;
      else if (!add_line (self, without_comment (line), error))
        return FALSE;
      if (self->symbols->len > before)
        g_array_append_vals (sequences,
                             &(PonderHmmSequence){ NULL, self->symbols->len - before, number }, 1);
      if (sequences->len > PONDER_HMM_MAX_SEQUENCES)
        return ponder_reader_fail (self->reader, line.text, error,
                                   _ ("a file is limited to %s sequences"),
                                   ponder_number_grouped (PONDER_HMM_MAX_SEQUENCES).text);
    }
  if (title.text != NULL && sequences->len == 0)
    return add_line (self, without_comment (title), error);
  if (title.text != NULL)
    ponder_reader_warn (self->reader, title.text, _ ("“%s” is taken for a title, and skipped"),
                        ponder_reader_quote (self->reader, title));
  return TRUE;
}

PonderHmmObservations *
ponder_hmm_observations_read (PonderReader *reader, GStrv symbols, GError **error)
{
  g_autoptr (GHashTable) indices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) word = g_string_new (NULL);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (PonderHmmIndex));
  g_autoptr (GArray) sequences = g_array_new (FALSE, FALSE, sizeof (PonderHmmSequence));
  Parser parser = { reader, symbols, indices, .word = word, .symbols = all };

  index_names (&parser);
  if (!add_lines (&parser, sequences, error))
    return NULL;

  PonderHmmObservations *self = g_new0 (PonderHmmObservations, 1);
  self->count = sequences->len;
  self->sequences = g_array_steal (sequences, NULL);
  self->symbols = g_array_steal (all, NULL);
  for (guint i = 0; i < self->count; i++)
    {
      self->sequences[i].symbols = self->symbols + self->total;
      self->total += self->sequences[i].length;
      self->longest = MAX (self->longest, self->sequences[i].length);
    }
  return self;
}

PonderHmmObservations *
ponder_hmm_observations_parse (const char *name, const char *text, GStrv symbols, GError **error)
{
  g_autoptr (PonderReader) reader = ponder_reader_new_for_text (name, text, NULL);

  return reader != NULL ? ponder_hmm_observations_read (reader, symbols, error)
                        : g_new0 (PonderHmmObservations, 1);
}

gboolean
ponder_hmm_observations_fit (const char *text, GStrv symbols)
{
  g_autoptr (PonderHmmObservations) self = ponder_hmm_observations_parse ("", text, symbols, NULL);

  return self != NULL;
}

void
ponder_hmm_observations_free (PonderHmmObservations *self)
{
  g_free (self->sequences);
  g_free (self->symbols);
  g_free (self);
}

/* Takes the first line off `rest`, and gives it without its comment. */
static PonderToken
take_line (PonderToken *rest)
{
  const char *newline = memchr (rest->text, '\n', rest->length);
  PonderToken line = { rest->text,
                       newline != NULL ? (gsize) (newline - rest->text) : rest->length };
  gsize taken = line.length + (newline != NULL);

  *rest = (PonderToken){ rest->text + taken, rest->length - taken };
  return without_comment (line);
}

static gboolean
has_separators (PonderToken text)
{
  for (PonderToken word; text.length > 0;)
    {
      PonderToken line = take_line (&text);
      ponder_token_next_word (&line, SEPARATORS, &word);
      if (ponder_token_next_word (&line, SEPARATORS, &word))
        return TRUE;
    }
  return FALSE;
}

static void
note_symbol (GHashTable *found, GString *buffer, PonderToken word)
{
  g_string_append_len (g_string_truncate (buffer, 0), word.text, (gssize) word.length);
  if (word.length > 0 && g_hash_table_size (found) <= PONDER_HMM_MAX_SYMBOLS
      && !g_hash_table_contains (found, buffer->str))
    g_hash_table_add (found, g_strdup (buffer->str));
}

/* Numbers come first, and by size. */
static int
compare_names (const void *first, const void *second)
{
  const char *names[] = { *(char *const *) first, *(char *const *) second };
  double values[2];

  for (int i = 0; i < 2; i++)
    if (!ponder_parse_number (names[i], -1, &values[i]))
      values[i] = G_MAXDOUBLE;
  if (values[0] != values[1])
    return values[0] < values[1] ? -1 : 1;
  return strcmp (names[0], names[1]);
}

GStrv
ponder_hmm_observations_find_symbols (PonderToken text)
{
  g_autoptr (GHashTable) found = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) buffer = g_string_new (NULL);
  gboolean are_words = has_separators (text);
  guint count;

  while (text.length > 0)
    for (PonderToken line = take_line (&text), word;
         ponder_token_next_word (&line, SEPARATORS, &word);)
      {
        word = unquote (word);
        if (are_words)
          note_symbol (found, buffer, word);
        for (const char *at = word.text; !are_words && at < word.text + word.length;
             at = g_utf8_next_char (at))
          note_symbol (found, buffer, first_character (at));
      }

  GStrv names = (GStrv) g_hash_table_get_keys_as_array (found, &count);
  qsort (names, count, sizeof *names, compare_names);
  return names;
}

void
ponder_hmm_append_names (GString *text, GStrv names, const PonderHmmIndex *indices, gsize count)
{
  const char *separator = " ";

  for (gsize i = 0; i < count && separator[0] == ' '; i++)
    if (strchr (names[indices[i]], ' ') != NULL)
      separator = ", ";
  for (gsize i = 0; i < count; i++)
    g_string_append (g_string_append (text, i > 0 ? separator : ""), names[indices[i]]);
}
