/* The page's two pictures: the state diagram, and under it the trellis or the training curve. */
#pragma once

#include "gui/pages/hmm/replay.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_HMM_STAGE (ponder_hmm_stage_get_type ())
G_DECLARE_FINAL_TYPE (PonderHmmStage, ponder_hmm_stage, PONDER, HMM_STAGE, GtkGrid)

/* Shows the sequence numbered `index`, from 0, as `run` left it. `run` may be NULL. All are
 * borrowed until the next call. */
void ponder_hmm_stage_show (PonderHmmStage *self, const PonderHmm *model,
                            const PonderHmmObservations *observations, guint index, PonderRun *run);
void ponder_hmm_stage_show_step (PonderHmmStage *self, PonderStep step);

/* Shows the `model` in a training run's view or result, if it has one, in the diagram. */
void ponder_hmm_stage_show_learnt (PonderHmmStage *self, JsonObject *holder);

/* That model, or NULL. */
const PonderHmm *ponder_hmm_stage_get_learnt (PonderHmmStage *self);

/* Puts a widget in the place of the lower picture, or with NULL brings that back. */
void ponder_hmm_stage_cover (PonderHmmStage *self, GtkWidget *cover);
