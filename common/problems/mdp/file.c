#include "common/problems/mdp/file.h"

#include <math.h>

#include "common/base/marks.h"
#include "common/base/numbers.h"

/* So that three times 0.3333333 is 1. */
#define SLACK 1e-6

#define MOST_TITLES 5

enum
{
  STATE,
  ACTION,
  NEXT,
  CHANCE,
  REWARD,
  N_WORDS,
};

typedef struct
{
  guint32 state, name;
  PonderMdpOutcome outcome;
} Row;

static gboolean
read_amount (PonderMarks *marks, const PonderStatement *line, guint index, double *value)
{
  PonderToken word = line->words[index];
  char separator = memchr (line->text.text, ';', line->text.length) != NULL ? ';' : ' ';

  return ponder_marks_read (marks, word, separator, value)
         || ponder_parse_amount (word.text, (gssize) word.length, value);
}

static guint
count_amounts (const PonderStatement *line, guint first)
{
  guint count = 0;
  double value;

  for (guint i = first; i < MIN (line->n_words, 2 * N_WORDS); i++)
    count += read_amount (&(PonderMarks){ 0 }, line, i, &value) ? 1 : 0;
  return count;
}

/* The lines above the first row: a title, or a heading. A row with a slip in it is neither. It is
 * -1 where no row comes in time. */
static int
count_titles (const char *text, const PonderSyntax *syntax)
{
  g_auto (PonderStatement) line = ponder_statement_begin (text, syntax);

  for (int count = 0; count <= MOST_TITLES && ponder_statement_next (&line); count++)
    if (line.n_words == N_WORDS && count_amounts (&line, CHANCE) == 2)
      return count;
    else if (line.n_words > NEXT && count_amounts (&line, NEXT) > 0)
      break;
  return -1;
}

const PonderSyntax *
ponder_mdp_syntax (const char *text)
{
  static const PonderSyntax syntaxes[] = { { 0 },
                                           { .separators = ";\"" },
                                           { .separators = ",\"" } };
  const PonderSyntax *best = NULL;
  int fewest = G_MAXINT;

  for (guint i = 0; i < G_N_ELEMENTS (syntaxes); i++)
    {
      int n_titles = count_titles (text, &syntaxes[i]);
      g_auto (PonderStatement) line = ponder_statement_begin (text, &syntaxes[i]);

      /* A first row that is bad is best refused word by word. */
      if (n_titles < 0 && ponder_statement_next (&line) && line.n_words == N_WORDS)
        n_titles = MOST_TITLES + 1;
      if (n_titles >= 0 && n_titles < fewest)
        {
          best = &syntaxes[i];
          fewest = n_titles;
        }
    }
  return best != NULL ? best : &syntaxes[0];
}

static gboolean
read_row (PonderMdp *self, PonderReader *reader, const PonderStatement *line, PonderMarks *marks,
          Row *row, GError **error)
{
  const PonderToken *words = line->words;
  PonderMdpOutcome *outcome = &row->outcome;

  if (line->n_words != N_WORDS)
    return ponder_reader_fail (
        reader, line->text.text, error,
        _ ("expected the five words STATE ACTION NEXT PROBABILITY REWARD, not “%s”"),
        ponder_reader_quote (reader, line->text));
  if (!read_amount (marks, line, CHANCE, &outcome->chance) || outcome->chance < 0
      || outcome->chance > 1 + SLACK)
    return ponder_reader_fail (
        reader, words[CHANCE].text, error,
        _ ("the probability of “%s” must be from 0 to 1, such as 0.25 or 1/3, not “%s”"),
        ponder_reader_quote (reader, words[ACTION]), ponder_reader_quote (reader, words[CHANCE]));
  if (!read_amount (marks, line, REWARD, &outcome->reward)
      || fabs (outcome->reward) > PONDER_MDP_MAX_REWARD)
    return ponder_reader_fail (reader, words[REWARD].text, error,
                               _ ("a reward must be a number of at most 1e15, not “%s”"),
                               ponder_reader_quote (reader, words[REWARD]));
  outcome->line = (gssize) line->offset;
  return ponder_name_table_add (self->states, reader, words[STATE], &row->state, error)
         && ponder_name_table_add (self->action_names, reader, words[ACTION], &row->name, error)
         && ponder_name_table_add (self->states, reader, words[NEXT], &outcome->next, error);
}

static gboolean
read_rows (PonderMdp *self, PonderReader *reader, GArray *rows, GError **error)
{
  const char *text = ponder_reader_text (reader).text;
  const PonderSyntax *syntax = ponder_mdp_syntax (text);
  g_auto (PonderStatement) line = ponder_statement_begin (text, syntax);
  PonderMarks marks = { 0 };

  for (int left = count_titles (text, syntax); left > 0 && ponder_statement_next (&line); left--)
    ponder_reader_skip_title (reader, line.text);
  for (Row row = { 0 }; ponder_statement_next (&line); g_array_append_val (rows, row))
    {
      if (rows->len == PONDER_MDP_MAX_LINES)
        return ponder_reader_fail (reader, line.text.text, error,
                                   _ ("a process may have at most %s lines"),
                                   ponder_number_grouped (PONDER_MDP_MAX_LINES).text);
      if (!read_row (self, reader, &line, &marks, &row, error))
        return FALSE;
    }
  return rows->len > 0 ? ponder_marks_check (&marks, reader, error)
                       : ponder_reader_fail (reader, NULL, error, _ ("the process has no states"));
}

