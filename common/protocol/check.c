#include "common/protocol/check.h"

/* clang-format off */
#define ANSWER_OPTION                                                                              \
  { .name = "answer",                                                                              \
    .type = PONDER_OPTION_INPUT,                                                                   \
    .flags = PONDER_OPTION_REQUIRED,                                                               \
    .label = N_ ("Answer"),                                                                        \
    .help = N_ ("What a program printed, or just the core of it") }
/* clang-format on */

const PonderOption ponder_check_options[] = { ANSWER_OPTION, { 0 } };

const PonderOption ponder_check_number_options[] = {
  ANSWER_OPTION,
  { .name = "within",
    .type = PONDER_OPTION_NUMBER,
    .label = N_ ("Within"),
    .help = N_ ("How far a number may be off; by default it is right to the digits that it shows"),
    .maximum = 1e15 },
  { 0 },
};

const PonderFigure ponder_check_scalars[] = {
  { "verdict", N_ ("Verdict") },
  { "explanation", N_ ("Explanation") },
  { 0 },
};

const PonderFigure ponder_check_cost_scalars[] = {
  { "verdict", N_ ("Verdict") },
  { "explanation", N_ ("Explanation") },
  { "cost", N_ ("Cost"), PONDER_FIGURE_COMPARED },
  { "best_cost", N_ ("Best cost"), PONDER_FIGURE_COMPARED },
  { 0 },
};
