#include "common/problems/mdp/steps.h"

#include "common/base/numbers.h"

static void
word_sweep (PonderStep step, const char *number, GString *words)
{
  double residual = ponder_step_number (step, "residual");

  g_string_append_printf (
      words, _ ("Sweep %s gives each state its best Q-value, from the values before. "), number);
  if (residual == 0)
    g_string_append (words, _ ("Nothing changes."));
  else
    g_string_append_printf (words, _ ("%s changes most, by %s."),
                            ponder_step_string (step, "state"),
                            ponder_number_rounded (residual, 6).text);
}

void
ponder_mdp_word_step (PonderStep step, GString *words)
{
  PonderDigits number = ponder_number_grouped (ponder_step_integer (step, "iteration"));
  int changed = (int) ponder_step_integer (step, "changed");

  if (ponder_step_is (step, "start"))
    g_string_append (words, ponder_step_integer (step, "from_below")
                                ? _ ("Start from the values of a policy that ends: waiting is "
                                     "free here, so sweeps from 0 could stand still too high.")
                                : _ ("Start with every value at 0."));
  else if (ponder_step_is (step, "sweep"))
    word_sweep (step, number.text, words);
  else if (ponder_step_is (step, "guess"))
    g_string_append (words, changed == 0
                                ? _ ("Start with the first action of each state.")
                                : _ ("Start with the first action of each state, or where that "
                                     "might never end, with one whose value is finite."));
  else if (ponder_step_is (step, "evaluate"))
    g_string_append_printf (words, _ ("Round %s: work out what the policy is worth."), number.text);
  else if (changed == 0)
    g_string_append (words, _ ("No state has a better action, so the policy is optimal."));
  else
    g_string_append_printf (words,
                            ngettext ("%d state changes to an action with a higher Q-value.",
                                      "%d states change to actions with higher Q-values.",
                                      (gulong) changed),
                            changed);
}

void
ponder_mdp_show_step (PonderStep step, GString *lines)
{
  guint count;
  const char *const *table = ponder_step_strings (step, "table", &count);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (lines, "    %s\n", table[i]);
}
