#include "common/problems/lab/values.h"

#include <glob.h>
#include <math.h>

#include "common/base/numbers.h"

#define GLOB_SIGNS "*?["

/* Enough for any step that is typed, and too few to show the rounding of 0.1 + 2 × 0.1. */
#define DIGITS 13

typedef struct
{
  GPtrArray *values;
  guint limit;
} List;

static gboolean
check_room (const List *self, double count, GError **error)
{
  return self->values->len + count <= self->limit
         || ponder_fail (error, PONDER_ERROR_USAGE, _ ("the limit is %s values"),
                         ponder_number_grouped (self->limit).text);
}

typedef struct
{
  double first, last, step;
} Range;

static gboolean
parse_range (const char *item, Range *range)
{
  const char *dots = strstr (item, ".."), *colon = dots != NULL ? strchrnul (dots, ':') : NULL;

  if (dots == NULL || !ponder_parse_number (item, dots - item, &range->first)
      || !ponder_parse_number (dots + 2, colon - dots - 2, &range->last))
    return FALSE;
  range->step = range->last < range->first ? -1 : 1;
  return *colon == '\0' || ponder_parse_number (colon + 1, -1, &range->step);
}

static gboolean
add_range (List *self, const char *item, Range range, GError **error)
{
  if (range.step == 0)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("the step of %s is zero"), item);

  double n_steps = floor ((range.last - range.first) / range.step + 1e-9);
  if (n_steps < 0)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("the step of %s leads away from its end"),
                        item);
  if (!check_room (self, n_steps + 1, error))
    return FALSE;

  gboolean is_whole = range.first == floor (range.first) && range.step == floor (range.step);
  for (guint i = 0; i <= (guint) n_steps; i++)
    {
      double value = range.first + i * range.step;
      if (fabs (value) < 1e-9 * fabs (range.step))
        value = 0;
      g_ptr_array_add (self->values,
                       g_strdup (is_whole ? ponder_number (value).text
                                          : ponder_number_rounded (value, DIGITS).text));
    }
  return TRUE;
}

/* 2.txt comes before 10.txt, in every locale. */
static int
compare_names (const void *first, const void *second)
{
  return strverscmp (*(char *const *) first, *(char *const *) second);
}

static char *
escape (const char *text, const char *signs)
{
  GString *escaped = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++)
    {
      if (strchr (signs, *at) != NULL)
        g_string_append_c (escaped, '\\');
      g_string_append_c (escaped, *at);
    }
  return g_string_free (escaped, FALSE);
}

/* Names stay as typed: a relative pattern gives relative paths. */
static gboolean
add_matches (List *self, const char *pattern, const char *folder, GError **error)
{
  g_autofree char *start =
      g_path_is_absolute (pattern)
          ? g_strdup ("")
          : g_strconcat (folder, g_str_has_suffix (folder, "/") ? "" : "/", NULL);
  g_autofree char *escaped = escape (start, GLOB_SIGNS "\\");
  g_autofree char *whole = g_strconcat (escaped, pattern, NULL);
  glob_t found = { 0 };
  gboolean is_added =
      glob (whole, GLOB_NOSORT, NULL, &found) == 0
          ? check_room (self, (double) found.gl_pathc, error)
          : ponder_fail (error, PONDER_ERROR_USAGE, _ ("no file matches %s"), pattern);

  if (is_added)
    qsort (found.gl_pathv, found.gl_pathc, sizeof (char *), compare_names);
  for (gsize i = 0; is_added && i < found.gl_pathc; i++)
    g_ptr_array_add (self->values, g_utf8_make_valid (found.gl_pathv[i] + strlen (start), -1));
  globfree (&found);
  return is_added;
}

/* Takes an item off `rest`, and leaves that on the comma or the end after it. */
static char *
take_item (const char **rest)
{
  GString *item = g_string_new (NULL);

  for (; **rest != '\0' && **rest != ','; ++*rest)
    {
      *rest += g_str_has_prefix (*rest, "\\,");
      g_string_append_c (item, **rest);
    }
  return g_strstrip (g_string_free (item, FALSE));
}

static gboolean
add_item (List *self, const char *item, const char *folder, GError **error)
{
  Range range;

  if (*item == '\0')
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("a value is empty"));
  if (parse_range (item, &range))
    return add_range (self, item, range, error);
  if (folder != NULL && strpbrk (item, GLOB_SIGNS) != NULL)
    return add_matches (self, item, folder, error);
  g_ptr_array_add (self->values, g_strdup (item));
  return TRUE;
}

GStrv
ponder_values_expand (const char *typed, const char *folder, guint limit, GError **error)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  List list = { values, limit };

  do
    {
      g_autofree char *item = take_item (&typed);
      if (!add_item (&list, item, folder, error))
        return NULL;
    }
  while (*typed++ != '\0');
  return (GStrv) g_ptr_array_free (g_steal_pointer (&values), FALSE);
}

char *
ponder_values_quote (const char *value)
{
  return escape (value, ",");
}
