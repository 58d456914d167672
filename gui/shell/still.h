/* A job as it stands, for a page to draw or tabulate with no widget and no display. */
#pragma once

#include "gui/draw/paper.h"
#include "gui/shell/answer.h"

typedef struct
{
  PonderRun *run;
  JsonObject *params;
  JsonObject *answer; /* as ponder_run_answer() gives it */
  const char *folder;
  PonderStep step; /* the one asked for, or else the last. Its trace is NULL where there is none */
  gboolean asks_step; /* otherwise the picture is of the answer */
  const char *chart;  /* what was asked for by name, or NULL */
} PonderStill;

/* At the last step. It borrows `run`. */
PonderStill ponder_still_of (PonderRun *run);

/* Whether the job has the input `file`. */
gboolean ponder_still_has_file (const PonderStill *self);

/* A new reader of that. Where there is none it reads `text` instead; and if that is NULL too, gives
 * NULL with no error. */
PonderReader *ponder_still_open (const PonderStill *self, const char *text, GError **error);

/* A new reader of an input that `params` has. `folder` is the job's, or NULL for an example. */
PonderReader *ponder_params_open_input (JsonObject *params, const char *option, const char *folder,
                                        GError **error);
