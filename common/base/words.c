#include "common/base/words.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define EXCERPT_CHARACTERS 32
#define LONGEST_NAME 40
#define LINE_WIDTH 100

char *
ponder_printable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *shown = g_string_sized_new (strlen (valid));

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      if (g_unichar_iscntrl (character) && character != '\n' && character != '\t')
        g_string_append_printf (shown, "\\x%02x", character);
      else
        g_string_append_unichar (shown, character);
    }
  return g_string_free (shown, FALSE);
}

char *
ponder_excerpt (const char *text, gssize length)
{
  gsize size = length < 0 ? strlen (text) : (gsize) length;
  g_autofree char *start =
      g_utf8_make_valid (text, (gssize) MIN (size, (gsize) 4 * (EXCERPT_CHARACTERS + 1)));

  if (g_utf8_strlen (start, -1) <= EXCERPT_CHARACTERS)
    return ponder_printable (start);

  *g_utf8_offset_to_pointer (start, EXCERPT_CHARACTERS) = '\0';
  g_autofree char *shown = ponder_printable (start);
  return g_strconcat (shown, "…", NULL);
}

/* Edit distance, where swapping two neighbours counts once. */
static int
count_edits (const char *first, const char *second)
{
  int rows = (int) strnlen (first, LONGEST_NAME), columns = (int) strnlen (second, LONGEST_NAME);
  int edits[LONGEST_NAME + 1][LONGEST_NAME + 1] = { 0 };

  for (int i = 0; i <= rows; i++)
    for (int j = 0; j <= columns; j++)
      {
        int best = i + j;
        if (i > 0 && j > 0)
          best = MIN (MIN (edits[i - 1][j], edits[i][j - 1]) + 1,
                      edits[i - 1][j - 1] + (first[i - 1] != second[j - 1]));
        if (i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1])
          best = MIN (best, edits[i - 2][j - 2] + 1);
        edits[i][j] = best;
      }
  return edits[rows][columns];
}

char *
ponder_suggest (const char *typed, GPtrArray *names)
{
  g_autoptr (GString) all = g_string_new (NULL);
  const char *nearest = NULL;
  int fewest = 2 + (int) strnlen (typed, LONGEST_NAME) / 4;

  for (guint i = 0; i < names->len; i++)
    {
      const char *name = names->pdata[i];
      int edits =
          strlen (typed) > 2 && g_str_has_prefix (name, typed) ? 1 : count_edits (typed, name);
      if (edits < fewest)
        {
          fewest = edits;
          nearest = name;
        }
      g_string_append_printf (all, i > 0 ? ", %s" : "%s", name);
    }
  if (nearest != NULL)
    return g_strdup_printf (_ ("Did you mean “%s”?"), nearest);
  return g_strdup_printf (_ ("Choose from: %s"), all->str);
}

static char *
fold_name (const char *name)
{
  GString *folded = g_string_ascii_down (g_string_new (name));

  g_string_replace (folded, "-", "_", 0);
  g_string_replace (folded, "our", "or", 0);
  g_string_replace (folded, "ize", "ise", 0);
  return g_string_free (folded, FALSE);
}

gboolean
ponder_names_match (const char *typed, const char *name)
{
  if (strlen (typed) > LONGEST_NAME)
    return FALSE;

  g_autofree char *first = fold_name (typed);
  g_autofree char *second = fold_name (name);
  return g_str_equal (first, second);
}

void
ponder_append_padded (GString *text, const char *word, int width)
{
  if (width < 0)
    g_string_append (text, word);
  for (glong gap = abs (width) - g_utf8_strlen (word, -1); gap > 0; gap--)
    g_string_append_c (text, ' ');
  if (width >= 0)
    g_string_append (text, word);
}

void
ponder_append_wrapped (GString *text, const char *word)
{
  const char *newline = memrchr (text->str, '\n', text->len);
  gsize column = newline != NULL ? (gsize) (text->str + text->len - newline - 1) : text->len;

  if (column > 0)
    g_string_append_c (text, column + 1 + strlen (word) > LINE_WIDTH ? '\n' : ' ');
  g_string_append (text, word);
}

char *
ponder_printable_answer (const char *text, gboolean in_colour)
{
  GString *shown = g_string_new (NULL);

  while (*text != '\0')
    {
      gsize n_colour = g_str_has_prefix (text, "\033[") ? 2 + strspn (text + 2, "0123456789;") : 0;
      if (n_colour > 0 && text[n_colour++] == 'm')
        {
          g_string_append_len (shown, text, in_colour ? (gssize) n_colour : 0);
          text += n_colour;
          continue;
        }

      const char *end = strchrnul (text + 1, '\033');
      g_autofree char *piece = g_strndup (text, (gsize) (end - text));
      g_autofree char *printable = ponder_printable (piece);
      g_string_append (shown, printable);
      text = end;
    }
  return g_string_free (shown, FALSE);
}
