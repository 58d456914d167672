#include "common/problems/authors/names.h"

#include "common/base/numbers.h"
#include "common/base/words.h"

char *
ponder_author_name (JsonObject *input)
{
  const char *path = ponder_json_string (input, "path", "input");
  g_autofree char *whole = g_canonicalize_filename (path, "/");
  g_autofree char *stem = g_filename_display_basename (whole);
  char *dot = strrchr (stem, '.');

  if (dot != NULL && dot != stem && !g_file_test (path, G_FILE_TEST_IS_DIR))
    *dot = '\0';

  g_autofree char *name = ponder_printable (ponder_json_string (input, "name", stem));
  return g_utf8_normalize (g_strstrip (g_strdelimit (name, "\t\n", ' ')), -1, G_NORMALIZE_NFC);
}

static char *
make_key (const char *name, gssize length)
{
  g_autofree char *folded = g_utf8_casefold (name, length);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFKC);
}

/* -1 unless exactly one name matches. */
static int
find_loosely (GPtrArray *names, PonderToken label)
{
  g_autofree char *wanted = make_key (label.text, (gssize) label.length);
  int found = -1, n_found = 0;

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *key = make_key (names->pdata[i], -1);
      if (g_str_equal (key, wanted))
        {
          found = (int) i;
          n_found++;
        }
    }
  return n_found == 1 ? found : -1;
}

int
ponder_author_find (GPtrArray *names, PonderToken label)
{
  gint64 number;

  for (guint i = 0; i < names->len; i++)
    if (strlen (names->pdata[i]) == label.length
        && memcmp (names->pdata[i], label.text, label.length) == 0)
      return (int) i;
  if (ponder_parse_integer (label.text, (gssize) label.length, &number))
    return number >= 1 && number <= names->len ? (int) number - 1 : -1;
  return find_loosely (names, label);
}
