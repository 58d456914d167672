/* The steps of a solution, in words. */
#pragma once

#include "common/protocol/trace.h"

void ponder_cube_word_step (PonderStep step, GString *words);
