/* `ponder csp check`. */
#include "common/problems/csp/file.h"
#include "daemon/job/answer-names.h"
#include "daemon/job/check.h"
#include "daemon/modules/csp/run.h"
#include "daemon/modules/csp/watch.h"

typedef struct
{
  PonderCheck *check;
  const PonderCspProblem *problem;
  const PonderAnswerNames *variables, *words;
  PonderToken *given; /* each variable's value as written, or none */
  guint32 *places;    /* of those in their domains */
} Marking;

static gboolean
is_value (const Marking *self, PonderToken word)
{
  return ponder_word_is_whole (word, NULL) || ponder_answer_names_have (word, self->words);
}

static gboolean
is_item (PonderToken word, gconstpointer data)
{
  const Marking *self = data;

  return ponder_answer_names_have (word, self->variables) || is_value (self, word);
}

/* A variable and a value, or after "=" any word. A later value replaces an earlier one. */
static gboolean
read_line (const PonderAnswerLine *line, gconstpointer data)
{
  const Marking *self = data;
  gboolean has_pair = FALSE;

  for (guint i = 0; i + 1 < line->n_words; i++)
    {
      guint32 variable = ponder_answer_names_find (self->variables, line->words[i]);
      gboolean is_stated = line->n_words == 2 || ponder_answer_line_has_colon (line, i);

      if (variable == PONDER_NO_NAME
          || !(is_value (self, line->words[i + 1]) || (is_stated && line->n_words % 2 == 0)))
        continue;

      /* Such as "t = 0.2" for the time, after the value of T. */
      const char *name = ponder_name_table_get (self->problem->variables, variable);
      if (self->given[variable].length > 0
          && strncmp (name, line->words[i].text, line->words[i].length) != 0
          && !is_value (self, line->words[i + 1]))
        continue;
      self->given[variable] = line->words[++i];
      has_pair = TRUE;
    }
  return has_pair;
}

static const char *
name_of (const Marking *self, guint32 variable)
{
  return ponder_name_table_get (self->problem->variables, variable);
}

static PonderCspValue
value_of (const Marking *self, guint32 variable)
{
  return ponder_csp_problem_domain (self->problem, variable)->values[self->places[variable]];
}

/* Sets `places`, and writes what is in its domain. */
static void
place_values (Marking *self)
{
  PonderWriter *answer = &self->check->answer;
  PonderDigits room;

  ponder_write_begin_object (answer, "assignment");
  for (guint32 variable = 0; variable < self->problem->domains->len; variable++)
    {
      PonderToken word = self->given[variable];
      PonderCspValue value;

      self->places[variable] = PONDER_CSP_ABSENT;
      if (word.length == 0)
        continue;
      if (!ponder_parse_integer (word.text, (gssize) word.length, &value))
        value = PONDER_CSP_FIRST_WORD + ponder_answer_names_find (self->words, word);
      self->places[variable] =
          ponder_csp_domain_find (ponder_csp_problem_domain (self->problem, variable), value);
      if (value < PONDER_CSP_FIRST_WORD)
        ponder_write_integer (answer, name_of (self, variable), value);
      else
        ponder_write_string (answer, name_of (self, variable),
                             self->places[variable] != PONDER_CSP_ABSENT
                                 ? ponder_csp_problem_spell (self->problem, value, &room)
                                 : ponder_check_quote (self->check, word));
    }
  ponder_write_end (answer);
}

static gboolean
check_domains (const Marking *self)
{
  for (guint32 variable = 0; variable < self->problem->domains->len; variable++)
    {
      const char *name = name_of (self, variable);

      if (self->places[variable] != PONDER_CSP_ABSENT)
        continue;
      ponder_check_blame_names (self->check, name, NULL);
      if (self->given[variable].length == 0)
        return ponder_check_refuse (self->check, N_ ("The answer gives %s no value"), name);
      return ponder_check_refuse (self->check, N_ ("%s is “%s”, which is not in its domain"), name,
                                  ponder_check_quote (self->check, self->given[variable]));
    }
  return TRUE;
}

static gboolean
holds (const Marking *self, const PonderCspRule *rule)
{
  if (rule->test != PONDER_CSP_ALLOWED)
    return ponder_csp_test_holds (rule->test, value_of (self, rule->left),
                                  rule->right == PONDER_NO_NAME ? rule->constant
                                                                : value_of (self, rule->right));

  guint64 pair = (guint64) self->places[rule->left] << 32 | self->places[rule->right];
  for (guint32 i = 0; i < rule->n_pairs; i++)
    if (rule->pairs[0][i] == pair)
      return TRUE;
  return FALSE;
}

static gboolean
blame (const Marking *self, const PonderCspRule *rule)
{
  g_autofree char *spelt = ponder_csp_problem_spell_rule (self->problem, rule);
  const char *left = name_of (self, rule->left);
  const char *right = ponder_csp_rule_is_unary (rule) ? NULL : name_of (self, rule->right);
  PonderDigits room, other_room;
  const char *value = ponder_csp_problem_spell (self->problem, value_of (self, rule->left), &room);

  ponder_check_blame_names (self->check, left, right);
  if (right == NULL)
    return ponder_check_refuse (self->check, N_ ("%s = %s breaks “%s”"), left, value, spelt);
  return ponder_check_refuse (
      self->check, N_ ("%s = %s and %s = %s break “%s”"), left, value, right,
      ponder_csp_problem_spell (self->problem, value_of (self, rule->right), &other_room), spelt);
}

static gboolean
check_rules (const Marking *self)
{
  for (guint i = 0; i < self->problem->rules->len; i++)
    if (!holds (self, ponder_csp_problem_rule (self->problem, i)))
      return blame (self, ponder_csp_problem_rule (self->problem, i));
  return TRUE;
}

static PonderOutcome
search (const Marking *self)
{
  g_auto (PonderCspModel) model = { 0 };
  PonderBacktracking how = { PONDER_INFERENCE_ARC_CONSISTENCY, PONDER_ORDER_MRV_DEGREE, 1 };

  return ponder_csp_model_init (&model, self->problem, self->check->monitor)
             ? ponder_csp_watch_search (self->check->job, &model, &how)
             : PONDER_STOPPED;
}

static gboolean
judge (PonderCheck *check, GError **error)
{
  PonderReader *reader = ponder_job_open (check->job, "file", error);
  g_autoptr (PonderCspProblem) problem =
      reader != NULL ? ponder_csp_problem_read (reader, error) : NULL;

  if (problem == NULL)
    return FALSE;

  g_autoptr (PonderAnswerNames) variables = ponder_answer_names_new (problem->variables);
  g_autoptr (PonderAnswerNames) words = ponder_answer_names_new (problem->words);
  g_autofree PonderToken *given = g_new0 (PonderToken, problem->domains->len);
  g_autofree guint32 *places = g_new (guint32, problem->domains->len);
  Marking self = { check, problem, variables, words, given, places };
  if (ponder_answer_read_lines (check->text->str, &(PonderAnswerForm){ is_item, &self }, read_line))
    {
      ponder_check_judge_denial (check, search (&self));
      return TRUE;
    }
  place_values (&self);
  if (check_domains (&self) && check_rules (&self))
    ponder_check_say (check, PONDER_CORRECT, N_ ("The assignment keeps every constraint"));
  return TRUE;
}

gboolean
ponder_csp_run_check (PonderJob *job, PonderResult *result, GError **error)
{
  return ponder_check_run (job, result, judge, error);
}
