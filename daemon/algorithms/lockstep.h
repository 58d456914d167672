/* Threads that share the same items round after round, for rounds too short to start threads for.
 * For one long round, see parallel.h. */
#pragma once

#include <glib.h>

typedef struct _PonderLockstep PonderLockstep;
typedef void (*PonderLockstepFunc) (guint item, gpointer data);

/* `n_threads` counts the caller's, which does all the work if no other can be started. */
PonderLockstep *ponder_lockstep_new (guint n_threads, guint n_items, PonderLockstepFunc work,
                                     gpointer data);
void ponder_lockstep_free (PonderLockstep *self);

/* Does each item once. The work sees all that the caller wrote before, and the reverse after. */
void ponder_lockstep_run (PonderLockstep *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderLockstep, ponder_lockstep_free)
