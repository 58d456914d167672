/* A prediction for one line: its words, shaded by whom they speak for, and a bar for each author.
 */
#pragma once

#include "common/protocol/trace.h"
#include "gui/widgets/controls.h"

/* `prediction` is one of the result of `classify`. It takes the colours of the present style. */
GtkWidget *ponder_verdict_new (JsonObject *prediction);

/* Empty bars for these names, under a hint. */
GtkWidget *ponder_verdict_new_blank (GPtrArray *names, const char *hint);

/* The prediction as it stands after a step of a trace of `classify`, with the words to come left
 * plain. NULL for a step that is about no line. */
JsonObject *ponder_prediction_at (PonderStep step);

/* Which of `names` a word of a prediction speaks for, and its shade. FALSE where it is left plain.
 */
gboolean ponder_word_find_shade (JsonObject *word, GPtrArray *names, const PonderPalette *palette,
                                 guint *author, PonderColour *shade);
