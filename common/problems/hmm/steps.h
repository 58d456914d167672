/* The steps of a trace in words, and probabilities too small for a double. */
#pragma once

#include "common/base/numbers.h"
#include "common/protocol/trace.h"

/* The probability whose natural logarithm this is, such as "4.5e-06" or "1.2e-5000". NAN, which is
 * how a step holds the logarithm of 0, gives "0". */
PonderDigits ponder_hmm_probability (double logarithm, int digits);

void ponder_hmm_word_step (PonderStep step, GString *words);
