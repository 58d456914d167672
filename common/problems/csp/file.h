/* The reader of constraint problems. */
#pragma once

#include "common/base/statement.h"
#include "common/problems/csp/problem.h"

#define PONDER_CSP_MAX_DOMAIN 100000
#define PONDER_CSP_MAX_VALUES 20000000 /* over all the variables */
#define PONDER_CSP_MAX_RULES 2000000
#define PONDER_CSP_MAX_PAIRS 5000000 /* over all the `allow` lines */

/* The meaning of a sign is a PonderCspTest, or this. */
#define PONDER_CSP_COLON (-1)
extern const PonderSyntax ponder_csp_syntax;

PonderCspProblem *ponder_csp_problem_read (PonderReader *reader, GError **error);
