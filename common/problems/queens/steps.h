/* The steps of a search for queens, in words. */
#pragma once

#include "common/protocol/trace.h"

void ponder_queens_word_step (PonderStep step, GString *words);
void ponder_queens_show_step (PonderStep step, GString *lines);
