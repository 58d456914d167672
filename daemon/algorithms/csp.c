#include "daemon/algorithms/csp.h"

#include "daemon/algorithms/memory.h"

static gboolean
are_different (const PonderConstraint *constraint, const guint32 *values)
{
  return values[0] != values[1];
}

static void
prune_different (const PonderConstraint *constraint, PonderDomains *domains, guint place)
{
  guint32 other = constraint->scope[1 - place];

  if (domains->sizes[other] == 1)
    ponder_domains_remove (domains, constraint->scope[place],
                           ponder_domains_next (domains, other, 0));
}

const PonderRelation ponder_relation_different = { 2, are_different, prune_different };

PonderCsp *
ponder_csp_new (guint32 n_variables, const guint32 *domain_sizes, PonderMonitor *monitor)
{
  g_autoptr (PonderCsp) self = g_new0 (PonderCsp, 1);

  self->monitor = monitor;
  self->values = ponder_new (monitor, guint32, n_variables);
  if (self->values == NULL
      || !ponder_domains_init (&self->domains, n_variables, domain_sizes, monitor))
    return NULL;
  for (guint32 variable = 0; variable < n_variables; variable++)
    self->values[variable] = PONDER_NO_VALUE;
  return g_steal_pointer (&self);
}

void
ponder_csp_free (PonderCsp *self)
{
  ponder_domains_clear (&self->domains);
  ponder_memory_free (self->values);
  ponder_memory_free (self->constraints);
  ponder_memory_free (self->first_touching);
  ponder_memory_free (self->touching);
  ponder_memory_free (self->queue);
  ponder_memory_free (self->is_queued);
  g_free (self);
}

gboolean
ponder_csp_add (PonderCsp *self, PonderConstraint constraint)
{
  if (self->n_constraints == self->capacity)
    {
      gsize capacity = 2 * self->capacity + 64;
      PonderConstraint *grown =
          ponder_memory_grow (self->monitor, self->constraints, capacity, sizeof constraint);
      if (grown == NULL)
        return FALSE;
      self->constraints = grown;
      self->capacity = capacity;
    }
  self->constraints[self->n_constraints++] = constraint;
  return TRUE;
}

gboolean
ponder_csp_index (PonderCsp *self)
{
  guint32 n_variables = self->domains.n_variables;
  guint32 *first = self->first_touching = ponder_new (self->monitor, guint32, n_variables + 1);

  self->queue = ponder_new (self->monitor, guint32, self->n_constraints);
  self->is_queued = ponder_new (self->monitor, guint8, self->n_constraints);
  if (first == NULL || self->queue == NULL || self->is_queued == NULL)
    return FALSE;

  /* A counting sort: each entry goes from the end of its variable's list down to the start. */
  for (guint32 i = 0; i < self->n_constraints; i++)
    for (guint k = 0; k < self->constraints[i].relation->arity; k++)
      first[self->constraints[i].scope[k]]++;
  for (guint32 variable = 0; variable < n_variables; variable++)
    first[variable + 1] += first[variable];
  if ((self->touching = ponder_new (self->monitor, guint32, first[n_variables])) == NULL)
    return FALSE;
  for (guint32 i = self->n_constraints; i-- > 0;)
    for (guint k = 0; k < self->constraints[i].relation->arity; k++)
      self->touching[--first[self->constraints[i].scope[k]]] = i;
  return TRUE;
}

void
ponder_csp_assign (PonderCsp *self, guint32 variable, guint32 value)
{
  self->values[variable] = value;
  ponder_domains_remove_range (&self->domains, variable, 0, value);
  ponder_domains_remove_range (&self->domains, variable, value + 1, PONDER_NO_VALUE);
}

const PonderConstraint *
ponder_csp_find_broken (const PonderCsp *self, guint32 variable, guint32 value)
{
  for (guint32 i = self->first_touching[variable]; i < self->first_touching[variable + 1]; i++)
    {
      const PonderConstraint *constraint = &self->constraints[self->touching[i]];
      guint32 values[PONDER_MAX_ARITY];
      gboolean is_complete = TRUE;

      for (guint k = 0; is_complete && k < constraint->relation->arity; k++)
        {
          values[k] = constraint->scope[k] == variable ? value : self->values[constraint->scope[k]];
          is_complete = values[k] != PONDER_NO_VALUE;
        }
      if (is_complete && !constraint->relation->holds (constraint, values))
        return constraint;
    }
  return NULL;
}

/* Whether the places of the scope from `place` on, but for `fixed`, can be filled so it holds. */
static gboolean
has_support (const PonderConstraint *constraint, const PonderDomains *domains, guint32 *values,
             guint fixed, guint place)
{
  place += place == fixed;
  if (place >= constraint->relation->arity)
    return constraint->relation->holds (constraint, values);

  for (guint32 from = 0;
       (values[place] = ponder_domains_next (domains, constraint->scope[place], from))
       != PONDER_NO_VALUE;
       from = values[place] + 1)
    if (has_support (constraint, domains, values, fixed, place + 1))
      return TRUE;
  return FALSE;
}

