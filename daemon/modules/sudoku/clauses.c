#include "daemon/modules/sudoku/clauses.h"

#include <ccadical.h>

#include "daemon/algorithms/memory.h"

#define SATISFIABLE 10
#define UNSATISFIABLE 20

/* CaDiCaL allocates for itself, and aborts where it cannot, so its needs are estimated. */
#define BYTES_A_VARIABLE 250
#define BYTES_A_CLAUSE 90

/* Up to this many, "at most one" is a clause for each pair. */
#define MOST_PAIRED 24

struct _PonderClauses
{
  CCaDiCaL *solver;
  PonderMonitor *monitor;
  int n_variables;
  gsize bytes, room;
};

static int
must_stop (void *monitor)
{
  return ponder_monitor_due (monitor) && !ponder_monitor_report (monitor, NAN);
}

PonderClauses *
ponder_clauses_new (PonderMonitor *monitor)
{
  PonderClauses *self = g_new (PonderClauses, 1);

  *self = (PonderClauses){ ccadical_init (), monitor, PONDER_TRUE_LITERAL,
                           .room = ponder_memory_left (monitor) };
  ccadical_set_option (self->solver, "quiet", TRUE);
  ccadical_set_terminate (self->solver, monitor, must_stop);
  ccadical_add (self->solver, PONDER_TRUE_LITERAL);
  ccadical_add (self->solver, 0);
  return self;
}

void
ponder_clauses_free (PonderClauses *self)
{
  ccadical_release (self->solver);
  g_free (self);
}

int
ponder_clauses_new_variable (PonderClauses *self)
{
  self->bytes += BYTES_A_VARIABLE;
  return ++self->n_variables;
}

void
ponder_clauses_add (PonderClauses *self, const int *literals, gsize count)
{
  for (gsize i = 0; i < count; i++)
    if (literals[i] == PONDER_TRUE_LITERAL)
      return;
  if ((self->bytes += BYTES_A_CLAUSE + count * sizeof (int)) > self->room)
    ponder_monitor_stop (self->monitor, PONDER_STOP_MEMORY);
  if (ponder_monitor_stopped (self->monitor))
    return;

  for (gsize i = 0; i < count; i++)
    if (literals[i] != PONDER_FALSE_LITERAL)
      ccadical_add (self->solver, literals[i]);
  ccadical_add (self->solver, 0);
}

/* A long list is cut into groups, each with a variable that any of its members implies. */
static void
add_at_most_one (PonderClauses *self, const int *literals, gsize count)
{
  if (count <= MOST_PAIRED)
    {
      for (gsize i = 0; i < count; i++)
        for (gsize k = 0; k < i; k++)
          ponder_clauses_add_these (self, -literals[i], -literals[k]);
      return;
    }

  gsize group_size = (gsize) ceil (sqrt ((double) count)), n_groups = 0;
  g_autofree int *groups = g_new (int, group_size);
  for (gsize first = 0; first < count; first += group_size)
    {
      gsize length = MIN (group_size, count - first);
      int group = groups[n_groups++] = ponder_clauses_new_variable (self);

      add_at_most_one (self, literals + first, length);
      for (gsize i = 0; i < length; i++)
        ponder_clauses_add_these (self, -literals[first + i], group);
    }
  add_at_most_one (self, groups, n_groups);
}

void
ponder_clauses_add_exactly_one (PonderClauses *self, const int *literals, gsize count)
{
  ponder_clauses_add (self, literals, count);
  add_at_most_one (self, literals, count);
}

PonderOutcome
ponder_clauses_solve (PonderClauses *self)
{
  int status = ponder_monitor_stopped (self->monitor) ? 0 : ccadical_solve (self->solver);

  return status == SATISFIABLE     ? PONDER_SOLVED
         : status == UNSATISFIABLE ? PONDER_IMPOSSIBLE
                                   : PONDER_STOPPED;
}

gboolean
ponder_clauses_holds (PonderClauses *self, int literal)
{
  return (ccadical_val (self->solver, ABS (literal)) > 0) == (literal > 0);
}
