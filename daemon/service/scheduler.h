/* The jobs that are in memory, and what starts, pauses and ends them.
 *
 * A job with history is here until its last record is on disk, and its end is told only then. A job
 * without belongs to a client, and is here until that client goes, or has ended several more. */
#pragma once

#include "common/protocol/process.h"
#include "daemon/service/lane.h"
#include "daemon/service/store.h"

typedef struct _PonderScheduler PonderScheduler;

typedef struct
{
  gint64 id;
  JsonObject *record;
  char *folder;
  char *result;   /* JSON, once it has ended */
  char *progress; /* the parameters of its latest `job.progress`, or NULL */
  gboolean has_history;
  gpointer owner; /* of a job without history, until it goes */

  /*< private >*/
  PonderScheduler *scheduler;
  PonderProcess *process;
  guint cores;          /* that it takes from the background's share while it runs */
  gint64 running_since; /* 0 while its clock stands */
  gboolean is_ending;
} PonderEntry;

typedef struct
{
  void (*changed) (PonderEntry *entry, gpointer data);
  void (*progressed) (PonderEntry *entry, gpointer data);
} PonderSchedulerHandlers;

/* All writes go through `lane`. */
PonderScheduler *ponder_scheduler_new (PonderStore *store, PonderLane *lane,
                                       const PonderSchedulerHandlers *handlers, gpointer data);
void ponder_scheduler_free (PonderScheduler *self);

/* Takes over the record of a job that is stored already. One that says that it is running starts at
 * once, and a queued one in its turn. `owner` is the client that asked for it, or NULL. */
PonderEntry *ponder_scheduler_add (PonderScheduler *self, JsonObject *record, gpointer owner);

/* NULL for a job that is not in memory. */
PonderEntry *ponder_scheduler_find (PonderScheduler *self, gint64 id);

/* Ends and removes the jobs of an owner that has gone. */
void ponder_scheduler_disown (PonderScheduler *self, gpointer owner);
gboolean ponder_scheduler_is_working_for (PonderScheduler *self, gpointer owner);

/* Interrupts what runs, and starts no more. Queued jobs stay queued. */
void ponder_scheduler_stop (PonderScheduler *self);
gboolean ponder_scheduler_has_workers (PonderScheduler *self);

/* Each of these does nothing where it makes no sense. */
void ponder_entry_pause (PonderEntry *self);
void ponder_entry_resume (PonderEntry *self);
void ponder_entry_cancel (PonderEntry *self);

/* Frees an ended job, and removes its folder. */
void ponder_entry_discard (PonderEntry *self);

gboolean ponder_entry_is_live (PonderEntry *self);

/* The record as clients get it. */
char *ponder_entry_print (PonderEntry *self, gboolean with_result);
