/* Automatic layout. */
#pragma once

#include "gui/draw/diagram.h"

/* Gives a place to each node that has none, around those that have. An edge comes out about 1 long,
 * and the same diagram always gets the same places. */
void ponder_diagram_lay_out (PonderDiagram *self);
