/* A job's side of common/protocol/check.h: the answer's text, and the verdict on it. */
#pragma once

#include "daemon/job/answer-passage.h"
#include "daemon/job/result.h"

typedef enum
{
  PONDER_UNJUDGED,
  PONDER_CORRECT,
  PONDER_SUBOPTIMAL,
  PONDER_WRONG,
} PonderVerdict;

typedef struct
{
  PonderJob *job;
  PonderMonitor *monitor;
  GString *text; /* of the answer: tidy, and with no escapes for colour */

  /* Open objects: the answer as read, in the form of the solving action's result; and where it is
   * at fault. */
  PonderWriter answer, fault;
  double cost, best_cost; /* or NAN */

  PonderVerdict verdict; /* so far */

  /*< private >*/
  GString *explanation, *untranslated;
  const char *slip;
  GPtrArray *quotes;
} PonderCheck;

/* Opens the problem, and gives a verdict, unless the monitor stops it. */
typedef gboolean (*PonderJudgeFunc) (PonderCheck *check, GError **error);

/* The whole of a run function. */
gboolean ponder_check_run (PonderJob *job, PonderResult *result, PonderJudgeFunc judge,
                           GError **error);

/* As ponder_passage_find(), with a warning where the text has several answers. */
PonderPassage ponder_check_find (PonderCheck *self, const PonderAnswerForm *form);

/* Gives the verdict. Any earlier one goes, and if that was `suboptimal` so does its fault. Mark
 * `format` with N_(). */
void ponder_check_say (PonderCheck *self, PonderVerdict verdict, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Says that the answer is wrong, and is FALSE. */
#define ponder_check_refuse(self, ...)                                                             \
  (ponder_check_say ((self), PONDER_WRONG, __VA_ARGS__), ponder_false ())

/* Adds a sentence, marked with N_(), on the common mistake that gives this very answer. */
void ponder_check_name_slip (PonderCheck *self, const char *name, const char *sentence);

/* The verdict on "no solution", given what a solver made of the problem. */
void ponder_check_judge_denial (PonderCheck *self, PonderOutcome outcome);

/* What the algorithm that was asked for promises of its path. */
typedef enum
{
  PONDER_PROMISES_NOTHING,
  PONDER_PROMISES_FEWEST, /* steps */
  PONDER_PROMISES_CHEAPEST,
} PonderPromise;

/* The verdict on a legal path, once `cost` and `best_cost` are set. A cheapest one is always
 * correct. `fewest` counts only for one that is not, and only where that is promised. */
void ponder_check_judge_path (PonderCheck *self, PonderPromise promise, guint n_steps,
                              guint fewest);

/* The word as it may be quoted in an explanation. The check owns the string. */
const char *ponder_check_quote (PonderCheck *self, PonderToken word);

/* These write the members of `fault`. */
void ponder_check_blame_step (PonderCheck *self, gsize step);
void ponder_check_blame_cells (PonderCheck *self, const PonderCell *cells, guint count);
void ponder_check_blame_names (PonderCheck *self, const char *first, const char *second_or_null);

/* Puts the sequence, puzzle or cube before the explanation, by a format such as "Puzzle %u", and
 * makes it the fault's `sequence`. */
void ponder_check_blame_sequence (PonderCheck *self, const char *format, guint number);
