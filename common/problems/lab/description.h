/* The action `ponder sweep`. */
#pragma once

#include "common/protocol/action.h"

#define PONDER_SWEEP_MAX_TASKS 1000

/* In a sweep's folder: the table of the runs that have ended, and the sweep that it is of. */
#define PONDER_FILE_TABLE "table.csv"
#define PONDER_FILE_SWEEP "sweep.json"

extern const PonderModule ponder_lab_module;

/* One of `count` shares of a sweep's runs. */
typedef struct
{
  guint number; /* from 1 */
  guint count;
} PonderShard;

/* Reads "I/N". */
gboolean ponder_shard_parse (const char *typed, PonderShard *shard);

/* Runs are dealt out in turn, so that each share gets its part of the slow ones. */
static inline gboolean
ponder_shard_has (PonderShard self, guint run)
{
  return run % self.count == self.number - 1;
}
