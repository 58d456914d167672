/* The words for a step of a maze's trace. */
#pragma once

#include "common/problems/maze/method.h"

void ponder_maze_word_step (PonderStep step, GString *words);

/* Such as "g 6, h 21, f 27", with only the terms that the algorithm has. */
char *ponder_maze_word_costs (PonderMazeAlgorithm algorithm, double weight, double g, double h);
