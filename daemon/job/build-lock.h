/* Lets one job build what several need, while the others wait and show its progress. */
#pragma once

#include "daemon/algorithms/monitor.h"

typedef struct _PonderBuildLock PonderBuildLock;

/* Waits for the lock, which is the file `path`. Until it is freed, what the monitor reports is
 * passed on to those who wait. NULL if the monitor stopped, if the file cannot be locked, or if
 * the job that holds it is paused: the caller then does without. */
PonderBuildLock *ponder_build_lock_take (const char *path, PonderMonitor *monitor);
void ponder_build_lock_free (PonderBuildLock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderBuildLock, ponder_build_lock_free)
