/* How near the sweeps of value iteration have come to their limit, and so when they may stop. */
#pragma once

#include <glib.h>

/* Set the first group, and leave the rest as zeros. */
typedef struct
{
  double discount, tolerance;

  /* Only with no discount. `step` is the least that a policy which never ends gains or loses with a
   * move, or 0. `largest` gives the size of the largest value, and is seldom called. */
  double step;
  double (*largest) (gconstpointer data);
  gconstpointer data;

  gint64 sweeps;
  double error; /* a bound, or with no discount an estimate */

  /*< private >*/
  double first_error, window_residual;
  gint64 window_start;
} PonderConvergence;

/* Takes note of a sweep whose largest change was `residual`. */
void ponder_convergence_add (PonderConvergence *self, double residual);

gboolean ponder_convergence_is_reached (const PonderConvergence *self);

/* What is proved of the distance from the limit, or NAN. */
double ponder_convergence_bound (const PonderConvergence *self);

/* The share of the way gone, or NAN. */
double ponder_convergence_fraction (const PonderConvergence *self);
