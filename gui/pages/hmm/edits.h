/* Changes to a model, each of which leaves it valid. */
#pragma once

#include "common/problems/hmm/model.h"
#include "common/problems/hmm/observations.h"

/* Sets the probability at `index` in `chances`. Those after it in its row make up the difference,
 * and those before it only where they must, so a row typed from the left ends up as typed. */
void ponder_hmm_set_chance (PonderHmm *model, gsize index, double chance);

/* A model with these names. A state or symbol keeps its probabilities by its name or, if it was
 * renamed, by its place. */
PonderHmm *ponder_hmm_reshape (const PonderHmm *old, GStrv states, GStrv symbols, gboolean has_end);

/* The sequences in the new names, less the symbols that have gone. */
char *ponder_hmm_respell (const PonderHmmObservations *observations, GStrv old, GStrv symbols);
