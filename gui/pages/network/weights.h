/* A run's model: its weights as `network export` prints them, and a button that saves its file. */
#pragma once

#include "gui/shell/run.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_WEIGHTS (ponder_weights_get_type ())
G_DECLARE_FINAL_TYPE (PonderWeights, ponder_weights, PONDER, WEIGHTS, GtkBox)

/* `run` may be NULL. */
void ponder_weights_show (PonderWeights *self, PonderRun *run);

/* A scrolling view of plain text in columns. */
GtkWidget *ponder_columns_new (const char *name, GtkTextView **view);
