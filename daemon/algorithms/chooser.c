#include "daemon/algorithms/chooser.h"

#include "daemon/algorithms/memory.h"

/* A tournament pays where an assignment touches less than this part of the variables. */
#define TOURNAMENT_PART 64

#define NO_CHOICE ((PonderCspChoice){ .variable = PONDER_NO_VARIABLE, .remaining = G_MAXUINT32 })

static void
count_degrees (PonderChooser *self)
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

void
ponder_chooser_update_degrees (PonderChooser *self, guint32 variable, int change)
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

static void
mark_stale (PonderChooser *self, guint32 variable)
{
  if (!self->is_stale[variable])
    self->stale[self->n_stale++] = variable;
  self->is_stale[variable] = TRUE;
}

static gboolean
open_tournament (PonderChooser *self)
{
  PonderMonitor *monitor = self->csp->monitor;
  guint32 n_variables = self->csp->domains.n_variables;

  self->tournament = ponder_new (monitor, PonderCspChoice, 2 * (gsize) n_variables);
  self->stale = ponder_new (monitor, guint32, n_variables);
  self->is_stale = ponder_new (monitor, guint8, n_variables);
  if (self->tournament == NULL || self->stale == NULL || self->is_stale == NULL)
    return FALSE;
  for (guint32 variable = 0; variable < n_variables; variable++)
    mark_stale (self, variable);
  return TRUE;
}

gboolean
ponder_chooser_init (PonderChooser *self)
{
  const PonderCsp *csp = self->csp;
  guint64 n_variables = csp->domains.n_variables;

  if (self->order == PONDER_ORDER_MRV_DEGREE)
    {
      self->n_open = ponder_new (csp->monitor, guint8, csp->n_constraints);
      self->degrees = ponder_new (csp->monitor, guint32, n_variables);
      if (self->n_open == NULL || self->degrees == NULL)
        return FALSE;
      count_degrees (self);
    }

  guint64 n_touched = n_variables + csp->first_touching[n_variables];
  return self->order == PONDER_ORDER_STATIC
         || n_touched * TOURNAMENT_PART >= n_variables * n_variables || open_tournament (self);
}

void
ponder_chooser_clear (PonderChooser *self)
{
  g_clear_pointer (&self->n_open, ponder_memory_free);
  g_clear_pointer (&self->degrees, ponder_memory_free);
  g_clear_pointer (&self->tournament, ponder_memory_free);
  g_clear_pointer (&self->stale, ponder_memory_free);
  g_clear_pointer (&self->is_stale, ponder_memory_free);
}

void
ponder_chooser_note (PonderChooser *self, guint32 variable, gsize before)
{
  const PonderCsp *csp = self->csp;

  if (self->tournament == NULL)
    return;
  mark_stale (self, variable);
  for (gsize i = before; i < csp->domains.trail_length; i++)
    mark_stale (self, csp->domains.trail[i].variable);
  for (guint32 i = csp->first_touching[variable]; i < csp->first_touching[variable + 1]; i++)
    {
      const PonderConstraint *constraint = &csp->constraints[csp->touching[i]];
      for (guint k = 0; k < constraint->relation->arity; k++)
        mark_stale (self, constraint->scope[k]);
    }
}

/* Without inference no domain shrinks, so the values that remain are those that break nothing. */
static guint32
count_unbroken (const PonderCsp *csp, guint32 variable)
{
  guint32 count = 0;

  for (guint32 value = 0; ponder_domains_seek (&csp->domains, variable, &value); value++)
    count += ponder_csp_find_broken (csp, variable, value) == NULL;
  return count;
}

static inline PonderCspChoice
weigh (const PonderChooser *self, guint32 variable)
{
  return (PonderCspChoice){ variable,
                            self->inference != PONDER_INFERENCE_NONE
                                ? self->csp->domains.sizes[variable]
                                : count_unbroken (self->csp, variable),
                            self->degrees != NULL ? self->degrees[variable] : 0, 1, 1 };
}

static inline PonderCspChoice
pick (PonderCspChoice best, PonderCspChoice other)
{
  if (other.remaining != best.remaining)
    return other.remaining < best.remaining ? other : best;

  other.n_tied = best.n_tied += other.n_tied;
  if (other.degree != best.degree)
    return other.degree > best.degree ? other : best;

  best.n_still_tied += other.n_still_tied;
  best.variable = MIN (best.variable, other.variable);
  return best;
}

static PonderCspChoice
replay_tournament (PonderChooser *self)
{
  PonderCspChoice *entries = self->tournament;

  while (self->n_stale > 0)
    {
      guint32 variable = self->stale[--self->n_stale];
      gsize entry = self->csp->domains.n_variables + (gsize) variable;

      self->is_stale[variable] = FALSE;
      entries[entry] =
          self->csp->values[variable] == PONDER_NO_VALUE ? weigh (self, variable) : NO_CHOICE;
      while ((entry /= 2) > 0)
        entries[entry] = pick (entries[2 * entry], entries[2 * entry + 1]);
    }
  return entries[1];
}

PonderCspChoice
ponder_chooser_choose (PonderChooser *self, guint32 last)
{
  const PonderCsp *csp = self->csp;
  gboolean is_static = self->order == PONDER_ORDER_STATIC;
  PonderCspChoice best = NO_CHOICE;

  if (self->tournament != NULL)
    return replay_tournament (self);
  for (guint32 variable = is_static && last != PONDER_NO_VARIABLE ? last + 1 : 0;
       variable < csp->domains.n_variables; variable++)
    {
      if (csp->values[variable] != PONDER_NO_VALUE)
        continue;
      if (is_static)
        return (PonderCspChoice){ variable, csp->domains.sizes[variable], 0, 1, 1 };
      best = pick (best, weigh (self, variable));
    }
  return best;
}

static guint32
count_ruled_out (PonderChooser *self, guint32 variable, guint32 value)
{
  PonderCsp *csp = self->csp;
  gsize before = csp->domains.trail_length;
  guint32 count = 0;

  ponder_csp_assign (csp, variable, value);
  gsize assigned = csp->domains.trail_length;
  ponder_csp_prune_neighbours (csp, variable);
  csp->values[variable] = PONDER_NO_VALUE;

  /* Without inference, a domain still has the values that earlier assignments ruled out. */
  for (gsize i = assigned; i < csp->domains.trail_length; i++)
    count +=
        self->inference != PONDER_INFERENCE_NONE
        || ponder_csp_find_broken (csp, csp->domains.trail[i].variable, csp->domains.trail[i].value)
               == NULL;
  ponder_domains_restore (&csp->domains, before);
  return count;
}

static int
compare_ranks (const void *first, const void *second)
{
  const PonderRankedValue *one = first, *other = second;

  if (one->ruled_out != other->ruled_out)
    return one->ruled_out < other->ruled_out ? -1 : 1;
  return (one->value > other->value) - (one->value < other->value);
}

void
ponder_chooser_rank_values (PonderChooser *self, guint32 variable, PonderRankedValue *values)
{
  const PonderDomains *domains = &self->csp->domains;
  gsize count = 0;

  for (guint32 value = 0; ponder_domains_seek (domains, variable, &value); value++)
    values[count++] = (PonderRankedValue){ value, ponder_monitor_stopped (self->csp->monitor)
                                                      ? 0
                                                      : count_ruled_out (self, variable, value) };
  qsort (values, count, sizeof *values, compare_ranks);
}
