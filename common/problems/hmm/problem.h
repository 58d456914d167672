/* A file that holds a model, observations, or both.
 *
 * Either kind can carry the other, and stay a file of its kind: a model's JSON in the field
 * `observations`, and observations in a first line "# model: JSON". */
#pragma once

#include "common/problems/hmm/model-file.h"
#include "common/problems/hmm/observations.h"

typedef struct
{
  gboolean is_json;
  PonderHmm *model;    /* or NULL */
  PonderReader *lines; /* of the observations, or NULL. It is the file's own reader unless JSON */
  PonderToken text;    /* of the observations, less the line of a model; NULL for a model alone */
} PonderHmmProblem;

/* `self` starts as zeros, and must be cleared before `reader` is freed, also after a failure. */
gboolean ponder_hmm_problem_read (PonderHmmProblem *self, PonderReader *reader, GError **error);
void ponder_hmm_problem_clear (PonderHmmProblem *self);

/* The model of a file of either kind. One that has none is an error. */
PonderHmm *ponder_hmm_read (PonderReader *reader, GError **error);

char *ponder_hmm_problem_print (const PonderHmm *model, const char *observations, gboolean as_json);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderHmmProblem, ponder_hmm_problem_clear)
