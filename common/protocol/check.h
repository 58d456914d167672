/* The action `check`, which a module derives from the action that solves its problem.
 * docs/checking.md has the forms of an answer, and the result. */
#pragma once

#include "common/protocol/action.h"

/* clang-format off */
/* An entry of a module's actions. It takes the options and the examples of `solving`, an earlier
 * entry, and streams `its_metrics`. `example` is the arguments of a bundled problem with a right
 * answer, and `problem` those of one's own problem. */
#define PONDER_CHECK_ACTION(solving, its_options, its_metrics, its_scalars, example, problem,      \
                            its_details)                                                           \
  { .name = "check",                                                                               \
    .title = N_ ("Check an answer"),                                                               \
    .summary = N_ ("Say whether an answer is correct, and if not, why"),                           \
    .details = (its_details),                                                                      \
    .options = (its_options),                                                                      \
    .metrics = (its_metrics),                                                                      \
    .scalars = (its_scalars),                                                                      \
    .examples = (const PonderExample[]){                                                           \
        { "answered", N_ ("A small problem, and a correct answer"), (example) }, { 0 } },          \
    .usages = (const PonderUsage[]){                                                               \
        { N_ ("An answer to your own problem"), problem " --answer answer.txt" },                  \
        { N_ ("A bundled answer"), "--example answered" }, { 0 } },                                \
    .checks = (solving) }
/* clang-format on */

/* --answer alone, and with --within for an answer of numbers. */
extern const PonderOption ponder_check_options[], ponder_check_number_options[];

/* The verdict and its explanation, and with the costs for an answer that has one. */
extern const PonderFigure ponder_check_scalars[], ponder_check_cost_scalars[];
