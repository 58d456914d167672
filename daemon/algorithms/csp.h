/* A constraint satisfaction problem, and the inference that prunes its domains.
 *
 * Make one, add its constraints, give it any values that are known, and then search it with
 * backtracking.h, or only make it arc consistent. */
#pragma once

#include "daemon/algorithms/domains.h"

#define PONDER_MAX_ARITY 4

typedef struct _PonderConstraint PonderConstraint;

typedef struct
{
  guint arity;

  /* `values` has one for each variable of the scope. */
  gboolean (*holds) (const PonderConstraint *constraint, const guint32 *values);

  /* Removes from the variable at `place` of the scope the values that no choice of the others
   * supports, more quickly than asking `holds` would. No domain is empty yet. May be NULL. */
  void (*prune) (const PonderConstraint *constraint, PonderDomains *domains, guint place);
} PonderRelation;

struct _PonderConstraint
{
  const PonderRelation *relation;
  guint32 scope[PONDER_MAX_ARITY]; /* distinct variables */
  gconstpointer data;              /* for the relation */
};

/* Two variables have different values. */
extern const PonderRelation ponder_relation_different;

typedef struct
{
  PonderMonitor *monitor;
  PonderDomains domains;
  guint32 *values; /* of each variable, or PONDER_NO_VALUE while it is open */
  PonderConstraint *constraints;
  guint32 n_constraints;

  /* Once indexed, the constraints on variable v are those that `touching` lists from place
   * `first_touching[v]` up to that of v + 1, in the order in which they were added. */
  guint32 *first_touching, *touching;

  /* Told of each constraint that AC-3 has revised, with the trail's length before that, and the
   * number that then wait. May be NULL. */
  void (*revised) (const PonderConstraint *constraint, gsize before, guint32 n_waiting,
                   gpointer data);
  gpointer data;

  /* A binary constraint is consistent once revised, and need not wait again for what it pruned
   * itself. Heeding that changes the order of pruning, and not its end. */
  gboolean is_binary;

  /*< private >*/
  gsize capacity;
  guint32 *queue;
  guint8 *is_queued;
} PonderCsp;

/* Here and below, NULL and FALSE mean that memory has run out. */
PonderCsp *ponder_csp_new (guint32 n_variables, const guint32 *domain_sizes,
                           PonderMonitor *monitor);
void ponder_csp_free (PonderCsp *self);

gboolean ponder_csp_add (PonderCsp *self, PonderConstraint constraint);

/* Call it once, after the last constraint and before any inference. */
gboolean ponder_csp_index (PonderCsp *self);

/* Gives an open variable a value of its domain, and removes the others. */
void ponder_csp_assign (PonderCsp *self, guint32 variable, guint32 value);

/* The first constraint that this value would break, of those on `variable` whose other variables
 * all have values. NULL where there is none. */
const PonderConstraint *ponder_csp_find_broken (const PonderCsp *self, guint32 variable,
                                                guint32 value);

/* As forward checking, but it goes on past a domain that it empties. */
void ponder_csp_prune_neighbours (PonderCsp *self, guint32 variable);

/* These two start from the constraints on `variable`, and are FALSE once a domain is empty. */
gboolean ponder_csp_check_forward (PonderCsp *self, guint32 variable);

/* AC-3. With PONDER_NO_VARIABLE it starts from every constraint. If the monitor stops, it leaves
 * off early, and has then pruned nothing wrongly. */
gboolean ponder_csp_make_consistent (PonderCsp *self, guint32 variable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderCsp, ponder_csp_free)
