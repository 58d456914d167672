/* The steps of a constraint problem's trace, in words. docs/csp.md lists their members. */
#pragma once

#include "common/protocol/trace.h"

void ponder_csp_word_step (PonderStep step, GString *words);
void ponder_csp_show_step (PonderStep step, GString *lines);
