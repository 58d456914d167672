/* Stands between a solver and the job's charts, where the solver does only a part of the work and
 * counts from 0. */
#pragma once

#include "daemon/algorithms/monitor.h"

typedef struct
{
  PonderMonitor *monitor;
  void (*reported) (PonderMonitor *monitor, gboolean is_sample, gpointer data);
  gpointer data;
  double expanded, length;
} PonderCubeRelay;

/* Until the end, the metrics `expanded` and `length` are reported as that much more than is set. */
void ponder_cube_relay_begin (PonderCubeRelay *self, PonderMonitor *monitor, guint64 expanded,
                              guint length);

/* Leaves `expanded` at the whole count, given the part's. */
void ponder_cube_relay_end (PonderCubeRelay *self, guint64 expanded);
