/* `ponder mdp check`. */
#include "daemon/job/answer-names.h"
#include "daemon/job/answer-numbers.h"
#include "daemon/job/check.h"
#include "daemon/modules/mdp/run.h"

typedef struct
{
  PonderToken word; /* none where the answer has no value for the state */
  PonderShown shown;
  gboolean follows_action; /* and so may be a Q-value */
} Given;

typedef struct
{
  PonderCheck *check;
  const PonderMdp *mdp;
  const PonderAnswerNames *states, *actions;
  Given *given; /* by state */
  PonderMargin margin;
} Marking;

static gboolean
is_item (PonderToken word, gconstpointer data)
{
  const Marking *self = data;

  return ponder_answer_names_have (word, self->states)
         || ponder_answer_names_have (word, self->actions) || ponder_word_is_amount (word, NULL);
}

/* Reads "cool 3.5", "cool V 3.5" or "cool fast 3.5" at `at`, and gives its number of words, or 0. A
 * later value replaces an earlier one. */
static guint
read_pair (const Marking *self, const PonderAnswerLine *line, guint at)
{
  guint32 state = ponder_answer_names_find (self->states, line->words[at]);
  guint length = ponder_word_is_amount (line->words[at + 1], NULL) ? 2 : 3;
  gboolean has_sign = ponder_word_is_among (line->words[at + 1], "v u v* value utility");
  Given given = { .follows_action = length == 3 && !has_sign };

  if (state == PONDER_NO_NAME || at + length > line->n_words
      || (given.follows_action && !ponder_answer_names_have (line->words[at + 1], self->actions))
      || !ponder_shown_parse (given.word = line->words[at + length - 1], &given.shown))
    return 0;
  if (!given.follows_action || self->given[state].word.length == 0
      || self->given[state].follows_action)
    self->given[state] = given;
  return length;
}

/* Pairs stand side by side, and what follows them, such as Q-values, is passed over. */
static gboolean
read_line (const PonderAnswerLine *line, gconstpointer data)
{
  const Marking *self = data;
  guint at = 0, n_pairs = 0, length;

  while (at + 1 < line->n_words)
    if ((length = read_pair (self, line, at)) > 0)
      {
        at += length;
        n_pairs++;
      }
    else if (ponder_word_is_among (line->words[at], "q policy")
             || (n_pairs > 0 && !ponder_word_is_among (line->words[at], "v u v* value state")))
      break;
    else
      at++;
  return n_pairs > 0;
}

static void
take_values (Marking *self)
{
  ponder_write_begin_object (&self->check->answer, "values");
  for (guint32 state = 0; state < self->mdp->n_states; state++)
    if (self->given[state].word.length > 0)
      {
        ponder_write_number (&self->check->answer, ponder_name_table_get (self->mdp->states, state),
                             self->given[state].shown.value);
        if (!ponder_mdp_is_terminal (self->mdp, state))
          ponder_margin_add (&self->margin, self->given[state].shown);
      }
  ponder_write_end (&self->check->answer);
}

/* The first state whose value is missing or differs, or PONDER_NO_NAME. */
static guint32
find_difference (const Marking *self, const double *values)
{
  for (guint32 state = 0; state < self->mdp->n_states; state++)
    if (self->given[state].word.length > 0
            ? !ponder_margin_allows (&self->margin, self->given[state].shown, values[state])
            : !ponder_mdp_is_terminal (self->mdp, state))
      return state;
  return PONDER_NO_NAME;
}

static gboolean
matches (const Marking *self, gint64 n_sweeps, double discount)
{
  g_auto (PonderMdpSolver) solver = ponder_mdp_solver_for_job (self->check->job, self->mdp);

  solver.max_iterations = n_sweeps;
  solver.discount = discount;
  return n_sweeps >= 0 && ponder_mdp_plan (&solver) == PONDER_SOLVED
         && find_difference (self, solver.values) == PONDER_NO_NAME;
}

static void
name_slip (const Marking *self, const PonderMdpSolver *solver)
{
  gint64 n_sweeps = solver->max_iterations;

  if (solver->algorithm != PONDER_MDP_VALUE_ITERATION || n_sweeps < 0)
    return;
  if (matches (self, n_sweeps + 1, solver->discount))
    ponder_check_name_slip (self->check, "one-sweep-more",
                            N_ ("These are the values after one sweep more"));
  else if (matches (self, n_sweeps - 1, solver->discount))
    ponder_check_name_slip (self->check, "one-sweep-less",
                            N_ ("These are the values after one sweep less"));
  else if (matches (self, n_sweeps, 1))
    ponder_check_name_slip (self->check, "no-discount",
                            N_ ("These are the values with no discount"));
}

static void
judge_values (const Marking *self, const PonderMdpSolver *solver)
{
  guint32 state = find_difference (self, solver->values);

  if (state == PONDER_NO_NAME)
    {
      ponder_check_say (self->check, PONDER_CORRECT, N_ ("Every value is right"));
      return;
    }

  const char *name = ponder_name_table_get (self->mdp->states, state);
  Given given = self->given[state];
  ponder_check_blame_names (self->check, name, NULL);
  if (given.word.length == 0)
    {
      ponder_check_say (self->check, PONDER_WRONG, N_ ("The answer gives %s no value"), name);
      return;
    }
  ponder_check_say (self->check, PONDER_WRONG, N_ ("The value of %s is %s, and not %s"), name,
                    ponder_margin_word (&self->margin, given.shown, solver->values[state]).text,
                    ponder_check_quote (self->check, given.word));
  name_slip (self, solver);
}

static gboolean
judge (PonderCheck *check, GError **error)
{
  g_autoptr (PonderMdp) mdp = ponder_mdp_open (check->job, error);

  if (mdp == NULL)
    return FALSE;

  g_auto (PonderMdpSolver) solver = ponder_mdp_solver_for_job (check->job, mdp);
  g_autoptr (PonderAnswerNames) states = ponder_answer_names_new (mdp->states);
  g_autoptr (PonderAnswerNames) actions = ponder_answer_names_new (mdp->action_names);
  g_autofree Given *given = g_new0 (Given, mdp->n_states);
  gboolean is_exact = solver.algorithm == PONDER_MDP_VALUE_ITERATION && solver.max_iterations >= 0;
  Marking self = { check, mdp, states, actions, given, ponder_job_margin (check->job, is_exact) };
  gboolean is_denied =
      ponder_answer_read_lines (check->text->str, &(PonderAnswerForm){ is_item, &self }, read_line);
  PonderOutcome outcome = ponder_mdp_plan (&solver);

  if (outcome == PONDER_GAVE_UP)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("The value of %s is too large to work out. Try a lower discount"),
                        ponder_name_table_get (mdp->states, solver.endless));
  if (is_denied)
    {
      ponder_check_judge_denial (check, outcome);
      return TRUE;
    }
  take_values (&self);
  if (outcome == PONDER_SOLVED)
    judge_values (&self, &solver);
  else if (outcome == PONDER_IMPOSSIBLE)
    {
      const char *name = ponder_name_table_get (mdp->states, solver.endless);

      ponder_check_blame_names (check, name, NULL);
      ponder_check_say (check, PONDER_WRONG, N_ ("The value of %s is not finite"), name);
    }
  return TRUE;
}

gboolean
ponder_mdp_run_check (PonderJob *job, PonderResult *result, GError **error)
{
  return ponder_check_run (job, result, judge, error);
}
