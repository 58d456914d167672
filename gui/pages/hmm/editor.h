/* A model's names and probabilities, in entries. It emits "edited" when its model has changed. */
#pragma once

#include "common/problems/hmm/model.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_HMM_EDITOR (ponder_hmm_editor_get_type ())
G_DECLARE_FINAL_TYPE (PonderHmmEditor, ponder_hmm_editor, PONDER, HMM_EDITOR, AdwBin)

/* Keeps a copy. */
void ponder_hmm_editor_set_model (PonderHmmEditor *self, const PonderHmm *model);
const PonderHmm *ponder_hmm_editor_get_model (PonderHmmEditor *self);
