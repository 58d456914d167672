/* A constraint problem, as its file gives it. */
#pragma once

#include "common/base/name-table.h"
#include "common/base/numbers.h"

/* A whole number is itself. A word is its number in `words`, counted from beyond them all. */
typedef gint64 PonderCspValue;
#define PONDER_CSP_FIRST_WORD ((PonderCspValue) 1 << 60)
#define PONDER_CSP_ABSENT G_MAXUINT32

/* The values of one `var` line. Elsewhere a value is known by its place among these. */
typedef struct
{
  guint32 size;
  PonderCspValue *values;
  guint32 *by_value; /* the places, with their values rising */
  gboolean is_rising, has_words;
  gssize line; /* the offset of its statement in the text */
} PonderCspDomain;

typedef enum
{
  PONDER_CSP_EQUAL,
  PONDER_CSP_UNEQUAL,
  PONDER_CSP_LESS,
  PONDER_CSP_AT_MOST,
  PONDER_CSP_GREATER,
  PONDER_CSP_AT_LEAST,
  PONDER_CSP_ALLOWED,
} PonderCspTest;

/* A test of two variables, or of one. An `alldiff` line gives a rule for each pair. */
typedef struct
{
  PonderCspTest test;
  guint32 left, right; /* the same twice, or `right` is PONDER_NO_NAME and `constant` stands in */
  PonderCspValue constant;
  gssize line;

  /* The allowed pairs of places, as `one << 32 | other`, rising. The first list has `left` for
   * `one`, and the second `right`. */
  guint64 *pairs[2];
  guint32 n_pairs;
} PonderCspRule;

typedef struct
{
  PonderNameTable *variables, *words;
  GPtrArray *domains; /* of each variable, borrowed from `declared` */
  GPtrArray *declared;
  GArray *rules;
} PonderCspProblem;

PonderCspProblem *ponder_csp_problem_new (void);
void ponder_csp_problem_free (PonderCspProblem *self);

/* Takes over `values`, an array of PonderCspValue. The problem owns the domain. */
const PonderCspDomain *ponder_csp_problem_declare (PonderCspProblem *self, GArray *values,
                                                   gssize line);

static inline const PonderCspDomain *
ponder_csp_problem_domain (const PonderCspProblem *self, guint32 variable)
{
  return self->domains->pdata[variable];
}

static inline const PonderCspRule *
ponder_csp_problem_rule (const PonderCspProblem *self, guint index)
{
  return &g_array_index (self->rules, PonderCspRule, index);
}

static inline gboolean
ponder_csp_rule_is_unary (const PonderCspRule *rule)
{
  return rule->right == PONDER_NO_NAME || rule->right == rule->left;
}

/* The place of a value, or PONDER_CSP_ABSENT. */
guint32 ponder_csp_domain_find (const PonderCspDomain *self, PonderCspValue value);

/* For any test but PONDER_CSP_ALLOWED. */
gboolean ponder_csp_test_holds (PonderCspTest test, PonderCspValue left, PonderCspValue right);

/* The test that says the same with its sides swapped. */
PonderCspTest ponder_csp_test_mirror (PonderCspTest test);

/* A value as it is typed. `room` holds the text of a number. */
const char *ponder_csp_problem_spell (const PonderCspProblem *self, PonderCspValue value,
                                      PonderDigits *room);

/* Such as "A != B", "A < 3" or "allow A B". */
char *ponder_csp_problem_spell_rule (const PonderCspProblem *self, const PonderCspRule *rule);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderCspProblem, ponder_csp_problem_free)
