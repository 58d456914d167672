/* How methods did on labelled lines: their accuracies side by side, and the confusion matrix of the
 * chosen one, whose cells open the lines behind them. It emits "picked" with the text of a line. */
#pragma once

#include "common/protocol/json.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_SCOREBOARD (ponder_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (PonderScoreboard, ponder_scoreboard, PONDER, SCOREBOARD, GtkBox)

/* `result` is that of `evaluate` or `validate`. With NULL the caption says why there is none. */
void ponder_scoreboard_show (PonderScoreboard *self, JsonObject *result, const char *caption);

/* Adds the matrix that shows, if any. */
void ponder_scoreboard_list_exhibits (PonderScoreboard *self, GArray *exhibits);
