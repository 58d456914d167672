/* What the page shows with widgets, on paper. Each is FALSE where it has nothing to draw. */
#pragma once

#include "common/protocol/json.h"
#include "gui/draw/paper.h"

/* A line with its words shaded, where the prediction has them, over the authors' chances. */
gboolean ponder_authors_print_prediction (PonderPaper *paper, JsonObject *prediction);

/* A bar for each author in `numbers`. */
gboolean ponder_authors_print_counts (PonderPaper *paper, const char *title, JsonObject *numbers);

/* Of `evaluation`, whose `confusion` is over these authors. */
gboolean ponder_authors_print_confusion (PonderPaper *paper, JsonArray *authors,
                                         JsonObject *evaluation);
