#include "common/base/csv.h"

#include "common/base/numbers.h"

static gboolean
is_formula (const char *text)
{
  const char *first = text + strspn (text, " ");
  double number;

  return *first != '\0' && strchr ("=+-@\t\r\n", *first) != NULL && first[1] != '\0'
         && !ponder_parse_number (text, -1, &number);
}

void
ponder_csv_append (GString *csv, const char *text, gboolean begins_line)
{
  if (!begins_line)
    g_string_append_c (csv, ',');
  if (text == NULL)
    return;

  gboolean is_quoted = strpbrk (text, ",;\"\t\r\n") != NULL;
  g_string_append (csv, is_quoted ? "\"" : "");
  g_string_append (csv, is_formula (text) ? "'" : "");
  for (const char *at = text; *at != '\0'; at++)
    {
      if (*at == '"')
        g_string_append_c (csv, '"');
      g_string_append_c (csv, *at);
    }
  g_string_append (csv, is_quoted ? "\"" : "");
}

const char *
ponder_csv_unguard (const char *cell)
{
  return cell + (*cell == '\'' && is_formula (cell + 1));
}
