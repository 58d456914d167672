/* A network from a job's options, and to and from a model file.
 *
 * The tensors are named and laid out as in the state of a PyTorch nn.Sequential of Linear layers
 * with an activation between each two: "0.weight" (outputs × inputs), "0.bias", "2.weight", and so
 * on. The settings are "layers" ("2,36,3"), "activation" and "heads" ("softmax:3,squared:1"). */
#pragma once

#include "daemon/algorithms/network.h"
#include "daemon/job/model.h"

/* Sets the hidden layers of a shape whose inputs and heads are set, from --hidden, and its
 * activation where the action has --activation. Refuses a network past the limits. */
gboolean ponder_job_shape_network (PonderJob *job, PonderNetworkShape *shape, GError **error);

/* Such as "2,36,3". */
char *ponder_network_describe_layers (const PonderNetwork *network);

/* Adds a copy of the weights, and the settings. */
void ponder_model_add_network (PonderModel *self, const PonderNetwork *network);

/* A copy of what that added, in which each head has the weight 1. NULL with an error for a damaged
 * model, and with none at the memory limit. */
PonderNetwork *ponder_model_get_network (const PonderModel *self, PonderMonitor *monitor,
                                         GError **error);
