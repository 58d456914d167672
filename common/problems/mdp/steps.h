/* The steps of a decision process's trace, in words. docs/mdp.md lists their members. */
#pragma once

#include "common/protocol/trace.h"

void ponder_mdp_word_step (PonderStep step, GString *words);
void ponder_mdp_show_step (PonderStep step, GString *lines);