/* The rows' numbers by state, and within a state as in the file: a counting sort. */
static guint32 *
sort_by_state (const PonderMdp *self, const Row *rows)
{
  g_autofree guint32 *ends = g_new0 (guint32, self->n_states);
  guint32 *sorted = g_new0 (guint32, self->n_outcomes);

  for (guint32 i = 0; i < self->n_outcomes; i++)
    ends[rows[i].state]++;
  for (guint32 state = 1; state < self->n_states; state++)
    ends[state] += ends[state - 1];
  for (guint32 i = self->n_outcomes; i-- > 0;)
    sorted[--ends[rows[i].state]] = i;
  return sorted;
}

/* Gives each row its action. An action's `end` is left as the count of its outcomes. */
static void
find_actions (PonderMdp *self, Row *rows)
{
  g_autofree guint32 *sorted = sort_by_state (self, rows);
  g_autofree guint32 *latest = g_new0 (guint32, ponder_name_table_length (self->action_names));

  self->actions = g_new0 (PonderMdpAction, self->n_outcomes);
  self->first_action = g_new0 (guint32, self->n_states + 1);
  for (guint32 i = 0; i < self->n_outcomes; i++)
    {
      Row *row = &rows[sorted[i]];
      const PonderMdpAction *known = &self->actions[latest[row->name]];

      if (i == 0 || known->state != row->state || known->name != row->name)
        {
          latest[row->name] = self->n_actions;
          self->actions[self->n_actions++] = (PonderMdpAction){ row->state, row->name };
          self->first_action[row->state + 1]++;
        }
      row->outcome.action = latest[row->name];
      self->actions[row->outcome.action].end++;
    }
  for (guint32 state = 0; state < self->n_states; state++)
    self->first_action[state + 1] += self->first_action[state];
  self->actions = g_renew (PonderMdpAction, self->actions, self->n_actions);
}

gboolean
ponder_mdp_adds_up (const PonderMdpAction *action)
{
  return fabs (action->total - 1) <= SLACK * (1 + SLACK);
}

/* A fair bet must be worth exactly 0, since with no discount it can be made for ever. */
static void
sum_up (PonderMdp *self, PonderMdpAction *action)
{
  double stakes = 0;

  for (guint32 i = action->first; i < action->end; i++)
    action->total += self->outcomes[i].chance;
  for (guint32 i = action->first; i < action->end; i++)
    {
      PonderMdpOutcome *outcome = &self->outcomes[i];

      if (ponder_mdp_adds_up (action) && fabs (action->total - 1) > PONDER_MDP_ROUNDING)
        outcome->chance /= action->total;
      action->reward += outcome->chance * outcome->reward;
      stakes += outcome->chance * fabs (outcome->reward);
    }
  if (fabs (action->reward) <= PONDER_MDP_ROUNDING * stakes)
    action->reward = 0;
}

static void
gather_outcomes (PonderMdp *self, const Row *rows)
{
  self->outcomes = g_new0 (PonderMdpOutcome, self->n_outcomes);
  for (guint32 action = 0, first = 0; action < self->n_actions; action++)
    {
      self->actions[action].first = first;
      first += self->actions[action].end;
      self->actions[action].end = self->actions[action].first;
    }
  for (guint32 i = 0; i < self->n_outcomes; i++)
    self->outcomes[self->actions[rows[i].outcome.action].end++] = rows[i].outcome;
  for (guint32 action = 0; action < self->n_actions; action++)
    sum_up (self, &self->actions[action]);
}

PonderMdp *
ponder_mdp_read (PonderReader *reader, GError **error)
{
  g_autoptr (PonderMdp) self = g_new0 (PonderMdp, 1);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));

  self->states = ponder_name_table_new ();
  self->action_names = ponder_name_table_new ();
  if (!read_rows (self, reader, rows, error))
    return NULL;
  self->n_states = ponder_name_table_length (self->states);
  self->n_outcomes = rows->len;
  find_actions (self, &g_array_index (rows, Row, 0));
  gather_outcomes (self, &g_array_index (rows, Row, 0));
  return g_steal_pointer (&self);
}

gboolean
ponder_mdp_check (const PonderMdp *self, PonderReader *reader, GError **error)
{
  for (guint32 i = 0; i < self->n_actions; i++)
    if (!ponder_mdp_adds_up (&self->actions[i]))
      return ponder_reader_fail (
          reader, ponder_reader_text (reader).text + self->outcomes[self->actions[i].first].line,
          error, _ ("the probabilities of “%s” in the state “%s” add up to %s, not 1"),
          ponder_mdp_action_name (self, i),
          ponder_name_table_get (self->states, self->actions[i].state),
          ponder_number_rounded (self->actions[i].total, 9).text);
  return TRUE;
}
