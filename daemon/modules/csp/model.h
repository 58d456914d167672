/* A problem from a file, in the generic engine's terms. A value is its place in its domain. */
#pragma once

#include "common/problems/csp/problem.h"
#include "daemon/algorithms/csp.h"

typedef struct _PonderCspArc PonderCspArc;

/* It starts as zeros. */
typedef struct
{
  const PonderCspProblem *problem;
  PonderCsp *csp;
  PonderCspArc *arcs;
} PonderCspModel;

/* The rules on one variable are applied at once, and so are on the trail. FALSE if the monitor has
 * stopped. */
gboolean ponder_csp_model_init (PonderCspModel *self, const PonderCspProblem *problem,
                                PonderMonitor *monitor);
void ponder_csp_model_clear (PonderCspModel *self);

const PonderCspRule *ponder_csp_model_rule (const PonderConstraint *constraint);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderCspModel, ponder_csp_model_clear)
