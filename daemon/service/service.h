/* The daemon: one main loop that accepts clients, and tells them what becomes of jobs. */
#pragma once

#include "daemon/service/connection.h"
#include "daemon/service/scheduler.h"
#include "daemon/service/series-reader.h"

typedef struct
{
  char *socket_path;
  PonderStore *store;
  PonderScheduler *scheduler;

  /* Two lanes, so that reading a long trace holds up no submission. */
  PonderLane *writing, *reading;
  PonderSeriesReader *series; /* of the reading lane */

  /*< private >*/
  GPtrArray *connections;
  int listener;
  guint accepting;
  gboolean is_stopping;
} PonderService;

/* Serves until it is stopped, and gives the exit status. With `in_background` it first leaves its
 * parent, and lets go of standard error once it listens. */
int ponder_service_main (gboolean in_background);

/* Stops listening, interrupts the jobs, and ends when their records are stored. */
void ponder_service_stop (PonderService *self);

/* Tells those who follow the list of jobs. */
void ponder_service_tell_removed (PonderService *self, gint64 id);
