/* A formula for the SAT solver CaDiCaL, counted against the job's memory limit.
 *
 * A literal is a variable's number, negated for its opposite. */
#pragma once

#include "daemon/algorithms/monitor.h"

#define PONDER_TRUE_LITERAL 1
#define PONDER_FALSE_LITERAL (-1)

typedef struct _PonderClauses PonderClauses;

PonderClauses *ponder_clauses_new (PonderMonitor *monitor);
void ponder_clauses_free (PonderClauses *self);

int ponder_clauses_new_variable (PonderClauses *self);

/* One of the literals holds. Once the monitor has stopped, nothing more is added. */
void ponder_clauses_add (PonderClauses *self, const int *literals, gsize count);
#define ponder_clauses_add_these(self, ...)                                                        \
  ponder_clauses_add ((self), (const int[]){ __VA_ARGS__ },                                        \
                      sizeof (const int[]){ __VA_ARGS__ } / sizeof (int))

void ponder_clauses_add_exactly_one (PonderClauses *self, const int *literals, gsize count);

/* Clauses may be added afterwards, and it may be called again. */
PonderOutcome ponder_clauses_solve (PonderClauses *self);

/* In the solution just found. */
gboolean ponder_clauses_holds (PonderClauses *self, int literal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderClauses, ponder_clauses_free)
