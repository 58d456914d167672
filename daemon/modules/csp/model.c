#include "daemon/modules/csp/model.h"

#include "daemon/algorithms/memory.h"

struct _PonderCspArc
{
  const PonderCspRule *rule;
  const PonderCspDomain *sides[2];
};

const PonderCspRule *
ponder_csp_model_rule (const PonderConstraint *constraint)
{
  return ((const PonderCspArc *) constraint->data)->rule;
}

/* The first of a side's pairs that is not below `pair`. */
static guint32
seek_pair (const PonderCspRule *rule, guint side, guint64 pair)
{
  guint32 low = 0;

  for (guint32 end = rule->n_pairs; low < end;)
    if (rule->pairs[side][low + (end - low) / 2] < pair)
      low += (end - low) / 2 + 1;
    else
      end = low + (end - low) / 2;
  return low;
}

static gboolean
is_allowed (const PonderCspRule *rule, guint32 left, guint32 right)
{
  guint64 pair = (guint64) left << 32 | right;
  guint32 found = seek_pair (rule, 0, pair);

  return found < rule->n_pairs && rule->pairs[0][found] == pair;
}

static gboolean
holds (const PonderConstraint *constraint, const guint32 *places)
{
  const PonderCspArc *arc = constraint->data;

  if (arc->rule->test == PONDER_CSP_ALLOWED)
    return is_allowed (arc->rule, places[0], places[1]);
  return ponder_csp_test_holds (arc->rule->test, arc->sides[0]->values[places[0]],
                                arc->sides[1]->values[places[1]]);
}

/* The place, in the other side's domain, of the value at `place` on this `side`. */
static guint32
translate (const PonderCspArc *arc, guint side, guint32 place)
{
  return arc->sides[0] == arc->sides[1]
             ? place
             : ponder_csp_domain_find (arc->sides[1 - side], arc->sides[side]->values[place]);
}

static void
prune_equal (const PonderConstraint *constraint, PonderDomains *domains, guint side)
{
  guint32 variable = constraint->scope[side], other = constraint->scope[1 - side];

  for (guint32 place = 0; ponder_domains_seek (domains, variable, &place); place++)
    if (!ponder_domains_has (domains, other, translate (constraint->data, side, place)))
      ponder_domains_remove (domains, variable, place);
}

static void
prune_unequal (const PonderConstraint *constraint, PonderDomains *domains, guint side)
{
  guint32 other = constraint->scope[1 - side];

  if (domains->sizes[other] == 1)
    ponder_domains_remove (
        domains, constraint->scope[side],
        translate (constraint->data, 1 - side, ponder_domains_next (domains, other, 0)));
}

/* The place of the greatest value that a variable has left, or of the least. */
static guint32
find_extreme (const PonderCspDomain *domain, const PonderDomains *domains, guint32 variable,
              gboolean is_greatest)
{
  guint32 best = ponder_domains_next (domains, variable, 0);

  if (domain->is_rising)
    return is_greatest ? ponder_domains_last (domains, variable) : best;
  for (guint32 place = 0; ponder_domains_seek (domains, variable, &place); place++)
    if ((domain->values[place] > domain->values[best]) == is_greatest)
      best = place;
  return best;
}

/* If any of the other's values gives support, its most extreme one does. Where values rise, those
 * without support lie at one end. */
static void
prune_ordered (const PonderConstraint *constraint, PonderDomains *domains, guint side)
{
  const PonderCspArc *arc = constraint->data;
  const PonderCspDomain *own = arc->sides[side], *others = arc->sides[1 - side];
  PonderCspTest test = side == 0 ? arc->rule->test : ponder_csp_test_mirror (arc->rule->test);
  gboolean is_below = test == PONDER_CSP_LESS || test == PONDER_CSP_AT_MOST;
  guint32 variable = constraint->scope[side];
  PonderCspValue bound =
      others->values[find_extreme (others, domains, constraint->scope[1 - side], is_below)];

  if (!own->is_rising)
    {
      for (guint32 place = 0; ponder_domains_seek (domains, variable, &place); place++)
        if (!ponder_csp_test_holds (test, own->values[place], bound))
          ponder_domains_remove (domains, variable, place);
      return;
    }

  guint32 edge = find_extreme (own, domains, variable, is_below), split = edge;
  while (split < own->size && !ponder_csp_test_holds (test, own->values[split], bound))
    split = is_below ? split - 1 : split + 1;
  ponder_domains_remove_range (domains, variable, is_below ? split + 1 : edge,
                               is_below ? edge + 1 : split);
}

