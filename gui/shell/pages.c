#include "gui/shell/pages.h"

#include "modules.h"

#define DECLARE(name) GType ponder_##name##_page_get_type (void);
PONDER_MODULES (DECLARE)

static int
compare_groups (gconstpointer first, gconstpointer second)
{
  return (int) ((const PonderPageEntry *) first)->group
         - (int) ((const PonderPageEntry *) second)->group;
}

static GArray *
list_pages (void)
{
#define LIST(name) ponder_##name##_page_get_type (),
  const GType types[] = { PONDER_MODULES (LIST) };
  GArray *pages = g_array_new (FALSE, FALSE, sizeof (PonderPageEntry));

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      const PonderPageClass *class = g_type_class_ref (types[i]);
      g_array_append_vals (pages,
                           &(PonderPageEntry){ class->module->name, _ (class->module->title),
                                               class->group, types[i] },
                           1);
    }
  g_array_append_vals (pages, &(PonderPageEntry){ PONDER_JOBS_PAGE, _ ("Jobs"), PONDER_GROUP_LAB },
                       1);
  g_array_sort (pages, compare_groups);
  return pages;
}

const PonderPageEntry *
ponder_pages_get (guint index)
{
  static GArray *pages;

  if (pages == NULL)
    pages = list_pages ();
  return index < pages->len ? &g_array_index (pages, PonderPageEntry, index) : NULL;
}

int
ponder_pages_find (const char *name)
{
  for (guint i = 0; name != NULL && ponder_pages_get (i) != NULL; i++)
    if (g_ascii_strcasecmp (name, ponder_pages_get (i)->name) == 0)
      return (int) i;
  return -1;
}

const char *
ponder_group_title (PonderGroup group)
{
  static const char *const titles[] = { N_ ("Search"),      N_ ("Constraints"), N_ ("Games"),
                                        N_ ("Probability"), N_ ("Learning"),    N_ ("Lab") };

  return _ (titles[group]);
}
