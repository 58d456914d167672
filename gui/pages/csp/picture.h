/* A constraint problem as a diagram: a node for each variable, and an edge for each rule. */
#pragma once

#include "common/problems/csp/problem.h"
#include "common/protocol/trace.h"
#include "gui/draw/diagram.h"

/* What is left of the domains. It starts as zeros. */
typedef struct
{
  const PonderCspProblem *problem;
  guint32 *first; /* where each variable's values begin in `states` */
  guint8 *states; /* a PonderChipState for each value */
  guint *bases;   /* of the trace in hand, once needed */
} PonderCspScene;

void ponder_csp_scene_init (PonderCspScene *self, const PonderCspProblem *problem);
void ponder_csp_scene_clear (PonderCspScene *self);

PonderDiagram *ponder_csp_diagram_new (const PonderCspProblem *problem);

/* Both start afresh. A step must be of the run last shown, whose `result` may be NULL. */
void ponder_csp_scene_show_run (PonderCspScene *self, PonderDiagram *diagram, JsonObject *result);
void ponder_csp_scene_show_step (PonderCspScene *self, PonderDiagram *diagram, PonderStep step);

/* The values that a variable has left, or the first few of them. */
char *ponder_csp_scene_spell (const PonderCspScene *self, guint32 variable);
