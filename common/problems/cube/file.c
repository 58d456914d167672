#include "common/problems/cube/file.h"

#include <math.h>

#include "common/base/words.h"
#include "common/problems/cube/check.h"
#include "common/problems/cube/notation.h"

#define FEWEST_FACELETS 24
#define MOST_CUBES 100000
#define MOST_FACELETS_IN_ALL 50000000

static int
nearest_size (gsize n_facelets)
{
  return (int) CLAMP (round (sqrt ((double) n_facelets / PONDER_CUBE_N_FACES)),
                      PONDER_CUBE_MIN_SIZE, PONDER_CUBE_MAX_SIZE);
}

/* Each letter of `text` once. */
static GString *
list_letters (const char *text)
{
  GString *letters = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (strchr (letters->str, *text) == NULL)
      g_string_append_c (letters, *text);
  return letters;
}

/* Case is dropped, unless it alone tells six colours apart, as "b" and "B" may. */
static GString *
fold_case (GString *facelets)
{
  g_autofree char *upper = g_ascii_strup (facelets->str, -1);
  g_autoptr (GString) typed = list_letters (facelets->str);
  g_autoptr (GString) folded = list_letters (upper);

  if (typed->len == PONDER_CUBE_N_FACES && folded->len < typed->len)
    return g_steal_pointer (&typed);
  g_string_assign (facelets, upper);
  return g_steal_pointer (&folded);
}

static int
count_among (const char *letters, const char *known)
{
  int count = 0;

  for (; *letters != '\0'; letters++)
    count += strchr (known, *letters) != NULL;
  return count;
}

/* Letters that the nearer of the two usual sets lacks take the places of those that are not used.
 */
static void
choose_letters (PonderCube *cube, const char *used)
{
  if (count_among (used, PONDER_CUBE_COLOUR_LETTERS) > count_among (used, cube->letters))
    g_strlcpy (cube->letters, PONDER_CUBE_COLOUR_LETTERS, sizeof cube->letters);
  for (const char *letter = used; *letter != '\0'; letter++)
    if (strchr (cube->letters, *letter) == NULL)
      cube->letters[strspn (cube->letters, used)] = *letter;
}

static gboolean
fail_too_many_colours (const GString *facelets, const char *used, GError **error)
{
  g_autoptr (GString) counts = g_string_new (NULL);

  for (const char *letter = used; *letter != '\0'; letter++)
    {
      g_string_append (counts, letter > used ? ", " : "");
      g_string_append_printf (counts, _ ("%d of %c"),
                              count_among (facelets->str, (char[]){ *letter, '\0' }), *letter);
    }
  return ponder_fail (error, PONDER_ERROR_INPUT, _ ("A cube has six colours, but there are %s"),
                      counts->str);
}

static gboolean
gather_letters (const char *text, const char *end, GString *facelets, GError **error)
{
  for (; text < end; text = g_utf8_next_char (text))
    if (g_ascii_isalpha (*text))
      g_string_append_c (facelets, *text);
    else if (!g_unichar_isspace (g_utf8_get_char_validated (text, end - text)))
      {
        g_autofree char *quoted = ponder_excerpt (text, MIN (end, g_utf8_next_char (text)) - text);
        return ponder_fail (error, PONDER_ERROR_INPUT,
                            _ ("Facelet %d is “%s”, which is not a letter from A to Z"),
                            (int) facelets->len + 1, quoted);
      }
  return TRUE;
}

PonderCube *
ponder_cube_parse (int size, const char *text, gssize length, GError **error)
{
  g_autoptr (GString) facelets = g_string_new (NULL);

  if (!gather_letters (text, text + (length < 0 ? (gssize) strlen (text) : length), facelets,
                       error))
    return NULL;
  size = size > 0 ? size : nearest_size (facelets->len);
  if (facelets->len != (gsize) ponder_cube_n_facelets (size))
    {
      ponder_fail (error, PONDER_ERROR_INPUT,
                   _ ("A cube of size %d has %d facelets, but there are %d"), size,
                   ponder_cube_n_facelets (size), (int) facelets->len);
      return NULL;
    }

  g_autoptr (GString) used = fold_case (facelets);
  if (used->len > PONDER_CUBE_N_FACES)
    {
      fail_too_many_colours (facelets, used->str, error);
      return NULL;
    }

  PonderCube *cube = ponder_cube_new (size);
  choose_letters (cube, used->str);
  for (gsize i = 0; i < facelets->len; i++)
    cube->facelets[i] = (guint8) (strchr (cube->letters, facelets->str[i]) - cube->letters);
  return cube;
}

