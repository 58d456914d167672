#include "gui/pages/csp/picture.h"

#include "common/protocol/backtracking.h"

#define NONE PONDER_DIAGRAM_NONE
#define MOST_CHIPS 9
#define MOST_SPELT 12
#define NOTE_WIDTH 4

void
ponder_csp_scene_init (PonderCspScene *self, const PonderCspProblem *problem)
{
  guint32 n_variables = problem->domains->len;

  *self = (PonderCspScene){ problem, g_new0 (guint32, n_variables + 1) };
  for (guint32 i = 0; i < n_variables; i++)
    self->first[i + 1] = self->first[i] + ponder_csp_problem_domain (problem, i)->size;
  self->states = g_new0 (guint8, self->first[n_variables]);
}

void
ponder_csp_scene_clear (PonderCspScene *self)
{
  g_clear_pointer (&self->first, g_free);
  g_clear_pointer (&self->states, g_free);
  g_clear_pointer (&self->bases, g_free);
}

static void
add_variable (PonderDiagram *diagram, const PonderCspProblem *problem, guint32 variable)
{
  const PonderCspDomain *domain = ponder_csp_problem_domain (problem, variable);
  PonderDiagramNode *node =
      ponder_diagram_add_node (diagram, NULL, ponder_name_table_get (problem->variables, variable));
  PonderDigits room;

  node->line = domain->line;
  node->n_chips = domain->size <= MOST_CHIPS ? domain->size : 0;
  node->note_width = node->n_chips == 0 ? NOTE_WIDTH : 0;
  node->chips = g_new0 (PonderChip, node->n_chips);
  for (guint i = 0; i < node->n_chips; i++)
    node->chips[i].text =
        ponder_diagram_keep (diagram, ponder_csp_problem_spell (problem, domain->values[i], &room));
}

static void
add_rule (PonderDiagram *diagram, const PonderCspProblem *problem, const PonderCspRule *rule)
{
  static const char *const signs[] = { "=", "≠", "<", "≤", ">", "≥" };
  PonderDigits room;
  g_autofree char *label =
      rule->test == PONDER_CSP_ALLOWED
          ? g_strdup_printf (ngettext ("%u pair", "%u pairs", rule->n_pairs), rule->n_pairs)
      : rule->right == PONDER_NO_NAME ? g_strjoin (
            " ", signs[rule->test], ponder_csp_problem_spell (problem, rule->constant, &room), NULL)
                                      : g_strdup (signs[rule->test]);
  gboolean is_unary = ponder_csp_rule_is_unary (rule);

  ponder_diagram_add_edge (
      diagram, (PonderDiagramEdge){ rule->left, is_unary ? rule->left : rule->right,
                                    !is_unary && rule->test > PONDER_CSP_UNEQUAL, rule->line, label,
                                    !is_unary && rule->test != PONDER_CSP_ALLOWED });
}

PonderDiagram *
ponder_csp_diagram_new (const PonderCspProblem *problem)
{
  PonderDiagram *diagram = ponder_diagram_new (problem->domains->len, problem->rules->len);

  for (guint32 i = 0; !diagram->is_too_large && i < problem->domains->len; i++)
    add_variable (diagram, problem, i);
  for (guint i = 0; !diagram->is_too_large && i < problem->rules->len; i++)
    add_rule (diagram, problem, ponder_csp_problem_rule (problem, i));
  return diagram;
}

static gboolean
is_left (const PonderCspScene *self, guint32 index)
{
  return self->states[index] == PONDER_CHIP_OPEN || self->states[index] == PONDER_CHIP_CHOSEN;
}

char *
ponder_csp_scene_spell (const PonderCspScene *self, guint32 variable)
{
  const PonderCspDomain *domain = ponder_csp_problem_domain (self->problem, variable);
  GString *text = g_string_new (NULL);
  PonderDigits room;

  for (guint32 place = 0, count = 0; place < domain->size && count <= MOST_SPELT; place++)
    if (is_left (self, self->first[variable] + place))
      {
        g_string_append (text, count > 0 ? " " : "");
        g_string_append (text, count++ < MOST_SPELT ? ponder_csp_problem_spell (
                                   self->problem, domain->values[place], &room)
                                                    : "…");
      }
  return g_string_free (g_string_append (text, text->len == 0 ? "∅" : ""), FALSE);
}

static void
paint_variable (const PonderCspScene *self, PonderDiagramNode *node, guint32 variable)
{
  guint32 first = self->first[variable], size = self->first[variable + 1] - first, n_left = 0;

  for (guint32 place = 0; place < size; place++)
    {
      n_left += is_left (self, first + place) ? 1 : 0;
      if (self->states[first + place] == PONDER_CHIP_CHOSEN)
        node->tone = PONDER_TONE_DONE;
      if (place < node->n_chips)
        node->chips[place].state = self->states[first + place];
    }
  if (n_left == 0)
    node->tone = PONDER_TONE_BAD;

  g_autofree char *value = n_left == 1 ? ponder_csp_scene_spell (self, variable) : NULL;
  g_autofree char *note =
      value != NULL ? g_utf8_substring (value, 0, MIN (12, g_utf8_strlen (value, -1)))
                    : g_strdup_printf (ngettext ("%u value", "%u values", n_left), n_left);
  g_strlcpy (node->note, note, sizeof node->note);
}

