#include "common/problems/csp/steps.h"

#include "common/protocol/backtracking.h"

/* Such as " That prunes 1, 2 from A; 3 from B." */
static void
word_pruning (PonderStep step, GString *words)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint n_names, n_numbers;
  const char *const *names = ponder_step_strings (step, "pruned_names", &n_names);

  ponder_step_numbers (step, "pruned", &n_numbers);
  for (guint i = 0; i + 1 < n_names; i += 2)
    {
      g_string_append (list, names[i + 1]);
      if (i + 2 < n_names && g_str_equal (names[i], names[i + 2]))
        g_string_append (list, ", ");
      else
        g_string_append_printf (list, i + 2 < n_names ? _ (" from %s; ") : _ (" from %s"),
                                names[i]);
    }
  if (n_numbers > n_names)
    g_string_append_printf (list, _ ("; and %u more"), (n_numbers - n_names) / 2);
  if (list->len > 0)
    g_string_append_printf (words, _ (" That prunes %s."), list->str);
  else if (ponder_step_is (step, "revise"))
    g_string_append (words, _ (" Every value has support."));
  if (*ponder_step_string (step, "emptied") != '\0')
    g_string_append_printf (words, _ (" %s has no value left: a dead end."),
                            ponder_step_string (step, "emptied"));
}

static void
word_assignment (PonderStep step, GString *words)
{
  guint is_ranked;
  const char *variable = ponder_step_string (step, "variable");
  const char *value = ponder_step_string (step, "value");

  ponder_step_numbers (step, "ruled_out", &is_ranked);
  if (is_ranked)
    g_string_append_printf (words, _ ("Assign %s = %s, which rules out %d (LCV)."), variable, value,
                            (int) ponder_step_integer (step, "ruled_out"));
  else
    g_string_append_printf (words, _ ("Assign %s = %s."), variable, value);
}

void
ponder_csp_word_step (PonderStep step, GString *words)
{
  const char *variable = ponder_step_string (step, "variable");
  const char *value = ponder_step_string (step, "value");
  const char *constraint = ponder_step_string (step, "constraint");
  int waiting = (int) ponder_step_integer (step, "waiting");

  ponder_backtracking_word_choice (step, variable, words);
  if (ponder_step_is (step, "start"))
    g_string_append (words, _ ("Start, with the constraints on single variables applied."));
  else if (ponder_step_is (step, "assign"))
    word_assignment (step, words);
  else if (ponder_step_is (step, "reject"))
    g_string_append_printf (words, _ ("Reject %s = %s: it breaks %s."), variable, value,
                            constraint);
  else if (ponder_step_is (step, "backtrack"))
    g_string_append_printf (words, _ ("Backtrack: take back %s = %s."), variable, value);
  else if (ponder_step_is (step, "solution"))
    g_string_append (words, _ ("Every variable has a value, and every constraint holds."));
  else
    g_string_append_printf (words, _ ("Revise %s, both ways."), constraint);
  word_pruning (step, words);
  if (ponder_step_is (step, "revise") && *ponder_step_string (step, "emptied") == '\0')
    g_string_append_printf (words, ngettext (" %d arc waits.", " %d arcs wait.", (gulong) waiting),
                            waiting);
}

void
ponder_csp_show_step (PonderStep step, GString *lines)
{
  guint count;
  const char *const *domains = ponder_step_strings (step, "domains", &count);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (lines, "%s%s%s", i == 0 ? "    " : "", domains[i],
                            i + 1 < count ? "  " : "\n");
}
