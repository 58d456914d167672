/* A network's likeliest moves for the cube on screen, each a button that makes it, and a button
 * that asks for a whole solution. It follows the page by itself. */
#pragma once

#include "gui/pages/cube/page.h"

#define PONDER_TYPE_CUBE_ADVICE (ponder_cube_advice_get_type ())
G_DECLARE_FINAL_TYPE (PonderCubeAdvice, ponder_cube_advice, PONDER, CUBE_ADVICE, GtkBox)

PonderCubeAdvice *ponder_cube_advice_new (PonderCubePage *page);

/* The path of the model to ask. With NULL it is hidden. */
void ponder_cube_advice_set_model (PonderCubeAdvice *self, const char *path);
