/* What a network sees of a cube, and what it answers.
 *
 * The inputs are groups of 24, with a single 1 in each. A group for each piece gives its place. A
 * group for each side of each corner slot gives the piece beside it, as it would lie if the cube
 * were turned in the hand to bring the corner's piece home. So "these two are joined" or "one turn
 * joins them" is one input, whichever the two are. The neighbour is an edge, or on a 2×2×2 a
 * corner.
 *
 * The outputs are a softmax over the turns of places.h, and then the moves still needed. */
#pragma once

#include "daemon/algorithms/network.h"
#include "daemon/modules/cube/places.h"

/* The places of the ones that a cube has. */
guint ponder_cube_features_count (guint size);
void ponder_cube_features_write (PonderPlaces cube, guint size, guint16 *ones);

/* With no hidden layer yet. */
PonderNetworkShape ponder_cube_network_shape (guint size);

/* Ties the weights by the largest group of the cube's symmetries whose order divides the width of
 * every hidden layer. Gives that order, or 0 at the memory limit. */
guint ponder_cube_network_tie (PonderNetwork *network, guint size, PonderMonitor *monitor);

/* Room for `count` samples. FALSE at the memory limit. */
gboolean ponder_cube_samples_init (PonderSamples *self, guint size, gsize count,
                                   PonderMonitor *monitor);

/* Makes sample `index` say that `turn` begins a solution of `distance` moves. */
void ponder_cube_samples_set (PonderSamples *self, gsize index, guint size, PonderPlaces cube,
                              guint turn, guint distance);

/* The moves still needed, by a row of a network's outputs. */
float ponder_cube_outputs_distance (const float *outputs, guint size);
