#include "daemon/job/table.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "common/base/files.h"
#include "daemon/algorithms/memory.h"
#include "daemon/job/build-lock.h"
#include "daemon/job/events.h"
#include "daemon/job/pieces.h"
#include "daemon/job/verified.h"

#define FORMAT 1
#define HEADER_SIZE 256
#define CHECKSUM_LENGTH 32

/* A file that is mapped, and whose header fits its recipe. */
typedef struct
{
  char *bytes;
  struct stat status;
  char checksum[CHECKSUM_LENGTH + 1];
} Mapping;

static void
mapping_free (Mapping *self)
{
  munmap (self->bytes, (gsize) self->status.st_size);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Mapping, mapping_free)

static char *
locate (const PonderTableRecipe *recipe, const char *ending)
{
  return g_strconcat (g_get_user_cache_dir (), "/ponder/", recipe->name, ending, NULL);
}

/* The header, up to its checksum. */
static char *
word_opening (const PonderTableRecipe *recipe)
{
  return g_strdup_printf ("ponder-table %d %s %u %zu %d ", FORMAT, recipe->name, recipe->version,
                          recipe->size, G_BYTE_ORDER);
}

static Mapping *
map_file (const PonderTableRecipe *recipe)
{
  g_autofree char *path = locate (recipe, ".table");
  gsize size = HEADER_SIZE + recipe->size;
  char *bytes = MAP_FAILED;
  struct stat status;

  int descriptor = open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0)
    return NULL;
  if (fstat (descriptor, &status) == 0 && (gsize) status.st_size == size)
    bytes = mmap (NULL, size, PROT_READ, MAP_SHARED, descriptor, 0);
  close (descriptor);
  if (bytes == MAP_FAILED)
    return NULL;
  madvise (bytes, size, MADV_HUGEPAGE);

  g_autoptr (Mapping) self = g_new0 (Mapping, 1);
  g_autofree char *opening = word_opening (recipe);
  self->bytes = bytes;
  self->status = status;
  memcpy (self->checksum, bytes + strlen (opening), CHECKSUM_LENGTH);
  return strncmp (bytes, opening, strlen (opening)) == 0 ? g_steal_pointer (&self) : NULL;
}

/* The MD5 of a table, or NULL if the monitor stopped. */
static char *
sum_up (const char *bytes, gsize size, PonderMonitor *monitor)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (gsize done = 0; done < size; done += PONDER_MIB)
    {
      if (ponder_monitor_stopped (monitor))
        return NULL;
      g_checksum_update (checksum, (const guchar *) bytes + done,
                         (gssize) MIN (PONDER_MIB, size - done));
    }
  return g_strdup (g_checksum_get_string (checksum));
}

/* `own_checksum` is that of the table which this job has just stored, or else NULL. */
static GBytes *
load (const PonderTableRecipe *recipe, const char *own_checksum, PonderMonitor *monitor)
{
  g_autoptr (Mapping) mapping = map_file (recipe);
  if (mapping == NULL)
    return NULL;

  const char *table = mapping->bytes + HEADER_SIZE;
  if (!ponder_verified_recall (&mapping->status, mapping->checksum))
    {
      g_autofree char *checksum =
          own_checksum != NULL ? g_strdup (own_checksum) : sum_up (table, recipe->size, monitor);
      if (g_strcmp0 (checksum, mapping->checksum) != 0)
        return NULL;
      ponder_verified_note (&mapping->status, checksum);
    }
  return g_bytes_new_with_free_func (table, recipe->size, (GDestroyNotify) mapping_free,
                                     g_steal_pointer (&mapping));
}

/* Deletes what a job left that was killed as it wrote. */
static void
remove_drafts (const PonderTableRecipe *recipe)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "ponder", NULL);
  g_autofree char *prefix = g_strconcat (recipe->name, ".draft-", NULL);
  g_auto (GStrv) names = ponder_folder_list (folder, NULL);

  for (char **name = names; name != NULL && *name != NULL; name++)
    if (g_str_has_prefix (*name, prefix))
      {
        g_autofree char *path = g_build_filename (folder, *name, NULL);
        unlink (path);
      }
}

static gboolean
store (const PonderTableRecipe *recipe, gconstpointer table, const char *checksum)
{
  g_autofree char *path = locate (recipe, ".table");
  g_autofree char *draft = locate (recipe, ".draft-XXXXXX");
  g_autofree char *opening = word_opening (recipe);
  g_autofree char *header =
      g_strdup_printf ("%s%-*s\n", opening, (int) (HEADER_SIZE - 1 - strlen (opening)), checksum);
  const PonderPiece pieces[] = { { header, HEADER_SIZE }, { table, recipe->size } };

  if (ponder_pieces_write (pieces, G_N_ELEMENTS (pieces),
                           g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, 0666), draft, path))
    return TRUE;

  g_autofree char *warning = g_strdup_printf (
      _ ("Cannot write %s: %s. The table will have to be built again"), path, g_strerror (errno));
  ponder_event_send_string ("warning", warning);
  return FALSE;
}

static GBytes *
build (const PonderTableRecipe *recipe, PonderMonitor *monitor)
{
  ponder_autofree char *table = ponder_new (monitor, char, recipe->size);
  if (table == NULL || !recipe->build (table, monitor, recipe->data))
    return NULL;

  g_autofree char *checksum = sum_up (table, recipe->size, monitor);
  if (checksum == NULL)
    return NULL;

  GBytes *stored = store (recipe, table, checksum) ? load (recipe, checksum, monitor) : NULL;
  if (stored != NULL)
    return stored;

  char *kept = g_steal_pointer (&table);
  return g_bytes_new_with_free_func (kept, recipe->size, ponder_memory_free, kept);
}

GBytes *
ponder_cached_table_get (const PonderTableRecipe *recipe, PonderMonitor *monitor)
{
  if (ponder_cached_table_is_ready (recipe))
    {
      GBytes *table = load (recipe, NULL, monitor);
      if (table != NULL)
        return table;
    }

  g_autofree char *lock_path = locate (recipe, ".lock");
  g_autoptr (PonderBuildLock) lock = ponder_build_lock_take (lock_path, monitor);

  GBytes *table = load (recipe, NULL, monitor);
  if (table != NULL || ponder_monitor_stopped (monitor))
    return table;
  if (lock != NULL)
    remove_drafts (recipe);
  return build (recipe, monitor);
}

gboolean
ponder_cached_table_is_ready (const PonderTableRecipe *recipe)
{
  g_autoptr (Mapping) mapping = map_file (recipe);

  return mapping != NULL && ponder_verified_recall (&mapping->status, mapping->checksum);
}
