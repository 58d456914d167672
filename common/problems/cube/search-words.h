/* The steps of breadth-first search and A* on a cube, in words. */
#pragma once

#include "common/protocol/trace.h"

/* FALSE for a step of any other kind. */
gboolean ponder_cube_word_search_step (PonderStep step, GString *words);
