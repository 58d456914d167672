/* A hidden Markov model over a finite set of symbols. */
#pragma once

#include "common/base/error.h"

#define PONDER_HMM_MAX_STATES 1000
#define PONDER_HMM_MAX_SYMBOLS 65535
#define PONDER_HMM_MAX_EMISSIONS 2000000 /* states times symbols */

typedef struct
{
  guint n_states, n_symbols;
  GStrv states, symbols;
  gboolean has_end;

  /* The four tables lie end to end in `chances`, with a row for each state. */
  double *chances;
  gsize n_chances;
  double *start, *transition, *emission;
  double *end; /* zeros where the model has none */

  double *prior; /* what the file gave in place of `start`, one transition earlier; or NULL */
} PonderHmm;

/* Copies the names. Every probability starts at 0. */
PonderHmm *ponder_hmm_new (GStrv states, GStrv symbols, gboolean has_end);
PonderHmm *ponder_hmm_new_casino (void);
PonderHmm *ponder_hmm_copy (const PonderHmm *self);
void ponder_hmm_free (PonderHmm *self);

gboolean ponder_hmm_equal (const PonderHmm *self, const PonderHmm *other);

static inline double *
ponder_hmm_transitions (const PonderHmm *self, guint state)
{
  return self->transition + (gsize) state * self->n_states;
}

static inline double *
ponder_hmm_emissions (const PonderHmm *self, guint state)
{
  return self->emission + (gsize) state * self->n_symbols;
}

double ponder_hmm_sum (const double *row, guint count);

/* Scales each row to add up to 1, a row of `transition` with its `end`. Zeros stay zeros. */
void ponder_hmm_normalise (PonderHmm *self);

/* The states' probabilities one transition after `before`, given that there is one: or NAN. */
void ponder_hmm_advance (const PonderHmm *self, const double *before, double *after);

/* Whether there is a prior, and `start` still follows from it. */
gboolean ponder_hmm_starts_from_prior (const PonderHmm *self);

/* Takes away the end, which leaves the rows of `transition` short of 1. */
void ponder_hmm_drop_end (PonderHmm *self);

/* Why these cannot be a model's names, or NULL. */
char *ponder_hmm_fault_in_names (GStrv states, GStrv symbols);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderHmm, ponder_hmm_free)
