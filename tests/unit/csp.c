/* The generic constraint engine against brute force, and the tuned pruning against plain trial. */
#include "common/base/random.h"
#include "daemon/algorithms/backtracking.h"
#include "daemon/algorithms/memory.h"
#include "daemon/modules/queens/placing.h"
#include "daemon/modules/sudoku/model.h"

#define N_VARIABLES 6
#define N_VALUES 3
#define N_CONSTRAINTS 7

/* A table drawn at random: the constraint's data seeds it. */
static gboolean
is_in_table (const PonderConstraint *constraint, const guint32 *values)
{
  guint64 hash = *(const guint64 *) constraint->data;

  for (guint k = 0; k < constraint->relation->arity; k++)
    hash = ponder_mix (hash + values[k] + 1);
  return hash % 10 < 7;
}

static PonderCsp *
make_random (guint64 seed, guint64 *tables, PonderMonitor *monitor)
{
  static const PonderRelation relations[] = { { 1, is_in_table },
                                              { 2, is_in_table },
                                              { 2, is_in_table },
                                              { 3, is_in_table },
                                              { 4, is_in_table } };
  static const guint32 sizes[N_VARIABLES] = { N_VALUES, N_VALUES, N_VALUES,
                                              N_VALUES, N_VALUES, N_VALUES };
  PonderRandom random = ponder_random_new (seed, 0);
  PonderCsp *csp = ponder_csp_new (N_VARIABLES, sizes, monitor);

  for (int i = 0; i < N_CONSTRAINTS; i++)
    {
      guint32 kind = ponder_random_below (&random, G_N_ELEMENTS (relations) + 1);
      guint32 first = ponder_random_below (&random, N_VARIABLES);
      PonderConstraint constraint = { kind < G_N_ELEMENTS (relations) ? &relations[kind]
                                                                      : &ponder_relation_different,
                                      .data = &tables[i] };

      tables[i] = ponder_random_next (&random);
      for (guint32 k = 0; k < PONDER_MAX_ARITY; k++)
        constraint.scope[k] = (first + k) % N_VARIABLES;
      g_assert_true (ponder_csp_add (csp, constraint));
    }
  g_assert_true (ponder_csp_index (csp));
  if (seed % 2 == 0)
    ponder_csp_assign (csp, 2, 1);
  return csp;
}

static guint64
count_by_force (const PonderCsp *csp, guint32 *values, guint32 variable)
{
  guint64 count = 0;

  if (variable < N_VARIABLES)
    {
      for (values[variable] = 0; values[variable] < N_VALUES; values[variable]++)
        if (csp->values[variable] == PONDER_NO_VALUE || csp->values[variable] == values[variable])
          count += count_by_force (csp, values, variable + 1);
      return count;
    }
  for (guint32 i = 0; i < csp->n_constraints; i++)
    {
      const PonderConstraint *constraint = &csp->constraints[i];
      guint32 its[PONDER_MAX_ARITY];

      for (int k = 0; k < PONDER_MAX_ARITY; k++)
        its[k] = values[constraint->scope[k]];
      if (!constraint->relation->holds (constraint, its))
        return 0;
    }
  return 1;
}

/* The search keeps degrees as it goes. This counts the chosen variable's afresh. */
static void
check_degree (const PonderBacktracking *search, const PonderCspStep *step)
{
  const PonderCsp *csp = search->data;
  guint32 degree = 0;

  if (step->event != PONDER_CSP_ASSIGN || search->order != PONDER_ORDER_MRV_DEGREE)
    return;
  for (guint32 i = 0; i < csp->n_constraints; i++)
    {
      gboolean has_it = FALSE, has_open = FALSE;
      for (guint k = 0; k < csp->constraints[i].relation->arity; k++)
        {
          has_it |= csp->constraints[i].scope[k] == step->choice.variable;
          has_open |= csp->values[csp->constraints[i].scope[k]] == PONDER_NO_VALUE;
        }
      degree += has_it && has_open;
    }
  g_assert_cmpuint (step->choice.degree, ==, degree);
}

static void
test_counts (void)
{
  PonderMonitor monitor;
  guint64 total = 0;

  ponder_monitor_init (&monitor);
  for (guint64 seed = 0; seed < 200; seed++)
    for (guint method = 0; method < 18; method++)
      {
        guint64 tables[N_CONSTRAINTS];
        g_autoptr (PonderCsp) csp = make_random (seed, tables, &monitor);
        guint64 expected = count_by_force (csp, (guint32[N_VARIABLES]){ 0 }, 0);
        PonderBacktracking search = { method / 3 % 3, method % 3,  G_MAXUINT64,
                                      check_degree,   .data = csp, .ranks_values = method >= 9 };

        g_assert_cmpint (ponder_backtrack (&search, csp), ==, PONDER_IMPOSSIBLE);
        g_assert_cmpuint (search.solutions, ==, expected);
        g_assert_cmpuint (search.assignments, ==, search.backtracks);
        total += expected;
      }
  g_assert_cmpuint (total, >, 0);
}

