/* Tables that are costly to build, kept in $XDG_CACHE_HOME/ponder/NAME.table and mapped.
 *
 * The file, of format 1, is a line of 256 bytes and then the table. The line reads
 * `ponder-table FORMAT NAME VERSION SIZE BYTE-ORDER MD5`, and is filled out with spaces. A file
 * that differs in any of these is built again, and replaced by a rename. */
#pragma once

#include "daemon/algorithms/monitor.h"

typedef struct
{
  const char *name; /* of the file, such as "cube-two-phase": at most 100 plain characters */
  guint version;    /* raise it whenever `build` comes to write other bytes */
  gsize size;

  /* Fills `bytes`, which start as zeros, with no pointers, and reports its progress. FALSE only if
   * the monitor stopped. */
  gboolean (*build) (gpointer bytes, PonderMonitor *monitor, gconstpointer data);
  gconstpointer data;
} PonderTableRecipe;

/* The table, read-only and aligned to a cache line, or NULL if the monitor stopped. Call it from
 * the thread that reports, and drop the table before the monitor goes.
 *
 * One job builds a missing table while others wait and show its progress, unless it is paused:
 * then they build it too. Where the cache cannot be written, the table stays in the job's memory,
 * with a warning. */
GBytes *ponder_cached_table_get (const PonderTableRecipe *recipe, PonderMonitor *monitor);

/* Whether the table is there and known to be sound, so that getting it would take no time. */
gboolean ponder_cached_table_is_ready (const PonderTableRecipe *recipe);
