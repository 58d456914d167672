#include "daemon/algorithms/memory.h"

#include <sys/mman.h>

#define CACHE_LINE 64
#define SMALLEST_MAPPED ((gsize) 2 << 20)

typedef struct
{
  _Alignas(CACHE_LINE) PonderMonitor *monitor;
  gsize bytes; /* with this header */
} Header;

static gboolean
charge (PonderMonitor *monitor, gsize bytes)
{
  if (bytes <= monitor->memory_limit
      && atomic_fetch_add (&monitor->memory_used, bytes) <= monitor->memory_limit - bytes)
    return TRUE;
  if (bytes <= monitor->memory_limit)
    monitor->memory_used -= bytes;
  return FALSE;
}

static void
release (Header *header)
{
  if (header->bytes >= SMALLEST_MAPPED)
    munmap (header, header->bytes);
  else
    g_aligned_free (header);
}

/* Moves `old`, which may be NULL, to a block of `bytes`. */
static Header *
enlarge (Header *old, gsize bytes)
{
  gboolean remaps = old != NULL && old->bytes >= SMALLEST_MAPPED;
  Header *header;

  if (bytes < SMALLEST_MAPPED)
    header = g_aligned_alloc0 (1, bytes, CACHE_LINE);
  else
    {
      header = remaps
                   ? mremap (old, old->bytes, bytes, MREMAP_MAYMOVE)
                   : mmap (NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
      if (header == MAP_FAILED)
        return NULL;
      madvise (header, bytes, MADV_HUGEPAGE);
    }
  if (old != NULL && !remaps)
    {
      memcpy (header, old, old->bytes);
      release (old);
    }
  return header;
}

gpointer
ponder_memory_grow (PonderMonitor *monitor, gpointer block, gsize count, gsize size)
{
  Header *old = block != NULL ? (Header *) block - 1 : NULL;
  gsize had = old != NULL ? old->bytes : 0;
  gsize bytes;

  if (g_size_checked_mul (&bytes, count, size)
      && g_size_checked_add (&bytes, bytes, sizeof (Header)))
    {
      if (bytes <= had)
        return block;
      if (charge (monitor, bytes - had))
        {
          Header *header = enlarge (old, bytes);
          if (header != NULL)
            {
              *header = (Header){ monitor, bytes };
              return header + 1;
            }
          monitor->memory_used -= bytes - had;
        }
    }
  ponder_monitor_stop (monitor, PONDER_STOP_MEMORY);
  return NULL;
}

gpointer
ponder_memory_new (PonderMonitor *monitor, gsize count, gsize size)
{
  return ponder_memory_grow (monitor, NULL, count, size);
}

void
ponder_memory_free (gpointer block)
{
  if (block == NULL)
    return;

  Header *header = (Header *) block - 1;
  header->monitor->memory_used -= header->bytes;
  release (header);
}

gsize
ponder_memory_left (PonderMonitor *monitor)
{
  gsize used = monitor->memory_used;

  return monitor->memory_limit - MIN (used, monitor->memory_limit);
}
