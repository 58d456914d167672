/* A cube's network as a model file. Besides the network's own, its settings are "size", "score",
 * "solved_rates", "method", and "samples" or "generations". */
#pragma once

#include "daemon/algorithms/network.h"
#include "daemon/job/model.h"

/* A model with only the setting "size". */
PonderModel *ponder_cube_model_new (guint size);

/* Scores the network and reports it. It saves `model`, with the network and the score
 * added, at `path` unless that is NULL. A job that has been stopped does all this too. */
gboolean ponder_cube_model_deliver (PonderModel *model, const PonderNetwork *network,
                                    const char *path, PonderJob *job, PonderResult *result,
                                    GError **error);

/* The network of --model, or else the library's best, with its file in `path`; or with --untrained
 * a random one. It is for cubes of `*size`, and 0 there becomes the model's own size. NULL with no
 * error at the memory limit. */
PonderNetwork *ponder_cube_network_open (PonderJob *job, guint *size, char **path, GError **error);
