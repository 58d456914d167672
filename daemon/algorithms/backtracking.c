#include "daemon/algorithms/backtracking.h"

#include "daemon/algorithms/memory.h"

/* A variable that has been chosen. The search keeps its own stack of these, since there may be a
 * million. */
typedef struct
{
  PonderCspStep step;            /* with the value in hand, or PONDER_NO_VALUE before the first */
  gsize before;                  /* the trail's length before that value */
  PonderRankedValue *next, *end; /* the values still to try, where they are ranked */
} Level;

typedef struct
{
  PonderBacktracking *state;
  PonderCsp *csp;
  PonderChooser *chooser;
  Level *levels; /* from 1 up: the first is no variable's */
  Level *top;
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

static gboolean
infer (Search *self, guint32 variable)
{
  if (self->state->inference == PONDER_INFERENCE_FORWARD_CHECKING)
    return ponder_csp_check_forward (self->csp, variable);
  return self->state->inference == PONDER_INFERENCE_NONE
         || ponder_csp_make_consistent (self->csp, variable);
}

/* FALSE where no variable is open. */
static gboolean
push_variable (Search *self)
{
  PonderCspChoice choice = ponder_chooser_choose (self->chooser, self->top->step.choice.variable);
  PonderRankedValue *ranked = self->top->end;

  if (choice.variable == PONDER_NO_VARIABLE)
    return FALSE;
  *++self->top =
      (Level){ { .choice = choice, .value = PONDER_NO_VALUE }, self->csp->domains.trail_length };
  if (self->state->ranks_values)
    {
      ponder_chooser_rank_values (self->chooser, choice.variable, ranked);
      self->top->next = ranked;
      self->top->end = ranked + self->csp->domains.sizes[choice.variable];
    }
  ponder_chooser_update_degrees (self->chooser, choice.variable, -1);
  return TRUE;
}

/* FALSE where the variable has no more. */
static gboolean
take_next_value (Search *self)
{
  Level *level = self->top;
  PonderCspStep *step = &level->step;

  step->is_first_value = step->value == PONDER_NO_VALUE;
  if (!self->state->ranks_values)
    step->value = ponder_domains_next (&self->csp->domains, step->choice.variable,
                                       step->is_first_value ? 0 : step->value + 1);
  else if (level->next == level->end)
    step->value = PONDER_NO_VALUE;
  else
    {
      step->value = level->next->value;
      step->ruled_out = level->next++->ruled_out;
    }
  return step->value != PONDER_NO_VALUE;
}

/* Whether the search can go deeper with the value in hand. */
static gboolean
try_value (Search *self)
{
  PonderCsp *csp = self->csp;
  PonderCspStep *step = &self->top->step;
  guint32 variable = step->choice.variable;

  if (self->state->inference == PONDER_INFERENCE_NONE
      && (step->broken = ponder_csp_find_broken (csp, variable, step->value)) != NULL)
    {
      tell (self, PONDER_CSP_REJECT, *step, self->top->before);
      return FALSE;
    }

  ponder_csp_assign (csp, variable, step->value);
  self->state->assignments++;
  self->state->depth++;

  gsize assigned = csp->domains.trail_length;
  gboolean is_alive = infer (self, variable);
  tell (self, PONDER_CSP_ASSIGN, *step, assigned);
  ponder_chooser_note (self->chooser, variable, assigned);
  return is_alive;
}

static void
take_back (Search *self)
{
  const Level *level = self->top;

  ponder_chooser_note (self->chooser, level->step.choice.variable, level->before);
  ponder_domains_restore (&self->csp->domains, level->before);
  self->csp->values[level->step.choice.variable] = PONDER_NO_VALUE;
  self->state->backtracks++;
  self->state->depth--;
  tell (self, PONDER_CSP_BACKTRACK, level->step, level->before);
}

/* Moves on to the next assignment that survives, at this level or an earlier one. FALSE where there
 * is none, or the monitor has stopped. */
static gboolean
advance (Search *self)
{
  while (self->top > self->levels && !ponder_monitor_stopped (self->csp->monitor))
    {
      guint32 variable = self->top->step.choice.variable;

      if (self->csp->values[variable] != PONDER_NO_VALUE)
        take_back (self);
      if (!take_next_value (self))
        {
          ponder_chooser_update_degrees (self->chooser, variable, 1);
          self->top--;
        }
      else if (try_value (self))
        return TRUE;
    }
  return FALSE;
}

static PonderOutcome
extend (Search *self)
{
  PonderMonitor *monitor = self->csp->monitor;

  do
    {
      /* Inference that was cut short may have let a bad value through. */
      if ((ponder_monitor_due (monitor) && !report (self)) || ponder_monitor_stopped (monitor))
        return PONDER_STOPPED;
      if (push_variable (self))
        continue;

      self->state->solutions++;
      tell (self, PONDER_CSP_SOLUTION, (PonderCspStep){ .choice.variable = PONDER_NO_VARIABLE },
            self->csp->domains.trail_length);
      if (self->state->solutions >= self->state->limit)
        return PONDER_SOLVED;
    }
  while (advance (self));
  return self->top > self->levels ? PONDER_STOPPED : PONDER_IMPOSSIBLE;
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

static gsize
count_values (const PonderDomains *domains)
{
  gsize count = 0;

  for (guint32 variable = 0; variable < domains->n_variables; variable++)
    count += domains->sizes[variable];
  return count;
}

PonderOutcome
ponder_backtrack (PonderBacktracking *self, PonderCsp *csp)
{
  g_auto (PonderChooser) chooser = { csp, self->inference, self->order };
  ponder_autofree Level *levels = ponder_new (csp->monitor, Level, csp->domains.n_variables + 1);
  ponder_autofree PonderRankedValue *ranked = ponder_new (
      csp->monitor, PonderRankedValue, self->ranks_values ? count_values (&csp->domains) : 0);
  Search search = { self, csp, &chooser, levels, levels };
  gsize before = csp->domains.trail_length;

  if (levels == NULL || ranked == NULL || !ponder_chooser_init (&chooser))
    return PONDER_STOPPED;
  levels[0] = (Level){ .step.choice.variable = PONDER_NO_VARIABLE, .end = ranked };

  gboolean is_alive = infer_from_givens (&search);
  tell (&search, PONDER_CSP_START, levels[0].step, before);

  PonderOutcome outcome = is_alive ? extend (&search) : PONDER_IMPOSSIBLE;
  report (&search);
  return outcome;
}
