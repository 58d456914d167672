/* A sweep: a command, the values that vary in it, and the runs that these make.
 *
 * Runs are numbered from 0. The first axis varies slowest, and the seed fastest. */
#pragma once

#include "common/protocol/params.h"

#define PONDER_SWEEP_MAX_RUNS 1000000
#define PONDER_SWEEP_FORMAT 1

typedef struct
{
  char *name; /* as typed */
  GStrv values;
  guint n_values;
  const PonderOption *option; /* NULL for a name that only stands in the command */
} PonderAxis;

typedef struct
{
  const PonderModule *module;
  const PonderAction *action;
  GStrv command;
  char *folder;    /* that relative paths start from */
  GPtrArray *axes; /* of PonderAxis. The seeds are the last, and are always there */
  GStrv columns;   /* further keys of the result */
  guint n_runs;
} PonderSweep;

/* From the parameters of a job of `sweep`. It looks for the files that globs match. */
PonderSweep *ponder_sweep_new (JsonObject *params, GError **error);

/* As JSON, with every value spelt out, and without `folder`. Equal sweeps give equal texts. */
char *ponder_sweep_print (const PonderSweep *self);
PonderSweep *ponder_sweep_restore (JsonObject *printed, const char *folder, GError **error);

void ponder_sweep_free (PonderSweep *self);

static inline const PonderAxis *
ponder_sweep_axis (const PonderSweep *self, guint index)
{
  return self->axes->pdata[index];
}

static inline const PonderAxis *
ponder_sweep_seeds (const PonderSweep *self)
{
  return ponder_sweep_axis (self, self->axes->len - 1);
}

/* NULL where no axis has that name, in any spelling. */
const PonderAxis *ponder_sweep_find_axis (const PonderSweep *self, const char *name);

const char *ponder_sweep_value (const PonderSweep *self, guint run, const PonderAxis *axis);

/* The `command` and `vary` that make the same runs. */
JsonObject *ponder_sweep_to_params (const PonderSweep *self);

/* What follows "ponder MODULE ACTION" for a run. An option that comes twice has its last value. */
GStrv ponder_sweep_words (const PonderSweep *self, guint run);

/* The same converted, and then with the defaults too. NULL where that run's options are bad. */
JsonObject *ponder_sweep_options (const PonderSweep *self, guint run, GError **error);
PonderRequest *ponder_sweep_request (const PonderSweep *self, guint run, GError **error);

/* The value that `words` give an option last, as typed, or NULL. */
const char *ponder_sweep_find_typed (char **words, const char *flag);

/* Refuses a sweep of which no run could start, or two would write one file. `output` is where its
 * own table goes, or NULL. */
gboolean ponder_sweep_check (const PonderSweep *self, const char *output, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderSweep, ponder_sweep_free)
