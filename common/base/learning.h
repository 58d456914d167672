/* The choices and limits of networks, which descriptions and algorithms share. */
#pragma once

#define PONDER_NETWORK_MAX_LAYERS 101   /* of weights: the hidden ones and the output */
#define PONDER_NETWORK_MAX_WIDTH 65535  /* of any layer, and of the inputs */
#define PONDER_NETWORK_MAX_WEIGHTS 50e6 /* in all */

typedef enum
{
  PONDER_ACTIVATION_RELU,
  PONDER_ACTIVATION_TANH,
  PONDER_ACTIVATION_SIGMOID,
} PonderActivation;

typedef enum
{
  PONDER_OPTIMIZER_ADAM,
  PONDER_OPTIMIZER_SGD,
} PonderOptimizerKind;
