#include "daemon/modules/mdp/answer.h"

#include "common/base/words.h"

/* The states of which a step has numbers, and lines for people. */
#define MOST_TRACED 1000
#define MOST_TABLED 30
#define TRACED_DIGITS 7

#define VALUE_WIDTH 11

/* To six places, which is the default tolerance, and with no trailing zeros. */
static PonderDigits
show (double value)
{
  PonderDigits digits = ponder_number_fixed (value, 6);
  char *end = digits.text + strlen (digits.text);

  while (strchr (digits.text, 'e') == NULL && end[-1] == '0')
    *--end = '\0';
  if (end[-1] == '.')
    end[-1] = '\0';
  return digits;
}

static int
measure_names (const PonderMdp *mdp, guint32 n_states)
{
  int width = 0;

  for (guint32 state = 0; state < n_states; state++)
    width = MAX (width, (int) g_utf8_strlen (ponder_name_table_get (mdp->states, state), -1));
  return width;
}

/* Such as "cool  V 3.5  Q slow 3, [fast 3.5]", where the brackets mark the chosen action. */
static void
append_row (GString *text, const PonderMdpSolver *solver, guint32 state, guint32 chosen, int width)
{
  const PonderMdp *mdp = solver->mdp;

  ponder_append_padded (text, ponder_name_table_get (mdp->states, state), -width);
  ponder_append_padded (g_string_append (text, "  V "), show (solver->values[state]).text,
                        -VALUE_WIDTH);
  g_string_append (text, ponder_mdp_is_terminal (mdp, state) ? " terminal" : " Q ");
  for (guint32 action = mdp->first_action[state]; action < mdp->first_action[state + 1]; action++)
    g_string_append_printf (text, action == chosen ? "%s[%s %s]" : "%s%s %s",
                            action > mdp->first_action[state] ? ", " : "",
                            ponder_mdp_action_name (mdp, action), show (solver->q[action]).text);
}

static void
write_q (PonderWriter *fields, const PonderMdpSolver *solver)
{
  const PonderMdp *mdp = solver->mdp;

  ponder_write_begin_object (fields, "q");
  for (guint32 action = 0; action < mdp->n_actions; action++)
    {
      guint32 state = mdp->actions[action].state;

      if (action == mdp->first_action[state])
        ponder_write_begin_object (fields, ponder_name_table_get (mdp->states, state));
      ponder_write_number (fields, ponder_mdp_action_name (mdp, action), solver->q[action]);
      if (action + 1 == mdp->first_action[state + 1])
        ponder_write_end (fields);
    }
  ponder_write_end (fields);
}

void
ponder_mdp_report_tables (PonderResult *result, const PonderMdpSolver *solver)
{
  const PonderMdp *mdp = solver->mdp;
  guint32 n_printed = ponder_result_has_room (result, mdp->n_states) ? mdp->n_states : MOST_TRACED;
  int width = measure_names (mdp, n_printed);

  ponder_write_begin_object (&result->fields, "values");
  for (guint32 state = 0; state < mdp->n_states; state++)
    ponder_write_number (&result->fields, ponder_name_table_get (mdp->states, state),
                         solver->values[state]);
  ponder_write_end (&result->fields);
  write_q (&result->fields, solver);
  ponder_write_begin_object (&result->fields, "policy");
  for (guint32 state = 0; state < mdp->n_states; state++)
    if (!ponder_mdp_is_terminal (mdp, state))
      ponder_write_string (&result->fields, ponder_name_table_get (mdp->states, state),
                           ponder_mdp_action_name (mdp, solver->policy[state]));
  ponder_write_end (&result->fields);

  g_string_append (result->text, "\nThe policy’s action is in brackets.\n");
  for (guint32 state = 0; state < n_printed; state++)
    {
      append_row (result->text, solver, state, solver->policy[state], width);
      g_string_append_c (result->text, '\n');
    }
  if (n_printed < mdp->n_states)
    g_string_append_printf (result->text,
                            "… and %u more states, whose values are in the job’s files.\n",
                            mdp->n_states - n_printed);
}

static void
write_numbers (PonderWriter *step, const char *key, const double *numbers, guint32 count)
{
  ponder_write_begin_array (step, key);
  for (guint32 i = 0; i < count; i++)
    ponder_write_rounded (step, NULL, numbers[i], TRACED_DIGITS);
  ponder_write_end (step);
}

/* After a sweep, the Q-values are those that the sweep chose among. */
static void
write_snapshot (PonderWriter *step, const PonderMdpSolver *solver, gboolean is_sweep)
{
  const PonderMdp *mdp = solver->mdp;
  guint32 n_states = MIN (mdp->n_states, MOST_TRACED), n_tabled = MIN (n_states, MOST_TABLED);
  g_autofree guint32 *chosen = g_new (guint32, n_states);
  g_autoptr (GString) row = g_string_new (NULL);
  int width = measure_names (mdp, n_tabled);

  ponder_mdp_look_ahead (solver, is_sweep ? solver->previous : solver->values);
  write_numbers (step, "q", solver->q, mdp->first_action[n_states]);
  ponder_write_begin_array (step, "policy");
  for (guint32 state = 0; state < n_states; state++)
    {
      chosen[state] =
          is_sweep ? ponder_mdp_best_action (mdp, state, solver->q) : solver->policy[state];
      if (chosen[state] == PONDER_MDP_NO_ACTION)
        ponder_write_null (step, NULL);
      else
        ponder_write_integer (step, NULL, chosen[state] - mdp->first_action[state]);
    }
  ponder_write_end (step);

  ponder_write_begin_array (step, "table");
  for (guint32 state = 0; state < n_tabled; state++)
    if (!ponder_mdp_is_terminal (mdp, state))
      {
        append_row (g_string_truncate (row, 0), solver, state, chosen[state], width);
        ponder_write_string (step, NULL, row->str);
      }
  ponder_write_end (step);
}

static void
write_change (PonderWriter *step, const PonderMdpSolver *solver)
{
  guint32 state = 0;

  while (state + 1 < solver->mdp->n_states
         && fabs (solver->values[state] - solver->previous[state]) < solver->residual)
    state++;
  ponder_write_rounded (step, "residual", solver->residual, TRACED_DIGITS);
  ponder_write_string (step, "state", ponder_name_table_get (solver->mdp->states, state));
}

void
ponder_mdp_trace_step (const PonderMdpSolver *solver, const char *kind)
{
  if (!ponder_job_is_tracing (solver->data))
    return;

  PonderWriter *step = ponder_job_begin_step (solver->data, kind);
  ponder_write_integer (step, "iteration", solver->iterations);
  write_numbers (step, "values", solver->values, MIN (solver->mdp->n_states, MOST_TRACED));
  if (g_str_equal (kind, "start"))
    ponder_write_boolean (step, "from_below", solver->is_from_below);
  else
    write_snapshot (step, solver, g_str_equal (kind, "sweep"));
  if (g_str_equal (kind, "sweep"))
    write_change (step, solver);
  if (g_str_equal (kind, "guess") || g_str_equal (kind, "improve"))
    ponder_write_integer (step, "changed", solver->n_changed);
  ponder_job_end_step (solver->data);
}
