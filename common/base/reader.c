#include "common/base/reader.h"

#include "common/base/numbers.h"
#include "common/base/words.h"

/* Each costs a scan for its line. */
#define MOST_WARNINGS 20

struct _PonderReader
{
  char *name;
  char *text;
  const char *end;
  const char *next; /* the start of the first line not yet read */
  GPtrArray *warnings;
  GPtrArray *quotes;
};

static gboolean
is_space (char character)
{
  return character == ' ' || character == '\t' || character == '\f' || character == '\v';
}

/* Rewrites the text in place, and gives its new length. It never grows. */
static gsize
tidy (char *text, gsize length)
{
  char *out = text;

  for (const char *in = text, *end = text + length; in < end;)
    if (*in == '\r')
      {
        *out++ = '\n';
        in += in[1] == '\n' ? 2 : 1;
      }
    else if ((guchar) *in < 0xc2)
      *out++ = *in++;
    else
      {
        gunichar character = g_utf8_get_char (in);
        in = g_utf8_next_char (in);
        if (character != 0xfeff)
          out += g_unichar_to_utf8 (
              g_unichar_type (character) == G_UNICODE_SPACE_SEPARATOR ? ' ' : character, out);
      }
  *out = '\0';
  return (gsize) (out - text);
}

static gboolean
decode (PonderReader *self, GBytes *contents, const char *encoding, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gsize size, length;
  const char *bytes = g_bytes_get_data (contents, &size);

  self->text =
      g_convert (size > 0 ? bytes : "", (gssize) size, "UTF-8", encoding, NULL, &length, &cause);
  if (g_error_matches (cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("--encoding: no encoding is called “%s”"),
                        encoding);
  if (self->text == NULL || !g_utf8_validate_len (self->text, length, NULL))
    return ponder_reader_fail (self, NULL, error,
                               _ ("this is not %s text. Save it as UTF-8, or name its encoding "
                                  "with --encoding (such as UTF-16 or windows-1252)"),
                               encoding);

  self->next = self->text;
  self->end = self->text + tidy (self->text, length);
  return TRUE;
}

PonderReader *
ponder_reader_new (const char *name, GBytes *contents, const char *encoding, GError **error)
{
  g_autoptr (PonderReader) self = g_new0 (PonderReader, 1);
  PonderToken line;

  self->name = g_strdup (name);
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  self->quotes = g_ptr_array_new_with_free_func (g_free);
  if (!decode (self, contents, encoding != NULL ? encoding : "UTF-8", error))
    return NULL;
  if (!ponder_reader_peek_line (self, &line))
    {
      ponder_reader_fail (self, NULL, error, _ ("the file is empty"));
      return NULL;
    }
  return g_steal_pointer (&self);
}

PonderReader *
ponder_reader_new_for_text (const char *name, const char *text, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));

  return ponder_reader_new (name, contents, NULL, error);
}

void
ponder_reader_free (PonderReader *self)
{
  g_free (self->name);
  g_free (self->text);
  g_ptr_array_unref (self->warnings);
  g_ptr_array_unref (self->quotes);
  g_free (self);
}

const char *
ponder_reader_name (PonderReader *self)
{
  return self->name;
}

PonderToken
ponder_reader_text (PonderReader *self)
{
  return (PonderToken){ self->text, (gsize) (self->end - self->text) };
}

gboolean
ponder_reader_next_raw_line (PonderReader *self, PonderToken *line)
{
  const char *stop = strchrnul (self->next, '\n');

  *line = (PonderToken){ self->next, (gsize) (stop - self->next) };
  self->next = stop + (stop < self->end);
  return line->text < self->end;
}

gboolean
ponder_reader_next_line (PonderReader *self, PonderToken *line)
{
  while (ponder_reader_next_raw_line (self, line))
    if ((*line = ponder_token_strip (*line)).length > 0)
      return TRUE;
  return FALSE;
}

gboolean
ponder_reader_peek_line (PonderReader *self, PonderToken *line)
{
  const char *next = self->next;
  gboolean found = ponder_reader_next_line (self, line);

  self->next = next;
  return found;
}

guint
ponder_reader_line_number (PonderReader *self, const char *at)
{
  guint number = 1;

  for (const char *scan = self->text; scan < at; scan++)
    number += *scan == '\n';
  return number;
}

static char *describe (PonderReader *self, const char *at, const char *format, va_list arguments)
    G_GNUC_PRINTF (3, 0);

static char *
describe (PonderReader *self, const char *at, const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);

  if (at == NULL)
    return g_strdup_printf ("%s: %s", self->name, message);

  const char *newline = memrchr (self->text, '\n', (gsize) (at - self->text));
  glong column = 1 + g_utf8_pointer_to_offset (newline != NULL ? newline + 1 : self->text, at);
  return g_strdup_printf ("%s:%u:%ld: %s", self->name, ponder_reader_line_number (self, at), column,
                          message);
}

void
ponder_reader_set_error (PonderReader *self, const char *at, GError **error, const char *format,
                         ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = describe (self, at, format, arguments);
  va_end (arguments);
  g_set_error_literal (error, PONDER_ERROR, PONDER_ERROR_INPUT, message);
}

void
ponder_reader_warn (PonderReader *self, const char *at, const char *format, ...)
{
  va_list arguments;

  if (self->warnings->len == MOST_WARNINGS)
    return;
  va_start (arguments, format);
  g_ptr_array_add (self->warnings, describe (self, at, format, arguments));
  va_end (arguments);
}

GPtrArray *
ponder_reader_warnings (PonderReader *self)
{
  return self->warnings;
}

void
ponder_reader_skip_title (PonderReader *self, PonderToken line)
{
  ponder_reader_warn (self, line.text, _ ("skipped “%s” as a title"),
                      ponder_reader_quote (self, line));
}

const char *
ponder_reader_quote (PonderReader *self, PonderToken token)
{
  char *quote = ponder_excerpt (token.text, (gssize) token.length);

  g_ptr_array_add (self->quotes, quote);
  return quote;
}

gboolean
ponder_reader_integer (PonderReader *self, PonderToken token, const char *what, gint64 minimum,
                       gint64 maximum, gint64 *value, GError **error)
{
  if (ponder_parse_integer (token.text, (gssize) token.length, value) && *value >= minimum
      && *value <= maximum)
    return TRUE;
  return ponder_reader_fail (
      self, token.text, error, _ ("%s must be a whole number from %s to %s, not “%s”"), what,
      ponder_number_grouped (minimum).text, ponder_number_grouped (maximum).text,
      ponder_reader_quote (self, token));
}

static gboolean
divides_words (char character, const char *separators)
{
  return is_space (character) || (separators != NULL && strchr (separators, character) != NULL);
}

gboolean
ponder_token_next_word (PonderToken *rest, const char *separators, PonderToken *word)
{
  const char *at = rest->text, *end = at + rest->length;

  while (at < end && divides_words (*at, separators))
    at++;
  word->text = at;
  while (at < end && !divides_words (*at, separators))
    at++;
  word->length = (gsize) (at - word->text);
  *rest = (PonderToken){ at, (gsize) (end - at) };
  return word->length > 0;
}

PonderToken
ponder_token_strip (PonderToken token)
{
  while (token.length > 0 && is_space (token.text[0]))
    token = (PonderToken){ token.text + 1, token.length - 1 };
  while (token.length > 0 && is_space (token.text[token.length - 1]))
    token.length--;
  return token;
}

gboolean
ponder_token_is (PonderToken token, const char *word)
{
  return token.length == strlen (word) && g_ascii_strncasecmp (token.text, word, token.length) == 0;
}
