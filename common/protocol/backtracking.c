#include "common/protocol/backtracking.h"

const PonderChoice ponder_inference_choices[] = {
  [PONDER_INFERENCE_NONE] = { "none", N_ ("None"),
                              N_ ("A rule is checked only once all its variables have values.") },
  [PONDER_INFERENCE_FORWARD_CHECKING] = { "forward-checking", N_ ("Forward checking"),
                                          N_ ("Each assignment prunes the variables that share a "
                                              "rule with it."),
                                          "fc" },
  [PONDER_INFERENCE_ARC_CONSISTENCY] = { "arc-consistency", N_ ("Arc consistency"),
                                         N_ ("Pruning spreads by AC-3 until every value left has "
                                             "support in every rule."),
                                         "ac3" },
  { 0 },
};

const PonderChoice ponder_order_choices[] = {
  [PONDER_ORDER_STATIC] = { "static", N_ ("Static"), N_ ("Variables are taken as they come.") },
  [PONDER_ORDER_MRV] = { "mrv", N_ ("MRV"),
                         N_ ("The variable with the fewest remaining values is taken.") },
  [PONDER_ORDER_MRV_DEGREE] = { "mrv-degree", N_ ("MRV, then degree"),
                                N_ ("Of the variables with the fewest remaining values, the one "
                                    "that shares the most rules with open variables is taken.") },
  { 0 },
};

void
ponder_backtracking_word_choice (PonderStep step, const char *variable, GString *words)
{
  const char *why = ponder_step_string (step, "why");
  int remaining = (int) ponder_step_integer (step, "remaining");
  int degree = (int) ponder_step_integer (step, "degree");
  int tied = (int) ponder_step_integer (step, "tied");

  if (g_str_equal (why, "static"))
    g_string_append_printf (words, _ ("Choose %s: it is next in order. "), variable);
  else if (g_str_equal (why, "mrv"))
    g_string_append_printf (words, _ ("Choose %s: it has the fewest values left, %d (MRV). "),
                            variable, remaining);
  else if (g_str_equal (why, "degree"))
    g_string_append_printf (words,
                            _ ("Choose %s: of the %d with the fewest values left, %d (MRV), it has "
                               "the highest degree, %d. "),
                            variable, tied, remaining, degree);
  else if (g_str_equal (why, "mrv-tie"))
    g_string_append_printf (
        words, _ ("Choose %s: the first of %d with the fewest values left, %d (MRV). "), variable,
        tied, remaining);
  else if (g_str_equal (why, "degree-tie"))
    g_string_append_printf (words,
                            _ ("Choose %s: the first of %d with the fewest values left, %d (MRV), "
                               "and the highest degree, %d. "),
                            variable, tied, remaining, degree);
}

guint *
ponder_backtracking_find_bases (const PonderTrace *trace)
{
  guint *bases = g_new0 (guint, ponder_trace_length (trace));
  guint top = 0;

  for (guint i = 1; i < ponder_trace_length (trace); i++)
    {
      if (ponder_step_is (ponder_trace_step (trace, i), "backtrack"))
        top = bases[top];
      bases[i] = top;
      if (ponder_step_is (ponder_trace_step (trace, i), "assign"))
        top = i;
    }
  return bases;
}
