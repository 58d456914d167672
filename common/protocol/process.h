/* One worker, from the outside. Call it from the main thread: a worker dies with the thread that
 * started it. */
#pragma once

#include "common/protocol/record.h"

typedef struct _PonderProcess PonderProcess;

typedef enum
{
  PONDER_PROCESS_JOB,   /* of the daemon: it leads a process group */
  PONDER_PROCESS_CHILD, /* of a worker, whose group it stays in, and so is paused with it */
  PONDER_PROCESS_ALONE, /* of a client, which has no worker's code and must find `ponderd` */
} PonderProcessKind;

typedef struct
{
  PonderState state;
  GError *error;       /* where it failed */
  char *result;        /* JSON, or NULL */
  gboolean was_killed; /* for not stopping when it should have */
  double cpu_seconds;
  gint64 peak_memory_mib;
} PonderEnding;

typedef struct
{
  /* Every event that is not about the worker's end. `json` is the value's text. */
  void (*event) (const char *kind, const char *json, gpointer data);

  /* The last call, after which the process is freed. `result` may be stolen. */
  void (*ended) (PonderEnding *ending, gpointer data);
} PonderProcessHandlers;

PonderProcess *ponder_process_start (PonderProcessKind kind, const char *request,
                                     const PonderProcessHandlers *handlers, gpointer data,
                                     GError **error);

int ponder_process_id (PonderProcess *self);

/* FALSE, with nothing done, for a worker that is on its way out. */
gboolean ponder_process_pause (PonderProcess *self);
void ponder_process_resume (PonderProcess *self);

/* Asks for the best result so far, and kills the worker after 2 s unless it is saving. It ends in
 * `state`, unless it was done first. */
void ponder_process_stop (PonderProcess *self, PonderState state);

/* Ends it at once, as cancelled, unless it was done first. */
void ponder_process_kill (PonderProcess *self);
