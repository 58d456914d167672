/* The actions of `ponder hmm`. */
#pragma once

#include "common/protocol/action.h"

/* In the order of the choices of --end. Training has only the first two. */
typedef enum
{
  PONDER_HMM_END_INCLUDE,
  PONDER_HMM_END_RENORMALISE,
  PONDER_HMM_END_IGNORE,
} PonderHmmEnd;

extern const PonderModule ponder_hmm_module;
