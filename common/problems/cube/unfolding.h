/* The cube's net. */
#pragma once

#include "common/base/cell.h"
#include "common/problems/cube/cube.h"

/* The cube unfolded, in the terminal's colours. */
void ponder_cube_append_net (const PonderCube *self, GString *text);

/* Where a face lies in the net, in faces from the top left. */
PonderCell ponder_cube_net_place (int face);
