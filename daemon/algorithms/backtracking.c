#include "daemon/algorithms/backtracking.h"

#include "daemon/algorithms/memory.h"

typedef struct
{
  PonderBacktracking *state;
  PonderCsp *csp;

  /* Kept only for the degree heuristic. */
  guint8 *n_open;   /* the open variables of each constraint */
  guint32 *degrees; /* of each open variable: its constraints that have another */
} Search;

static void
tell (Search *self, PonderCspEvent event, PonderCspStep step, gsize pruned_from)
{
  const PonderDomains *domains = &self->csp->domains;

  if (self->state->observe == NULL)
    return;
  step.event = event;
  step.pruned = domains->trail + pruned_from;
  step.n_pruned = domains->trail_length - pruned_from;
  step.emptied = domains->emptied;
  self->state->observe (self->state, &step);
}

static gboolean
report (Search *self)
{
  if (self->state->measure != NULL)
    self->state->measure (self->state, self->csp->monitor);
  return ponder_monitor_report (self->csp->monitor, NAN);
}

static void
count_degrees (Search *self)
{
  const PonderCsp *csp = self->csp;

  for (guint32 i = 0; i < csp->n_constraints; i++)
    {
      const PonderConstraint *constraint = &csp->constraints[i];
      for (guint k = 0; k < constraint->relation->arity; k++)
        self->n_open[i] += csp->values[constraint->scope[k]] == PONDER_NO_VALUE;
      for (guint k = 0; k < constraint->relation->arity; k++)
        self->degrees[constraint->scope[k]] += self->n_open[i] > 1;
    }
}

/* `change` is -1 as `variable` is about to get values, and 1 once it has run out of them. */
static void
update_degrees (Search *self, guint32 variable, int change)
{
  const PonderCsp *csp = self->csp;

  for (guint32 i = csp->first_touching[variable];
       self->degrees != NULL && i < csp->first_touching[variable + 1]; i++)
    {
      const PonderConstraint *constraint = &csp->constraints[csp->touching[i]];
      guint8 *n_open = &self->n_open[csp->touching[i]];
      gboolean leaves_one = *n_open == (change < 0 ? 2 : 1);

      *n_open = (guint8) (*n_open + change);
      for (guint k = 0; leaves_one && k < constraint->relation->arity; k++)
        self->degrees[constraint->scope[k]] += (guint32) change;
    }
}

/* Without inference no domain shrinks, so the values that remain are those that break nothing. */
static guint32
count_remaining (const Search *self, guint32 variable)
{
  const PonderDomains *domains = &self->csp->domains;
  guint32 count = 0;

  if (self->state->inference != PONDER_INFERENCE_NONE)
    return domains->sizes[variable];
  for (guint32 value = ponder_domains_next (domains, variable, 0); value != PONDER_NO_VALUE;
       value = ponder_domains_next (domains, variable, value + 1))
    count += ponder_csp_find_broken (self->csp, variable, value) == NULL;
  return count;
}

static PonderCspChoice
choose_variable (const Search *self)
{
  PonderCspChoice best = { .variable = PONDER_NO_VARIABLE, .remaining = G_MAXUINT32 };

  for (guint32 variable = 0; variable < self->csp->domains.n_variables; variable++)
    {
      if (self->csp->values[variable] != PONDER_NO_VALUE)
        continue;
      if (self->state->order == PONDER_ORDER_STATIC)
        return (PonderCspChoice){ variable, self->csp->domains.sizes[variable], 0, 1, 1 };

      guint32 remaining = count_remaining (self, variable);
      guint32 degree = self->degrees != NULL ? self->degrees[variable] : 0;
      if (remaining < best.remaining)
        best = (PonderCspChoice){ variable, remaining, degree, 1, 1 };
      else if (remaining == best.remaining && degree > best.degree)
        best = (PonderCspChoice){ variable, remaining, degree, best.n_tied + 1, 1 };
      else if (remaining == best.remaining)
        {
          best.n_tied++;
          best.n_still_tied += degree == best.degree;
        }
    }
  return best;
}

static gboolean
infer (Search *self, guint32 variable)
{
  if (self->state->inference == PONDER_INFERENCE_FORWARD_CHECKING)
    return ponder_csp_check_forward (self->csp, variable);
  return self->state->inference == PONDER_INFERENCE_NONE
         || ponder_csp_make_consistent (self->csp, variable);
}

