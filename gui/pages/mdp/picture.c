#include "gui/pages/mdp/picture.h"

#include <math.h>

#include "common/base/numbers.h"
#include "common/problems/mdp/file.h"

#define NOTE_WIDTH 3.3
#define NOTE_DIGITS 4

void
ponder_mdp_scene_init (PonderMdpScene *self, const PonderMdp *mdp)
{
  *self = (PonderMdpScene){ mdp, g_new (double, mdp->n_states), g_new (double, mdp->n_actions),
                            g_new (guint32, mdp->n_states) };
}

void
ponder_mdp_scene_clear (PonderMdpScene *self)
{
  g_clear_pointer (&self->values, g_free);
  g_clear_pointer (&self->q, g_free);
  g_clear_pointer (&self->policy, g_free);
}

void
ponder_mdp_scene_from_result (PonderMdpScene *self, JsonObject *result)
{
  const PonderMdp *mdp = self->mdp;

  self->marked = ponder_name_table_find (mdp->states, ponder_json_string (result, "state", ""));
  self->is_endless = TRUE;
  for (guint32 state = 0; state < mdp->n_states; state++)
    {
      const char *name = ponder_name_table_get (mdp->states, state);
      const char *chosen = ponder_json_string (ponder_json_object (result, "policy"), name, "");
      JsonObject *q = ponder_json_object (ponder_json_object (result, "q"), name);

      self->values[state] = ponder_json_number (ponder_json_object (result, "values"), name, NAN);
      self->policy[state] = PONDER_MDP_NO_ACTION;
      for (guint32 i = mdp->first_action[state]; i < mdp->first_action[state + 1]; i++)
        {
          self->q[i] = ponder_json_number (q, ponder_mdp_action_name (mdp, i), NAN);
          if (g_str_equal (chosen, ponder_mdp_action_name (mdp, i)))
            self->policy[state] = i;
        }
    }
}

void
ponder_mdp_scene_from_step (PonderMdpScene *self, PonderStep step)
{
  const PonderMdp *mdp = self->mdp;
  guint n_values, n_q, n_chosen;
  const double *values = ponder_step_numbers (step, "values", &n_values);
  const double *q = ponder_step_numbers (step, "q", &n_q);
  const double *chosen = ponder_step_numbers (step, "policy", &n_chosen);

  self->marked = ponder_step_number (step, "residual") > 0
                     ? ponder_name_table_find (mdp->states, ponder_step_string (step, "state"))
                     : PONDER_NO_NAME;
  self->is_endless = FALSE;
  for (guint32 state = 0; state < mdp->n_states; state++)
    {
      self->values[state] = state < n_values ? values[state] : NAN;
      self->policy[state] = state < n_chosen && chosen[state] >= 0
                                ? mdp->first_action[state] + (guint32) chosen[state]
                                : PONDER_MDP_NO_ACTION;
    }
  for (guint32 action = 0; action < mdp->n_actions; action++)
    self->q[action] = action < n_q ? q[action] : NAN;
}

/* Such as "0.5: +2". A chance of 1 and a reward of 0 go without saying. */
static char *
label_outcome (const PonderMdpOutcome *outcome)
{
  GString *label =
      g_string_new (outcome->chance != 1 ? ponder_number_rounded (outcome->chance, 3).text : NULL);

  if (outcome->reward != 0)
    g_string_append_printf (label, "%s%s%s", label->len > 0 ? ": " : "",
                            outcome->reward > 0 ? "+" : "−",
                            ponder_number_rounded (fabs (outcome->reward), 6).text);
  return g_string_free (label, label->len == 0);
}

/* The edge into an action has its number, and those of the outcomes follow. */
PonderDiagram *
ponder_mdp_diagram_new (const PonderMdp *mdp)
{
  PonderDiagram *diagram =
      ponder_diagram_new (mdp->n_states + mdp->n_actions, mdp->n_actions + mdp->n_outcomes);

  if (diagram->is_too_large)
    return diagram;
  for (guint32 state = 0; state < mdp->n_states; state++)
    ponder_diagram_add_node (diagram, NULL, ponder_name_table_get (mdp->states, state))->is_goal =
        ponder_mdp_is_terminal (mdp, state);
  for (guint32 action = 0; action < mdp->n_actions; action++)
    {
      guint32 state = mdp->actions[action].state;

      ponder_diagram_add_node (diagram, diagram->nodes[state].name,
                               ponder_mdp_action_name (mdp, action));
      ponder_diagram_add_edge (diagram,
                               (PonderDiagramEdge){ state, mdp->n_states + action, TRUE, -1 });
    }
  for (guint32 i = 0; i < mdp->n_outcomes; i++)
    {
      const PonderMdpOutcome *outcome = &mdp->outcomes[i];
      g_autofree char *label = label_outcome (outcome);

      ponder_diagram_add_edge (diagram,
                               (PonderDiagramEdge){ mdp->n_states + outcome->action, outcome->next,
                                                    TRUE, outcome->line, label });
    }
  for (guint32 i = 0; i < diagram->n_nodes; i++)
    diagram->nodes[i].note_width = NOTE_WIDTH;
  return diagram;
}

static void
set_note (PonderDiagramNode *node, const char *symbol, double value)
{
  if (!isnan (value))
    g_snprintf (node->note, sizeof node->note, "%s %s", symbol,
                ponder_number_rounded (value, NOTE_DIGITS).text);
}

static void
paint_action (PonderDiagram *diagram, const PonderMdpScene *scene, guint32 index)
{
  const PonderMdp *mdp = scene->mdp;
  const PonderMdpAction *action = &mdp->actions[index];
  PonderDiagramNode *node = &diagram->nodes[mdp->n_states + index];

  set_note (node, "Q", scene->q[index]);
  if (!ponder_mdp_adds_up (action))
    {
      node->tone = PONDER_TONE_BAD;
      set_note (node, "ΣP", action->total);
    }
  if (scene->policy[action->state] != index)
    return;
  node->tone = diagram->edges[index].tone = PONDER_TONE_GOOD;
  for (guint32 i = action->first; i < action->end; i++)
    diagram->edges[mdp->n_actions + i].tone = PONDER_TONE_DONE;
}

void
ponder_mdp_paint (PonderDiagram *diagram, const PonderMdpScene *scene)
{
  if (diagram->is_too_large)
    return;
  ponder_diagram_wipe (diagram);
  for (guint32 state = 0; state < scene->mdp->n_states; state++)
    {
      set_note (&diagram->nodes[state], "V", scene->values[state]);
      diagram->nodes[state].tone =
          isnan (scene->values[state]) ? PONDER_TONE_PLAIN : PONDER_TONE_DONE;
    }
  if (scene->marked != PONDER_NO_NAME)
    diagram->nodes[scene->marked].tone = scene->is_endless ? PONDER_TONE_BAD : PONDER_TONE_CURRENT;
  for (guint32 action = 0; action < scene->mdp->n_actions; action++)
    paint_action (diagram, scene, action);
}
