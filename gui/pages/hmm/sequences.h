/* The observations, as text to type in. It emits "typed" at each of the user's changes, and "moved"
 * when the user moves the cursor. */
#pragma once

#include "gui/widgets/controls.h"

#define PONDER_TYPE_HMM_SEQUENCES (ponder_hmm_sequences_get_type ())
G_DECLARE_FINAL_TYPE (PonderHmmSequences, ponder_hmm_sequences, PONDER, HMM_SEQUENCES, AdwBin)

/* Of a very long text only the start shows, and cannot be edited. */
void ponder_hmm_sequences_set_text (PonderHmmSequences *self, const char *text);

/* With no white space at its end. */
char *ponder_hmm_sequences_get_text (PonderHmmSequences *self);

/* The cursor's line, from 1. */
guint ponder_hmm_sequences_get_line (PonderHmmSequences *self);

/* Highlights a line, or with 0 none, and scrolls to it. */
void ponder_hmm_sequences_mark_line (PonderHmmSequences *self, guint line);
