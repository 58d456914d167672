#include "daemon/algorithms/mdp-equations.h"

#include "daemon/algorithms/memory.h"

/* Elimination on a band of n rows that reaches b to either side takes n × b² steps. */
#define MOST_STEPS 0x1p28
#define MOST_ENTRIES 0x1p24

/* Sweeps must leave less error than the tolerance, since improvement has to see past it. */
#define SWEEP_MARGIN 10

/* Row i says V[i] = constant + Σ weight[j] × V[j]. Its `leak` is 1 - Σ weight[j], kept apart so
 * that nothing is ever subtracted, and a chance of ending of 1e-15 loses no digit (Grassmann,
 * Taksar and Heyman). */
typedef struct
{
  gsize size, reach;
  double *entries;
} Band;

enum
{
  CONSTANT,
  LEAK,
  N_EXTRAS,
};

static double *
extras (const Band *band, gsize row)
{
  return band->entries + row * (2 * band->reach + 1 + N_EXTRAS);
}

/* To be indexed by column. */
static double *
weights (const Band *band, gsize row)
{
  return extras (band, row) + N_EXTRAS + band->reach - row;
}

static const PonderMdpAction *
action_at (const PonderMdpSolver *self, const PonderMdpComponent *component, gsize row)
{
  return &self->mdp->actions[self->policy[component->states[row]]];
}

static void
fill_band (const PonderMdpSolver *self, const PonderMdpComponent *component, const Band *band)
{
  for (gsize row = 0; row < band->size; row++)
    {
      const PonderMdpAction *action = action_at (self, component, row);
      double *extra = extras (band, row);

      extra[CONSTANT] = action->reward;
      extra[LEAK] = 1 - self->discount;
      for (guint32 i = action->first; i < action->end; i++)
        {
          const PonderMdpOutcome *outcome = &self->mdp->outcomes[i];
          double weight = self->discount * outcome->chance;

          if (weight > 0 && component->places[outcome->next] < band->size)
            weights (band, row)[component->places[outcome->next]] += weight;
          else
            {
              extra[CONSTANT] += weight * self->values[outcome->next];
              extra[LEAK] += weight;
            }
        }
    }
}

/* Solves the row for its own value, and puts that in the rows below. */
static void
eliminate (const Band *band, gsize pivot)
{
  gsize end = MIN (band->size, pivot + band->reach + 1);
  double *own = weights (band, pivot), *extra = extras (band, pivot), leaving = extra[LEAK];

  for (gsize column = pivot + 1; column < end; column++)
    leaving += own[column];
  for (gsize column = pivot + 1; column < end; column++)
    own[column] /= leaving;
  extra[CONSTANT] /= leaving;
  extra[LEAK] /= leaving;

  for (gsize row = pivot + 1; row < end; row++)
    {
      double *other = weights (band, row), share = other[pivot];

      for (gsize column = pivot + 1; share > 0 && column < end; column++)
        other[column] += share * own[column];
      extras (band, row)[CONSTANT] += share * extra[CONSTANT];
      extras (band, row)[LEAK] += share * extra[LEAK];
    }
}

static PonderOutcome
solve_band (PonderMdpSolver *self, const PonderMdpComponent *component, gsize reach)
{
  ponder_autofree double *entries =
      ponder_new (self->monitor, double, (2 * reach + 1 + N_EXTRAS) * component->size);
  Band band = { component->size, reach, entries };

  if (entries == NULL)
    return PONDER_STOPPED;
  fill_band (self, component, &band);
  for (gsize row = 0; row < band.size; row++)
    {
      if (ponder_monitor_stopped (self->monitor))
        return PONDER_STOPPED;
      eliminate (&band, row);
    }
  for (gsize row = band.size; row-- > 0;)
    {
      double value = extras (&band, row)[CONSTANT];

      for (gsize column = row + 1; column < MIN (band.size, row + reach + 1); column++)
        value += weights (&band, row)[column] * self->values[component->states[column]];
      if (!isfinite (value))
        return PONDER_GAVE_UP;
      self->values[component->states[row]] = value;
    }
  return PONDER_SOLVED;
}

/* In place, which converges at least as quickly as the synchronous sweep. */
static PonderOutcome
solve_by_sweeps (PonderMdpSolver *self, const PonderMdpComponent *component)
{
  PonderConvergence convergence = ponder_mdp_convergence (self, self->tolerance / SWEEP_MARGIN);

  while (!ponder_convergence_is_reached (&convergence))
    {
      double residual = 0;

      for (guint32 i = 0; i < component->size; i++)
        {
          guint32 state = component->states[i];
          double value =
              ponder_mdp_q (self->mdp, self->policy[state], self->values, self->discount);

          residual = MAX (residual, fabs (value - self->values[state]));
          self->values[state] = value;
        }
      ponder_convergence_add (&convergence, residual);
      if (ponder_monitor_stopped (self->monitor))
        return PONDER_STOPPED;
    }
  self->evaluation_error = convergence.tolerance;
  return PONDER_SOLVED;
}

/* With no discount, states that are never left are worth 0 if they pay nothing. Policy iteration
 * starts with no others, and so turns to others only because they gain. */
static PonderOutcome
solve_closed (PonderMdpSolver *self, const PonderMdpComponent *component)
{
  gboolean loses = FALSE;

  for (guint32 row = 0; row < component->size; row++)
    {
      self->values[component->states[row]] = 0;
      loses |= action_at (self, component, row)->reward < 0;
      if (action_at (self, component, row)->reward > 0)
        {
          self->endless = component->states[row];
          self->gains = TRUE;
          return PONDER_IMPOSSIBLE;
        }
    }
  return loses ? PONDER_GAVE_UP : PONDER_SOLVED;
}

PonderOutcome
ponder_mdp_solve_equations (PonderMdpSolver *self, const PonderMdpComponent *component)
{
  gboolean leaks = self->discount < 1;
  guint32 reach = 0;

  for (guint32 row = 0; row < component->size; row++)
    for (guint32 i = action_at (self, component, row)->first;
         i < action_at (self, component, row)->end; i++)
      {
        guint32 column = component->places[self->mdp->outcomes[i].next];

        if (self->mdp->outcomes[i].chance > 0 && column >= component->size)
          leaks = TRUE;
        else if (self->mdp->outcomes[i].chance > 0)
          reach = MAX (reach, MAX (row, column) - MIN (row, column));
      }

  double n_entries = (double) component->size * reach;
  self->endless = component->states[0];
  if (!leaks)
    return solve_closed (self, component);
  if (n_entries * reach <= MOST_STEPS && 2 * n_entries <= MOST_ENTRIES)
    return solve_band (self, component, reach);
  return solve_by_sweeps (self, component);
}