static void
prune_by_trial (const PonderConstraint *constraint, PonderDomains *domains, guint place)
{
  guint32 variable = constraint->scope[place], values[PONDER_MAX_ARITY];

  for (guint32 from = 0;
       (values[place] = ponder_domains_next (domains, variable, from)) != PONDER_NO_VALUE;
       from = values[place] + 1)
    if (!has_support (constraint, domains, values, place, 0))
      ponder_domains_remove (domains, variable, values[place]);
}

static inline void
prune (PonderCsp *self, const PonderConstraint *constraint, guint place)
{
  const PonderRelation *relation = constraint->relation;

  (relation->prune != NULL ? relation->prune : prune_by_trial) (constraint, &self->domains, place);
}

void
ponder_csp_prune_neighbours (PonderCsp *self, guint32 variable)
{
  for (guint32 i = self->first_touching[variable]; i < self->first_touching[variable + 1]; i++)
    {
      const PonderConstraint *constraint = &self->constraints[self->touching[i]];
      gboolean has_values = TRUE;

      for (guint place = 0; place < constraint->relation->arity; place++)
        has_values &= self->domains.sizes[constraint->scope[place]] > 0;
      for (guint place = 0; has_values && place < constraint->relation->arity; place++)
        {
          if (self->values[constraint->scope[place]] == PONDER_NO_VALUE)
            prune (self, constraint, place);
          has_values = self->domains.sizes[constraint->scope[place]] > 0;
        }
    }
}

/* If the open variables keep some values, those support the others, which need no pruning. */
static gboolean
revise (PonderCsp *self, guint32 index)
{
  const PonderConstraint *constraint = &self->constraints[index];
  const PonderRelation *relation = constraint->relation;
  gboolean has_open = FALSE;

  for (guint place = 0; place < relation->arity; place++)
    {
      gboolean is_open = self->values[constraint->scope[place]] == PONDER_NO_VALUE;

      has_open |= is_open;
      if (is_open || (!has_open && place + 1 == relation->arity))
        prune (self, constraint, place);
      if (self->domains.emptied != PONDER_NO_VARIABLE)
        return FALSE;
    }
  return TRUE;
}

gboolean
ponder_csp_check_forward (PonderCsp *self, guint32 variable)
{
  for (guint32 i = self->first_touching[variable]; i < self->first_touching[variable + 1]; i++)
    if (!revise (self, self->touching[i]))
      return FALSE;
  return TRUE;
}

/* The queue is a ring, which holds each constraint at most once. */
typedef struct
{
  guint32 head, length;
} Ring;

static void
enqueue (PonderCsp *self, Ring *ring, guint32 index)
{
  if (self->is_queued[index])
    return;

  guint32 place = ring->head + ring->length++;
  self->queue[place < self->n_constraints ? place : place - self->n_constraints] = index;
  self->is_queued[index] = TRUE;
}

static void
enqueue_touching (PonderCsp *self, Ring *ring, guint32 variable)
{
  for (guint32 i = self->first_touching[variable]; i < self->first_touching[variable + 1]; i++)
    enqueue (self, ring, self->touching[i]);
}

/* The constraints on each variable that the constraint `index` has pruned. */
static void
enqueue_affected (PonderCsp *self, Ring *ring, guint32 index, gsize before)
{
  const PonderDomains *domains = &self->domains;

  self->is_queued[index] = (guint8) self->is_binary;
  for (gsize i = before; i < domains->trail_length; i++)
    if (i == before || domains->trail[i].variable != domains->trail[i - 1].variable)
      enqueue_touching (self, ring, domains->trail[i].variable);
  self->is_queued[index] = !self->is_binary;
}

gboolean
ponder_csp_make_consistent (PonderCsp *self, guint32 variable)
{
  const PonderDomains *domains = &self->domains;
  Ring ring = { 0 };

  if (variable != PONDER_NO_VARIABLE)
    enqueue_touching (self, &ring, variable);
  for (guint32 i = 0; variable == PONDER_NO_VARIABLE && i < self->n_constraints; i++)
    enqueue (self, &ring, i);

  while (ring.length > 0)
    {
      guint32 index = self->queue[ring.head];
      gsize before = domains->trail_length;

      ring = (Ring){ ring.head + 1 < self->n_constraints ? ring.head + 1 : 0, ring.length - 1 };
      self->is_queued[index] = FALSE;
      if (domains->emptied != PONDER_NO_VARIABLE || ponder_monitor_stopped (self->monitor))
        continue;
      if (revise (self, index) && domains->trail_length > before)
        enqueue_affected (self, &ring, index, before);
      if (self->revised != NULL)
        self->revised (&self->constraints[index], before, ring.length, self->data);
    }
  return domains->emptied == PONDER_NO_VARIABLE;
}
