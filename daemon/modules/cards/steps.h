/* Shows the work of a search: its live view, and the steps of its trace. */
#pragma once

#include "daemon/algorithms/state-search.h"
#include "daemon/job/job.h"
#include "daemon/modules/cards/space.h"

/* A PonderStateWriter, for a PonderCardsSpace. */
void ponder_cards_write_state (const guint64 *state, PonderWriter *writer, gpointer space);

/* These two add to the trace, if there is one. */
void ponder_cards_trace_solution (PonderJob *job, const PonderDeal *deal, GArray *moves);
void ponder_cards_trace_exhausted (PonderJob *job, const PonderDeal *deal,
                                   const PonderSearch *search);
