/* What a run gives as the answer to its problem; and where that is a check of someone's answer, the
 * verdict and the fault. Each of these takes NULL for `run`. */
#pragma once

#include "gui/draw/diagram.h"
#include "gui/draw/viewport.h"
#include "gui/shell/run.h"

gboolean ponder_run_is_check (PonderRun *run);

/* The result, or of a check the answer that it read, which has the same form. May be NULL. */
JsonObject *ponder_run_answer (PonderRun *run);

/* Where a checked answer goes wrong, as in docs/checking.md. May be NULL. */
JsonObject *ponder_run_fault (PonderRun *run);

/* Such as "Wrong", translated. NULL but for a check that has ended with a verdict. */
const char *ponder_run_word_verdict (PonderRun *run);

/* The same with its explanation. */
char *ponder_run_word_check (PonderRun *run);

/* These mark the fault's `cells` and `names`. */
void ponder_run_mark_cells (PonderRun *run, cairo_t *cr, const PonderViewport *viewport);
void ponder_run_mark_nodes (PonderRun *run, PonderDiagram *diagram);
