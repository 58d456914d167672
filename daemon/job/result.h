/* A job's answer, as data, as text, and as a file. */
#pragma once

#include "common/protocol/record.h"
#include "daemon/job/job.h"

typedef struct
{
  /* The members of the record's `result`. An array of over 100,000 items moves to a file. */
  PonderWriter fields;

  /* The answer for people: never translated, and with no times. It may hold escapes for colour,
   * which the command line drops where they are not wanted. */
  GString *text;

  /*< private >*/
  PonderJob *job;
  GString *output;
  const char *output_name;
  gboolean output_is_needed, is_answering;
  GPtrArray *moved; /* of each array that left `fields`: its key, then its JSON */
} PonderResult;

/* An action's work. On success it has filled `result`. If the monitor stopped it, that is the best
 * so far, or nothing, which is then told as stopped. A failure keeps any fields written. */
typedef gboolean (*PonderRunFunc) (PonderJob *job, PonderResult *result, GError **error);

/* A module NAME defines `const PonderRunner ponder_NAME_runners[]`, ended by zeros. */
typedef struct
{
  const char *action;
  PonderRunFunc run;
} PonderRunner;

/* Says that the answer is no, in the fields and in a line of the text. `proved` tells impossible
 * from gave up. Mark `format` with N_(): the reason is translated, and the text is not. */
void ponder_result_say_no (PonderResult *self, gboolean proved, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The same for PONDER_STOPPED, with the monitor's cause as the reason. */
void ponder_result_say_stopped (PonderResult *self);

/* Whether an array of `n_items`, counted through nesting, fits in the record. If not, leave it out
 * of the fields and the text, and put it in the output. */
gboolean ponder_result_has_room (PonderResult *self, gsize n_items);

/* The contents to fill for --output, or NULL where none are wanted. If an array had no room and
 * there is no --output, they go in the job's folder under the constant `name`. For an action that
 * never calls this, --output gets the text. */
GString *ponder_result_begin_output (PonderResult *self, const char *name);

/* For an action that wrote the file itself, such as a model: names it in the fields. */
void ponder_result_name_output (PonderResult *self, const char *path);

/* The rest is for the worker. */
void ponder_result_init (PonderResult *self, PonderJob *job);

/* Writes the files, sends the events, and frees all. A job that has failed leaves its --output
 * alone, and only one that is done has an answer worth replacing it with its text. */
gboolean ponder_result_deliver (PonderResult *self, PonderState state, GError **error);
