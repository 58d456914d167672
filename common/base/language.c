#include "common/base/language.h"

#include <glib.h>

void
ponder_language_set (const char *name)
{
  /* gettext takes LANGUAGE, which needs no installed locale, in any locale but C. */
  g_setenv ("LANGUAGE", name, TRUE);
  if (setlocale (LC_MESSAGES, name) == NULL)
    (void) setlocale (LC_MESSAGES, "C.UTF-8");
}

locale_t
ponder_language_find (const char *name)
{
  static GHashTable *known;

  if (known == NULL)
    known = g_hash_table_new (g_str_hash, g_str_equal);
  name = name != NULL ? name : "C";

  locale_t found = g_hash_table_lookup (known, name);
  if (found == NULL && (found = newlocale (LC_MESSAGES_MASK, name, NULL)) != NULL)
    g_hash_table_insert (known, g_strdup (name), found);
  return found != NULL ? found : newlocale (LC_ALL_MASK, "C", NULL);
}
