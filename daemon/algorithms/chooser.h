/* Which variable a backtracking search takes next, and in what order it tries the values. */
#pragma once

#include "common/base/csp-method.h"
#include "daemon/algorithms/csp.h"

/* A variable, and why it was chosen. */
typedef struct
{
  guint32 variable;
  guint32 remaining, degree;
  guint32 n_tied;       /* open variables with as few remaining values, itself among them */
  guint32 n_still_tied; /* those of them that the order cannot tell from it */
} PonderCspChoice;

/* Set the first group, and leave the rest zeros. */
typedef struct
{
  PonderCsp *csp;
  PonderInference inference;
  PonderVariableOrder order;

  /*< private >*/
  guint8 *n_open;   /* for the degree heuristic: the open variables of each constraint */
  guint32 *degrees; /* of each open variable: its constraints that have another */

  /* Where variables are many and constraints few, a tournament spares a look at them all. Entry i
   * is the better of 2i and 2i + 1, and variable v is entry n_variables + v. */
  PonderCspChoice *tournament;
  guint32 *stale, n_stale;
  guint8 *is_stale;
} PonderChooser;

/* FALSE where memory has run out. */
gboolean ponder_chooser_init (PonderChooser *self);
void ponder_chooser_clear (PonderChooser *self);

/* `last` is the latest choice that stands, or PONDER_NO_VARIABLE. So is the answer's variable
 * where none is open. */
PonderCspChoice ponder_chooser_choose (PonderChooser *self, guint32 last);

/* `change` is -1 as `variable` is about to get values, and 1 once it has run out of them. */
void ponder_chooser_update_degrees (PonderChooser *self, guint32 variable, int change);

/* Call it after an assignment and its inference, and again before they are taken back. The trail
 * had the length `before` without them. */
void ponder_chooser_note (PonderChooser *self, guint32 variable, gsize before);

typedef struct
{
  guint32 value;
  guint32 ruled_out; /* the values that it would take from the open variables beside it */
} PonderRankedValue;

/* Lists the variable's values, the least constraining first, and of equals the lowest. */
void ponder_chooser_rank_values (PonderChooser *self, guint32 variable, PonderRankedValue *values);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderChooser, ponder_chooser_clear)