static void
paint (const PonderCspScene *self, PonderDiagram *diagram)
{
  ponder_diagram_wipe (diagram);
  for (guint32 variable = 0; variable < diagram->n_nodes; variable++)
    paint_variable (self, &diagram->nodes[variable], variable);
}

static void
strike_all (PonderCspScene *self, guint32 variable)
{
  memset (self->states + self->first[variable], PONDER_CHIP_STRUCK,
          self->first[variable + 1] - self->first[variable]);
}

static void
set_state (PonderCspScene *self, double variable, double place, PonderChipState state)
{
  if (variable >= 0 && variable < self->problem->domains->len && place >= 0
      && place < ponder_csp_problem_domain (self->problem, (guint32) variable)->size)
    self->states[self->first[(guint32) variable] + (guint32) place] = (guint8) state;
}

static void
keep_value (PonderCspScene *self, guint32 variable, JsonNode *node, PonderChipState state)
{
  const char *word = ponder_node_string (node);
  double number = 0;

  ponder_node_number (node, &number);
  set_state (self, variable,
             ponder_csp_domain_find (ponder_csp_problem_domain (self->problem, variable),
                                     word != NULL
                                         ? PONDER_CSP_FIRST_WORD
                                               + ponder_name_table_find (self->problem->words, word)
                                         : (PonderCspValue) number),
             state);
}

void
ponder_csp_scene_show_run (PonderCspScene *self, PonderDiagram *diagram, JsonObject *result)
{
  guint32 n_variables = self->problem->domains->len;

  g_clear_pointer (&self->bases, g_free);
  memset (self->states, PONDER_CHIP_OPEN, self->first[n_variables]);
  for (guint32 variable = 0; result != NULL && variable < n_variables; variable++)
    {
      const char *name = ponder_name_table_get (self->problem->variables, variable);
      JsonNode *value = ponder_json_member (ponder_json_object (result, "assignment"), name);
      JsonArray *values = ponder_json_array (ponder_json_object (result, "domains"), name);

      if (value != NULL || values != NULL)
        strike_all (self, variable);
      if (value != NULL)
        keep_value (self, variable, value, PONDER_CHIP_CHOSEN);
      for (guint i = 0; i < ponder_json_length (values); i++)
        keep_value (self, variable, json_array_get_element (values, i), PONDER_CHIP_OPEN);
    }
  paint (self, diagram);
}

static guint32
find_variable (const PonderCspScene *self, PonderStep step)
{
  return ponder_name_table_find (self->problem->variables, ponder_step_string (step, "variable"));
}

static void
apply (PonderCspScene *self, PonderStep step, gboolean is_latest)
{
  guint32 variable = find_variable (self, step);
  guint count;
  const double *pruned = ponder_step_numbers (step, "pruned", &count);

  for (guint i = 0; i + 1 < count; i += 2)
    set_state (self, pruned[i], pruned[i + 1],
               is_latest ? PONDER_CHIP_JUST_STRUCK : PONDER_CHIP_STRUCK);
  if (variable == PONDER_NO_NAME)
    return;
  if (ponder_step_is (step, "assign"))
    strike_all (self, variable);
  set_state (self, variable, ponder_step_number (step, "place"),
             ponder_step_is (step, "assign") ? PONDER_CHIP_CHOSEN : PONDER_CHIP_JUST_STRUCK);
}

/* The variable in hand, the rule in hand, and the rules by which an assignment has pruned. */
static void
paint_focus (const PonderCspScene *self, PonderDiagram *diagram, PonderStep step)
{
  guint32 variable = find_variable (self, step);
  double rule = ponder_step_number (step, "rule");
  guint count;
  const double *pruned = ponder_step_numbers (step, "pruned", &count);

  if (rule >= 0 && rule < diagram->n_edges)
    diagram->edges[(guint32) rule].tone =
        ponder_step_is (step, "reject") ? PONDER_TONE_BAD : PONDER_TONE_CURRENT;
  if (variable >= diagram->n_nodes)
    return;
  diagram->nodes[variable].tone = MAX (diagram->nodes[variable].tone, PONDER_TONE_CURRENT);
  for (guint i = 0; i < count; i += 2)
    for (guint32 edge = ponder_diagram_find_edge (diagram, variable, (guint32) pruned[i]);
         edge != NONE; edge = diagram->edges[edge].next_parallel)
      diagram->edges[edge].tone = PONDER_TONE_CURRENT;
}

void
ponder_csp_scene_show_step (PonderCspScene *self, PonderDiagram *diagram, PonderStep step)
{
  gboolean is_revision = ponder_step_is (step, "revise");

  if (self->bases == NULL)
    self->bases = ponder_backtracking_find_bases (step.trace);
  memset (self->states, PONDER_CHIP_OPEN, self->first[self->problem->domains->len]);

  /* No value is touched twice, but for striking, so the order does not matter. */
  for (guint index = step.index; index > 0;)
    {
      index = is_revision ? index - 1 : self->bases[index];
      apply (self, ponder_trace_step (step.trace, index), FALSE);
    }
  apply (self, step, TRUE);
  paint (self, diagram);
  paint_focus (self, diagram, step);
}
