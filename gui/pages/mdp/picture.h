/* A decision process as a diagram: a node for each state, and after them one for each action. */
#pragma once

#include "common/base/mdp.h"
#include "common/protocol/trace.h"
#include "gui/draw/diagram.h"

/* What is known of a process, with NAN and PONDER_MDP_NO_ACTION for the rest. It starts as zeros.
 */
typedef struct
{
  const PonderMdp *mdp;
  double *values, *q;
  guint32 *policy;
  guint32 marked; /* the state that changed most, or whose value is not finite; or PONDER_NO_NAME */
  gboolean is_endless;
} PonderMdpScene;

void ponder_mdp_scene_init (PonderMdpScene *self, const PonderMdp *mdp);
void ponder_mdp_scene_clear (PonderMdpScene *self);

/* `result` may be NULL. */
void ponder_mdp_scene_from_result (PonderMdpScene *self, JsonObject *result);
void ponder_mdp_scene_from_step (PonderMdpScene *self, PonderStep step);

PonderDiagram *ponder_mdp_diagram_new (const PonderMdp *mdp);
void ponder_mdp_paint (PonderDiagram *diagram, const PonderMdpScene *scene);
