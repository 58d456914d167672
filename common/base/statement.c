#include "common/base/statement.h"

PonderStatement
ponder_statement_begin (const char *text, const PonderSyntax *syntax)
{
  return (PonderStatement){ .syntax = syntax,
                            .whole = text,
                            .next = text,
                            .room = g_array_new (FALSE, FALSE, sizeof (PonderToken)) };
}

void
ponder_statement_clear (PonderStatement *self)
{
  g_clear_pointer (&self->room, g_array_unref);
}

PonderToken
ponder_statement_at (const char *text, gsize offset)
{
  return ponder_token_strip ((PonderToken){ text + offset, strcspn (text + offset, "#\n") });
}

/* The sign with which `piece` starts, if any. */
static const PonderSign *
match_sign (const PonderSign *signs, PonderToken piece)
{
  for (const PonderSign *sign = signs; sign->text != NULL; sign++)
    if (*sign->text == *piece.text && strlen (sign->text) <= piece.length
        && memcmp (sign->text, piece.text, strlen (sign->text)) == 0)
      return sign;
  return NULL;
}

/* Sets the sign, and gives its place. */
static const char *
find_sign (PonderStatement *self)
{
  const PonderSign *signs = self->syntax->signs;
  const char *end = self->text.text + self->text.length;

  self->sign = NULL;
  if (signs == NULL)
    return end;
  for (PonderToken rest = self->text, word; ponder_token_next_word (&rest, NULL, &word);)
    if ((self->sign = match_sign (signs, word)) != NULL && strlen (self->sign->text) == word.length)
      return word.text;
  for (const char *at = self->text.text; at < end; at++)
    if ((self->sign = match_sign (signs, (PonderToken){ at, (gsize) (end - at) })) != NULL
        && !self->sign->needs_spaces)
      return at;
  self->sign = NULL;
  return end;
}

static void
add_words (PonderStatement *self, const char *start, const char *end, const char *separators)
{
  PonderToken rest = { start, (gsize) (end - start) }, word;

  while (ponder_token_next_word (&rest, separators, &word))
    if ((word.length -= word.text[word.length - 1] == ',') > 0)
      g_array_append_val (self->room, word);
}

static void
split (PonderStatement *self)
{
  const char *sign = find_sign (self), *separators = self->syntax->separators;

  g_array_set_size (self->room, 0);
  add_words (self, self->text.text, sign, separators);
  self->n_before = self->room->len;
  if (self->sign != NULL)
    add_words (self, sign + strlen (self->sign->text), self->text.text + self->text.length,
               self->sign->separators != NULL ? self->sign->separators : separators);
  self->words = (const PonderToken *) (gconstpointer) self->room->data;
  self->n_words = self->room->len;
}

gboolean
ponder_statement_next (PonderStatement *self)
{
  while (*self->next != '\0')
    {
      self->text = ponder_statement_at (self->next, 0);
      self->offset = (gsize) (self->text.text - self->whole);
      self->next = strchrnul (self->text.text + self->text.length, '\n');
      self->next += *self->next == '\n';
      split (self);
      if (self->n_words > 0 || self->sign != NULL)
        return TRUE;
    }
  return FALSE;
}

gboolean
ponder_statement_starts (const PonderStatement *self, const char *keyword)
{
  return self->n_before > 0 && ponder_token_is (self->words[0], keyword);
}
