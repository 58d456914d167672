/* The job record, a JSON object. docs/protocol.md lists its members. */
#pragma once

#include "common/protocol/json.h"

#define PONDER_PROTOCOL 1
#define PONDER_RECORD_FORMAT 1

/* The most items, counted through nesting, of an array that stays in a result. */
#define PONDER_RESULT_MAX_ITEMS 100000

typedef enum
{
  PONDER_STATE_QUEUED,
  PONDER_STATE_RUNNING,
  PONDER_STATE_PAUSED,
  PONDER_STATE_DONE,
  PONDER_STATE_CANCELLED,
  PONDER_STATE_OUT_OF_TIME,
  PONDER_STATE_OUT_OF_MEMORY,
  PONDER_STATE_FAILED,
  PONDER_STATE_INTERRUPTED,
} PonderState;

typedef enum
{
  PONDER_EXIT_DONE,
  PONDER_EXIT_NO,
  PONDER_EXIT_USAGE,
  PONDER_EXIT_STOPPED,
  PONDER_EXIT_SYSTEM,
} PonderExit;

const char *ponder_state_name (PonderState state);
const char *ponder_state_label (PonderState state);

/* A name that this version does not know is PONDER_STATE_FAILED. */
PonderState ponder_state_from_name (const char *name);

static inline gboolean
ponder_state_is_live (PonderState state)
{
  return state <= PONDER_STATE_PAUSED;
}

/* A queued job's record with a null id. Any argument may be NULL. */
JsonObject *ponder_record_new (const char *module, const char *action, JsonObject *params);

gint64 ponder_record_id (JsonObject *record);
PonderState ponder_record_state (JsonObject *record);

/* Also sets `ended`, and clears `pid`, as the state requires. */
void ponder_record_set_state (JsonObject *record, PonderState state);

/* Marks the job as failed. */
void ponder_record_set_error (JsonObject *record, const GError *error);

/* Adds a warning, unless the record has it already. */
void ponder_record_warn (JsonObject *record, const char *warning);

/* What a list of jobs says a job is about: its example, a sweep's action, or its file's name. May
 * be "". */
char *ponder_record_subject (JsonObject *record);

/* When it was submitted, in local time. May be "". */
char *ponder_record_created (JsonObject *record);

/* The exit status of a command that waited for this ended job. */
PonderExit ponder_record_exit (JsonObject *record);
