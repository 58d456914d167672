/* The Cube page's cards for learning: the network in use with its advice and its solve rates, the
 * data to train on, and the library. The page's frame runs the actions. */
#pragma once

#include "gui/pages/cube/page.h"

#define PONDER_TYPE_CUBE_LEARNING (ponder_cube_learning_get_type ())
G_DECLARE_FINAL_TYPE (PonderCubeLearning, ponder_cube_learning, PONDER, CUBE_LEARNING, GtkBox)

PonderCubeLearning *ponder_cube_learning_new (PonderCubePage *page);

/* Gives an action that trains the data that were made or chosen, if any. */
void ponder_cube_learning_to_params (PonderCubeLearning *self, const PonderAction *action,
                                     JsonObject *params);

/* Takes what a run has made: data, a model, or solve rates. `run` may be NULL. */
void ponder_cube_learning_show_run (PonderCubeLearning *self, PonderRun *run);

/* Adds the chart of solve rates, while it shows. */
void ponder_cube_learning_list_exhibits (PonderCubeLearning *self, GArray *exhibits);

/* The headline of a run that neither solves nor counts. */
char *ponder_cube_learning_summarise (PonderRun *run);