static PonderOutcome extend (Search *self);

static PonderOutcome
try_value (Search *self, PonderCspStep step)
{
  PonderCsp *csp = self->csp;
  guint32 variable = step.choice.variable;
  gsize before = csp->domains.trail_length;

  if (self->state->inference == PONDER_INFERENCE_NONE
      && (step.broken = ponder_csp_find_broken (csp, variable, step.value)) != NULL)
    {
      tell (self, PONDER_CSP_REJECT, step, before);
      return PONDER_IMPOSSIBLE;
    }

  ponder_csp_assign (csp, variable, step.value);
  self->state->assignments++;
  self->state->depth++;

  gsize assigned = csp->domains.trail_length;
  gboolean is_alive = infer (self, variable);
  tell (self, PONDER_CSP_ASSIGN, step, assigned);

  PonderOutcome outcome = is_alive ? extend (self) : PONDER_IMPOSSIBLE;
  if (outcome != PONDER_IMPOSSIBLE)
    return outcome;

  ponder_domains_restore (&csp->domains, before);
  csp->values[variable] = PONDER_NO_VALUE;
  self->state->backtracks++;
  self->state->depth--;
  tell (self, PONDER_CSP_BACKTRACK, step, before);
  return PONDER_IMPOSSIBLE;
}

static PonderOutcome
extend (Search *self)
{
  const PonderDomains *domains = &self->csp->domains;

  /* Inference that was cut short may have let a bad value through. */
  if ((ponder_monitor_due (self->csp->monitor) && !report (self))
      || ponder_monitor_stopped (self->csp->monitor))
    return PONDER_STOPPED;

  PonderCspStep step = { .choice = choose_variable (self), .is_first_value = TRUE };
  guint32 variable = step.choice.variable;
  if (variable == PONDER_NO_VARIABLE)
    {
      self->state->solutions++;
      tell (self, PONDER_CSP_SOLUTION, step, domains->trail_length);
      return self->state->solutions >= self->state->limit ? PONDER_SOLVED : PONDER_IMPOSSIBLE;
    }

  update_degrees (self, variable, -1);
  for (step.value = ponder_domains_next (domains, variable, 0); step.value != PONDER_NO_VALUE;
       step.value = ponder_domains_next (domains, variable, step.value + 1))
    {
      PonderOutcome outcome = try_value (self, step);
      if (outcome != PONDER_IMPOSSIBLE)
        return outcome;
      step.is_first_value = FALSE;
    }
  update_degrees (self, variable, 1);
  return PONDER_IMPOSSIBLE;
}

static gboolean
infer_from_givens (Search *self)
{
  PonderCsp *csp = self->csp;

  for (guint32 variable = 0; variable < csp->domains.n_variables; variable++)
    if (csp->domains.sizes[variable] == 0)
      return FALSE;
  if (self->state->inference == PONDER_INFERENCE_ARC_CONSISTENCY)
    return ponder_csp_make_consistent (csp, PONDER_NO_VARIABLE);

  for (guint32 variable = 0; variable < csp->domains.n_variables; variable++)
    if (csp->values[variable] != PONDER_NO_VALUE
        && (ponder_csp_find_broken (csp, variable, csp->values[variable]) != NULL
            || !infer (self, variable)))
      return FALSE;
  return TRUE;
}

PonderOutcome
ponder_backtrack (PonderBacktracking *self, PonderCsp *csp)
{
  ponder_autofree guint8 *n_open = ponder_new (csp->monitor, guint8, csp->n_constraints);
  ponder_autofree guint32 *degrees = ponder_new (csp->monitor, guint32, csp->domains.n_variables);
  Search search = { self, csp, n_open, self->order == PONDER_ORDER_MRV_DEGREE ? degrees : NULL };
  gsize before = csp->domains.trail_length;

  if (n_open == NULL || degrees == NULL)
    return PONDER_STOPPED;
  if (search.degrees != NULL)
    count_degrees (&search);

  gboolean is_alive = infer_from_givens (&search);
  tell (&search, PONDER_CSP_START, (PonderCspStep){ .choice.variable = PONDER_NO_VARIABLE },
        before);

  PonderOutcome outcome = is_alive ? extend (&search) : PONDER_IMPOSSIBLE;
  report (&search);
  return outcome;
}
