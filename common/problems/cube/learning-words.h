/* The steps of training a cube's network, and of searching by it, in words. */
#pragma once

#include "common/protocol/trace.h"

/* FALSE for a step of any other kind. */
gboolean ponder_cube_word_learning_step (PonderStep step, GString *words);
