/* What every action that backtracks has in common: two options, and the steps of its trace.
 *
 * A step's kind is "start", "assign", "reject", "backtrack" or "solution". Its `depth` is the
 * number of assignments that stand after it. The first value tried for a variable also says why
 * that one was chosen: `why`, `remaining`, `degree` and `tied`. A module adds the variable and the
 * value. */
#pragma once

#include "common/base/csp-method.h"
#include "common/protocol/action.h"

extern const PonderChoice ponder_inference_choices[], ponder_order_choices[];

/* --inference and --order. The run function settles their defaults. */
#define PONDER_BACKTRACKING_OPTIONS(condition)                                                     \
  { .name = "inference",                                                                           \
    .type = PONDER_OPTION_CHOICE,                                                                  \
    .label = N_ ("Inference"),                                                                     \
    .help = N_ ("What backtracking prunes after each assignment; by default forward-checking"),    \
    .choices = ponder_inference_choices,                                                           \
    .only_with = (condition) },                                                                    \
  {                                                                                                \
    .name = "order", .type = PONDER_OPTION_CHOICE, .label = N_ ("Order"),                          \
    .help = N_ ("Which variable backtracking takes next; by default mrv-degree"),                  \
    .choices = ponder_order_choices, .only_with = (condition)                                      \
  }

/* Appends a sentence and a space on why `variable` was chosen, if it was at this step. */
void ponder_backtracking_word_choice (PonderStep step, const char *variable, GString *words);

/* For each step, the index of the "start" or "assign" step whose state it starts from, or to which
 * it returns. Following these down to step 0 visits every assignment that stands. */
guint *ponder_backtracking_find_bases (const PonderTrace *trace);