PonderCube *
ponder_cube_parse_scramble (int size, const char *moves, gssize length, const char **fault,
                            GError **error)
{
  g_autoptr (PonderCube) cube = ponder_cube_new (size > 0 ? size : PONDER_CUBE_DEFAULT_SIZE);
  g_autoptr (GArray) parsed = ponder_cube_moves_parse (cube->size, moves, length, fault, error);

  if (parsed == NULL)
    return NULL;
  ponder_cube_apply (cube, parsed);
  return g_steal_pointer (&cube);
}

static gsize
count_leading_letters (PonderToken token)
{
  gsize count = 0;

  while (count < token.length && g_ascii_isalpha (token.text[count]))
    count++;
  return count;
}

/* Bare letters, in one word or in a word for each face or row. Words of one or two are moves. */
static gboolean
is_facelets (PonderToken line)
{
  gsize n_letters = 0;
  PonderToken word;

  while (ponder_token_next_word (&line, NULL, &word))
    {
      if (word.length < 3 || count_leading_letters (word) < word.length)
        return FALSE;
      n_letters += word.length;
    }
  return n_letters >= FEWEST_FACELETS;
}

static PonderToken
without_comment (PonderToken line)
{
  for (gsize i = 0; i < line.length; i++)
    if (line.text[i] == '#' || (line.text[i] == '/' && line.text[i + 1] == '/'))
      line.length = i;
  return ponder_token_strip (line);
}

static PonderCube *
parse_line (PonderToken line, int size, const char **fault, GError **error)
{
  if (is_facelets (line))
    return ponder_cube_parse (size, line.text, (gssize) line.length, error);

  PonderCube *cube =
      ponder_cube_parse_scramble (size, line.text, (gssize) line.length, fault, error);

  /* A long line that begins with a run of letters which are no moves is facelets with a slip. */
  if (cube != NULL || *fault != line.text || line.length < FEWEST_FACELETS
      || count_leading_letters (line) < 4)
    return cube;
  g_clear_error (error);
  return ponder_cube_parse (size, line.text, (gssize) line.length, error);
}

static gboolean
read_lines (PonderReader *reader, const PonderCubeReading *how, GPtrArray *cubes, GError **error)
{
  PonderToken line;
  int n_facelets = 0;

  while (ponder_reader_next_line (reader, &line))
    {
      g_autoptr (GError) cause = NULL;
      const char *fault = line.text;

      if (how->goes_on != NULL && !how->goes_on (how->data))
        return TRUE;
      line = without_comment (line);
      if (line.length == 0)
        continue;

      g_autoptr (PonderCube) cube = parse_line (line, how->size, &fault, &cause);
      if (cube == NULL || (how->checks && !ponder_cube_check (cube, NULL, &cause)))
        {
          g_assert (cause != NULL);
          return ponder_reader_fail (reader, fault, error, "%s", cause->message);
        }
      n_facelets += ponder_cube_n_facelets (cube->size);
      if (cubes->len == MOST_CUBES || n_facelets > MOST_FACELETS_IN_ALL)
        return ponder_reader_fail (reader, line.text, error,
                                   _ ("A file may hold at most %s cubes, with %s facelets in all"),
                                   ponder_number_grouped (MOST_CUBES).text,
                                   ponder_number_grouped (MOST_FACELETS_IN_ALL).text);
      g_ptr_array_add (cubes, g_steal_pointer (&cube));
    }
  return cubes->len > 0 || ponder_reader_fail (reader, NULL, error, _ ("There is no cube in it"));
}

GPtrArray *
ponder_cube_read_all (PonderReader *reader, const PonderCubeReading *how, GError **error)
{
  g_autoptr (GPtrArray) cubes = g_ptr_array_new_with_free_func ((GDestroyNotify) ponder_cube_free);

  return read_lines (reader, how, cubes, error) ? g_steal_pointer (&cubes) : NULL;
}
