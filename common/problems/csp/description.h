/* The actions of `ponder csp`. */
#pragma once

#include "common/protocol/action.h"

/* In the order of the choices of --values. */
typedef enum
{
  PONDER_CSP_AS_LISTED,
  PONDER_CSP_LCV,
} PonderCspValueOrder;

extern const PonderModule ponder_csp_module;
