/* The names of the files in a job's folder, which the daemon and its workers share. */
#pragma once

#define PONDER_FILE_RECORD "record.json"
#define PONDER_FILE_LIVE "live" /* empty, and there until the job has ended */
#define PONDER_FILE_INPUTS "inputs"
#define PONDER_FILE_TEXT "answer.txt"
#define PONDER_FILE_METRICS "metrics.jsonl"
#define PONDER_FILE_TRACE "trace.jsonl"
#define PONDER_FILE_CHECKPOINT "checkpoint"
#define PONDER_FILE_MODEL_NAME "model-name" /* that of its model in the library, and a line end */

/* The last line of a series that reached its limit. */
#define PONDER_SERIES_CAPPED "\"capped\""
