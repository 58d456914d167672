/* The steps of a solution, in words. */
#pragma once

#include "common/problems/cube/notation.h"
#include "common/protocol/trace.h"

void ponder_cube_word_step (PonderStep step, GString *words);

/* The end of a sentence, such as "turn the up face clockwise." */
void ponder_cube_word_layers (int size, PonderCubeMove move, GString *words);
