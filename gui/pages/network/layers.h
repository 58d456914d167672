/* A bar for building the hidden layers: the units of each, and buttons for one more or fewer. It
 * emits "changed" at the user's edits. */
#pragma once

#include "gui/widgets/controls.h"

#define PONDER_TYPE_LAYERS (ponder_layers_get_type ())
G_DECLARE_FINAL_TYPE (PonderLayers, ponder_layers, PONDER, LAYERS, GtkBox)

/* `widths` are doubles, as --hidden has them. */
void ponder_layers_show (PonderLayers *self, const GArray *widths);

/* As --hidden is typed. */
char *ponder_layers_type (PonderLayers *self);
