/* The textbook's backtracking search. */
#pragma once

#include "daemon/algorithms/chooser.h"

typedef enum
{
  PONDER_CSP_START,     /* inference from the values that were given */
  PONDER_CSP_ASSIGN,    /* a value, and inference from it */
  PONDER_CSP_REJECT,    /* a value that breaks a constraint: only without inference */
  PONDER_CSP_BACKTRACK, /* an assignment is taken back */
  PONDER_CSP_SOLUTION,
} PonderCspEvent;

typedef struct
{
  PonderCspEvent event;
  PonderCspChoice choice; /* its variable is PONDER_NO_VARIABLE at the start and at a solution */
  guint32 value;
  gboolean is_first_value; /* of those tried since the variable was chosen */
  guint32 ruled_out;       /* by this value, where values are ranked */
  const PonderRemoval *pruned;
  gsize n_pruned;
  guint32 emptied;                /* the variable that inference left no value, if any */
  const PonderConstraint *broken; /* by a rejected value */
} PonderCspStep;

typedef struct _PonderBacktracking PonderBacktracking;

/* Set the first group of members, and leave the rest zeros. */
struct _PonderBacktracking
{
  PonderInference inference;
  PonderVariableOrder order;
  guint64 limit; /* the search ends at this many solutions */

  /* Told of each step. May be NULL. */
  void (*observe) (const PonderBacktracking *self, const PonderCspStep *step);

  /* Sets the metrics, as each report is due. May be NULL. */
  void (*measure) (const PonderBacktracking *self, PonderMonitor *monitor);
  gpointer data;
  gboolean ranks_values; /* tries the least constraining value first, and not the lowest */

  guint64 solutions;
  guint64 assignments; /* neither given values nor rejected ones count */
  guint64 backtracks;  /* assignments taken back */
  guint32 depth;       /* assignments that stand */
};

/* Searches an indexed problem, whose variables with values are givens. PONDER_SOLVED means that it
 * reached the limit, and the problem's values are then the last solution. PONDER_IMPOSSIBLE means
 * that there are no more solutions than it counted. */
PonderOutcome ponder_backtrack (PonderBacktracking *self, PonderCsp *csp);
