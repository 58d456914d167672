#include "common/problems/csp/problem.h"

static void
free_domain (gpointer data)
{
  PonderCspDomain *domain = data;

  g_free (domain->values);
  g_free (domain->by_value);
  g_free (domain);
}

static void
clear_rule (gpointer data)
{
  g_free (((PonderCspRule *) data)->pairs[0]);
  g_free (((PonderCspRule *) data)->pairs[1]);
}

PonderCspProblem *
ponder_csp_problem_new (void)
{
  PonderCspProblem problem = { ponder_name_table_new (), ponder_name_table_new (),
                               g_ptr_array_new (), g_ptr_array_new_with_free_func (free_domain),
                               g_array_new (FALSE, FALSE, sizeof (PonderCspRule)) };

  g_array_set_clear_func (problem.rules, clear_rule);
  return g_memdup2 (&problem, sizeof problem);
}

void
ponder_csp_problem_free (PonderCspProblem *self)
{
  ponder_name_table_free (self->variables);
  ponder_name_table_free (self->words);
  g_ptr_array_unref (self->domains);
  g_ptr_array_unref (self->declared);
  g_array_unref (self->rules);
  g_free (self);
}

static int
compare_places (gconstpointer first, gconstpointer second, gpointer data)
{
  const PonderCspValue *values = data;
  PonderCspValue one = values[*(const guint32 *) first], other = values[*(const guint32 *) second];

  return (one > other) - (one < other);
}

const PonderCspDomain *
ponder_csp_problem_declare (PonderCspProblem *self, GArray *values, gssize line)
{
  PonderCspDomain *domain = g_new (PonderCspDomain, 1);

  *domain = (PonderCspDomain){ values->len, NULL, g_new (guint32, values->len), TRUE, FALSE, line };
  domain->values = (PonderCspValue *) (gpointer) g_array_free (values, FALSE);
  for (guint32 place = 0; place < domain->size; place++)
    {
      domain->by_value[place] = place;
      domain->is_rising &= place == 0 || domain->values[place - 1] < domain->values[place];
      domain->has_words |= domain->values[place] >= PONDER_CSP_FIRST_WORD;
    }
  if (!domain->is_rising)
    g_qsort_with_data (domain->by_value, (int) domain->size, sizeof (guint32), compare_places,
                       domain->values);
  g_ptr_array_add (self->declared, domain);
  return domain;
}

guint32
ponder_csp_domain_find (const PonderCspDomain *self, PonderCspValue value)
{
  for (guint32 low = 0, end = self->size; low < end;)
    {
      guint32 middle = low + (end - low) / 2, place = self->by_value[middle];

      if (self->values[place] == value)
        return place;
      if (self->values[place] < value)
        low = middle + 1;
      else
        end = middle;
    }
  return PONDER_CSP_ABSENT;
}

gboolean
ponder_csp_test_holds (PonderCspTest test, PonderCspValue left, PonderCspValue right)
{
  if (left == right)
    return test == PONDER_CSP_EQUAL || test == PONDER_CSP_AT_MOST || test == PONDER_CSP_AT_LEAST;
  if (left < right)
    return test == PONDER_CSP_UNEQUAL || test == PONDER_CSP_LESS || test == PONDER_CSP_AT_MOST;
  return test == PONDER_CSP_UNEQUAL || test == PONDER_CSP_GREATER || test == PONDER_CSP_AT_LEAST;
}

PonderCspTest
ponder_csp_test_mirror (PonderCspTest test)
{
  static const PonderCspTest mirrors[] = {
    [PONDER_CSP_EQUAL] = PONDER_CSP_EQUAL,     [PONDER_CSP_UNEQUAL] = PONDER_CSP_UNEQUAL,
    [PONDER_CSP_LESS] = PONDER_CSP_GREATER,    [PONDER_CSP_AT_MOST] = PONDER_CSP_AT_LEAST,
    [PONDER_CSP_GREATER] = PONDER_CSP_LESS,    [PONDER_CSP_AT_LEAST] = PONDER_CSP_AT_MOST,
    [PONDER_CSP_ALLOWED] = PONDER_CSP_ALLOWED,
  };

  return mirrors[test];
}

const char *
ponder_csp_problem_spell (const PonderCspProblem *self, PonderCspValue value, PonderDigits *room)
{
  if (value >= PONDER_CSP_FIRST_WORD)
    return ponder_name_table_get (self->words, (guint32) (value - PONDER_CSP_FIRST_WORD));
  *room = ponder_number ((double) value);
  return room->text;
}

char *
ponder_csp_problem_spell_rule (const PonderCspProblem *self, const PonderCspRule *rule)
{
  static const char *const signs[] = { "=", "!=", "<", "<=", ">", ">=" };
  PonderDigits room;
  const char *left = ponder_name_table_get (self->variables, rule->left);
  const char *right = rule->right != PONDER_NO_NAME
                          ? ponder_name_table_get (self->variables, rule->right)
                          : ponder_csp_problem_spell (self, rule->constant, &room);

  if (rule->test == PONDER_CSP_ALLOWED)
    return g_strjoin (" ", "allow", left, right, NULL);
  return g_strjoin (" ", left, signs[rule->test], right, NULL);
}
