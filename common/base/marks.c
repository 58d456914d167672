#include "common/base/marks.h"

#include "common/base/numbers.h"

enum
{
  POINT,
  COMMA,
  N_MARKS,
};

/* Reads a number whose decimal mark, at `mark`, is a comma. */
static gboolean
parse_with_comma (PonderToken cell, const char *mark, double *value)
{
  g_autofree char *copy = g_strndup (cell.text, cell.length);

  copy[mark - cell.text] = '.';
  return ponder_parse_number (copy, -1, value);
}

static gboolean
might_set_off_thousands (PonderToken cell, const char *mark)
{
  const char *first = mark;

  while (first > cell.text && g_ascii_isdigit (first[-1]))
    first--;
  return mark - first >= 1 && mark - first <= 3 && *first != '0'
         && cell.text + cell.length - mark == 4 && strspn (mark + 1, "0123456789") == 3;
}

gboolean
ponder_marks_read (PonderMarks *self, PonderToken cell, char separator, double *value)
{
  const char *comma = memchr (cell.text, ',', cell.length);
  const char *mark = comma != NULL ? comma : memchr (cell.text, '.', cell.length);
  int kind = comma != NULL ? COMMA : POINT;

  if (!(comma != NULL ? parse_with_comma (cell, comma, value)
                      : ponder_parse_number (cell.text, (gssize) cell.length, value)))
    return FALSE;
  if (mark == NULL)
    return TRUE;

  /* Semicolons come from the countries where the comma is the decimal mark. */
  gboolean is_usual_mark = (kind == COMMA) == (separator == ';');
  if (!might_set_off_thousands (cell, mark))
    self->is_decimal[kind] = TRUE;
  else if (!is_usual_mark && self->doubtful[kind].text == NULL)
    self->doubtful[kind] = cell;
  return TRUE;
}

gboolean
ponder_marks_check (const PonderMarks *self, PonderReader *reader, GError **error)
{
  for (int kind = 0; kind < N_MARKS; kind++)
    if (self->doubtful[kind].text != NULL && !self->is_decimal[kind])
      return ponder_reader_fail (reader, self->doubtful[kind].text, error,
                                 _ ("“%s” may have decimals or thousands. Write thousands with no "
                                    "mark, or add a zero to the decimals"),
                                 ponder_reader_quote (reader, self->doubtful[kind]));
  return TRUE;
}