static void
prune_allowed (const PonderConstraint *constraint, PonderDomains *domains, guint side)
{
  const PonderCspRule *rule = ponder_csp_model_rule (constraint);
  const guint64 *pairs = rule->pairs[side];

  for (guint32 place = 0; ponder_domains_seek (domains, constraint->scope[side], &place); place++)
    {
      gboolean has_support = FALSE;

      for (guint32 i = seek_pair (rule, side, (guint64) place << 32);
           !has_support && i < rule->n_pairs && pairs[i] >> 32 == place; i++)
        has_support = ponder_domains_has (domains, constraint->scope[1 - side], (guint32) pairs[i]);
      if (!has_support)
        ponder_domains_remove (domains, constraint->scope[side], place);
    }
}

static void
apply_unary (PonderCspModel *self, const PonderCspRule *rule)
{
  const PonderCspValue *values = ponder_csp_problem_domain (self->problem, rule->left)->values;

  for (guint32 place = 0; ponder_domains_seek (&self->csp->domains, rule->left, &place); place++)
    if (rule->test == PONDER_CSP_ALLOWED
            ? !is_allowed (rule, place, place)
            : !ponder_csp_test_holds (rule->test, values[place],
                                      rule->right == rule->left ? values[place] : rule->constant))
      ponder_domains_remove (&self->csp->domains, rule->left, place);
}

static gboolean
add_arc (PonderCspModel *self, const PonderCspRule *rule, PonderCspArc *arc)
{
  static const PonderRelation equal = { 2, holds, prune_equal },
                              unequal = { 2, holds, prune_unequal },
                              ordered = { 2, holds, prune_ordered },
                              allowed = { 2, holds, prune_allowed };
  const PonderRelation *relation = rule->test == PONDER_CSP_EQUAL     ? &equal
                                   : rule->test == PONDER_CSP_UNEQUAL ? &unequal
                                   : rule->test == PONDER_CSP_ALLOWED ? &allowed
                                                                      : &ordered;

  *arc = (PonderCspArc){ rule,
                         { ponder_csp_problem_domain (self->problem, rule->left),
                           ponder_csp_problem_domain (self->problem, rule->right) } };
  return ponder_csp_add (self->csp,
                         (PonderConstraint){ relation, { rule->left, rule->right }, arc });
}

gboolean
ponder_csp_model_init (PonderCspModel *self, const PonderCspProblem *problem,
                       PonderMonitor *monitor)
{
  guint32 n_variables = problem->domains->len;
  g_autofree guint32 *sizes = g_new (guint32, n_variables);

  for (guint32 variable = 0; variable < n_variables; variable++)
    sizes[variable] = ponder_csp_problem_domain (problem, variable)->size;
  *self = (PonderCspModel){ problem, ponder_csp_new (n_variables, sizes, monitor),
                            ponder_new (monitor, PonderCspArc, problem->rules->len) };
  if (self->csp == NULL || self->arcs == NULL)
    return FALSE;

  self->csp->is_binary = TRUE;
  for (guint i = 0; i < problem->rules->len && !ponder_monitor_stopped (monitor); i++)
    if (ponder_csp_rule_is_unary (ponder_csp_problem_rule (problem, i)))
      apply_unary (self, ponder_csp_problem_rule (problem, i));
    else
      add_arc (self, ponder_csp_problem_rule (problem, i), &self->arcs[i]);
  return !ponder_monitor_stopped (monitor) && ponder_csp_index (self->csp);
}

void
ponder_csp_model_clear (PonderCspModel *self)
{
  g_clear_pointer (&self->csp, ponder_csp_free);
  g_clear_pointer (&self->arcs, ponder_memory_free);
}
