/* A job's steps, held in flat arrays so that a client can scrub through a million of them. */
#pragma once

#include "common/protocol/json.h"

typedef struct _PonderTrace PonderTrace;

/* One step. What it gives out lives until its trace grows or is freed. */
typedef struct
{
  const PonderTrace *trace;
  guint index;
} PonderStep;

PonderTrace *ponder_trace_new (void);
void ponder_trace_free (PonderTrace *self);

/* Adds the steps in the `items` of a reply to `job.trace`. A member of a step is a number, a
 * boolean, a string, or an array (nested or not) of numbers and nulls, or of strings. */
void ponder_trace_add_page (PonderTrace *self, JsonObject *page);

guint ponder_trace_length (const PonderTrace *self);

/* Whether the job took further steps, past the limit of a trace. */
gboolean ponder_trace_is_capped (const PonderTrace *self);

static inline PonderStep
ponder_trace_step (const PonderTrace *self, guint index)
{
  return (PonderStep){ self, index };
}

gboolean ponder_step_is (PonderStep self, const char *kind);

/* A member's numbers, flattened, with NAN for null. `count` is 0 where there is none. */
const double *ponder_step_numbers (PonderStep self, const char *key, guint *count);

/* A member's strings. `count` is 0 where there is none. */
const char *const *ponder_step_strings (PonderStep self, const char *key, guint *count);

/* Where the member is absent these give NAN, 0, "" and PONDER_NO_CELL. */
double ponder_step_number (PonderStep self, const char *key);
gint64 ponder_step_integer (PonderStep self, const char *key);
const char *ponder_step_string (PonderStep self, const char *key);
PonderCell ponder_step_cell (PonderStep self, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderTrace, ponder_trace_free)
