/* Queens by the generic genetic algorithm. */
#pragma once

#include "daemon/modules/queens/watch.h"

/* As ponder_queens_watch_repair(), for a size that has a solution. A step is a generation. */
gboolean ponder_queens_breed (PonderJob *job, PonderQueensAnswer *answer, PonderOutcome *outcome,
                              GError **error);
