/* Where episodes can end, and where they need not: what a discount of 1 turns on.
 *
 * The caller marks some actions in `is_allowed`, and then asks about the policies made of those. */
#pragma once

#include "common/base/mdp.h"
#include "daemon/algorithms/monitor.h"

/* It starts as zeros. */
typedef struct
{
  const PonderMdp *mdp;
  guint8 *is_allowed; /* by action */
  guint8 *can_end;    /* by state */

  /*< private >*/
  guint32 *first_arrival, *arrivals; /* the outcomes that lead to each state */
  guint32 *queue, *n_allowed;
  double *chances;
} PonderMdpEndings;

/* FALSE where memory has run out. */
gboolean ponder_mdp_endings_init (PonderMdpEndings *self, const PonderMdp *mdp,
                                  PonderMonitor *monitor);
void ponder_mdp_endings_clear (PonderMdpEndings *self);

/* Leaves allowed only the actions with which an agent can go on for ever. Whether there are any. */
gboolean ponder_mdp_endings_keep_endless (PonderMdpEndings *self);

/* Marks in `can_end` the terminals, and no other state. */
void ponder_mdp_endings_reset (PonderMdpEndings *self);

/* Marks the states from which allowed actions can lead to one that is marked, nearest first. Each
 * gets in `policy` the action that is surest to bring it nearer. */
void ponder_mdp_endings_spread (PonderMdpEndings *self, guint32 *policy);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderMdpEndings, ponder_mdp_endings_clear)