/* The search keeps a tournament here. This looks at every open variable afresh. */
static void
check_choice (const PonderBacktracking *search, const PonderCspStep *step)
{
  static PonderCspChoice expected;
  PonderCsp *csp = search->data;

  if (step->event == PONDER_CSP_BACKTRACK || step->event == PONDER_CSP_SOLUTION)
    return;
  if (step->is_first_value)
    g_assert_cmpmem (&step->choice, sizeof expected, &expected, sizeof expected);

  g_auto (PonderChooser) plain = { csp, search->inference, search->order };
  g_assert_true (ponder_chooser_init (&plain));
  g_assert_nonnull (plain.tournament);
  g_clear_pointer (&plain.tournament, ponder_memory_free);
  expected = ponder_chooser_choose (&plain, PONDER_NO_VARIABLE);
}

static void
test_tournament (void)
{
  enum
  {
    SIZE = 450
  };
  guint32 sizes[SIZE];
  PonderMonitor monitor;

  ponder_monitor_init (&monitor);
  for (guint method = 0; method < 6; method++)
    {
      PonderRandom random = ponder_random_new (method, 0);

      for (guint32 variable = 0; variable < SIZE; variable++)
        sizes[variable] = 3 + ponder_random_below (&random, 2);

      g_autoptr (PonderCsp) csp = ponder_csp_new (SIZE, sizes, &monitor);
      PonderBacktracking search = { method / 2, 1 + method % 2, 100, check_choice, .data = csp };
      for (guint32 i = 0; i < 3 * SIZE / 2; i++)
        ponder_csp_add (
            csp, (PonderConstraint){
                     &ponder_relation_different,
                     { i % SIZE, (i + 1 + ponder_random_below (&random, SIZE - 1)) % SIZE } });
      g_assert_true (ponder_csp_index (csp));
      g_assert_cmpint (ponder_backtrack (&search, csp), ==, PONDER_SOLVED);
    }
}

/* Arc consistency has one fixed point, however a constraint prunes. */
static void
compare_with_trial (PonderCsp *tuned, PonderCsp *plain, PonderRandom *random)
{
  g_autofree PonderRelation *relations = g_new (PonderRelation, plain->n_constraints);

  for (guint32 i = 0; i < plain->n_constraints; i++)
    {
      relations[i] = *plain->constraints[i].relation;
      relations[i].prune = NULL;
      plain->constraints[i].relation = &relations[i];
    }
  while (ponder_csp_make_consistent (tuned, PONDER_NO_VARIABLE))
    {
      guint32 variable = ponder_random_below (random, tuned->domains.n_variables);
      guint32 value = ponder_random_below (random, 8);

      g_assert_true (ponder_csp_make_consistent (plain, PONDER_NO_VARIABLE));
      for (guint32 i = 0; i < tuned->domains.n_variables * 8; i++)
        g_assert_cmpint (ponder_domains_has (&tuned->domains, i / 8, i % 8), ==,
                         ponder_domains_has (&plain->domains, i / 8, i % 8));
      ponder_domains_remove (&tuned->domains, variable, value);
      ponder_domains_remove (&plain->domains, variable, value);
    }
  g_assert_false (ponder_csp_make_consistent (plain, PONDER_NO_VARIABLE));
}

static void
test_pruning (void)
{
  PonderRandom random = ponder_random_new (1, 0);
  g_autoptr (PonderSudoku) puzzle = ponder_sudoku_new (4, 5);
  PonderMonitor monitor;

  ponder_monitor_init (&monitor);
  for (int round = 0; round < 40; round++)
    {
      PonderCsp *pair[2];

      for (int i = 0; i < 2; i++)
        pair[i] = round % 2 == 0 ? ponder_queens_csp_new (7, &monitor)
                                 : ponder_sudoku_csp_new (puzzle, &monitor);
      compare_with_trial (pair[0], pair[1], &random);
      ponder_csp_free (pair[0]);
      ponder_csp_free (pair[1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/csp/counts", test_counts);
  g_test_add_func ("/csp/pruning", test_pruning);
  g_test_add_func ("/csp/tournament", test_tournament);
  return g_test_run ();
}
