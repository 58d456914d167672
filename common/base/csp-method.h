/* The ways in which a backtracking search may infer, and choose its next variable. */
#pragma once

typedef enum
{
  PONDER_INFERENCE_NONE, /* a constraint is checked once all its variables have values */
  PONDER_INFERENCE_FORWARD_CHECKING, /* the assigned variable's constraints prune, once each */
  PONDER_INFERENCE_ARC_CONSISTENCY,  /* AC-3 goes on from there until nothing changes */
} PonderInference;

/* Ties that are left go to the variable that comes first. */
typedef enum
{
  PONDER_ORDER_STATIC,
  PONDER_ORDER_MRV,        /* the fewest remaining values */
  PONDER_ORDER_MRV_DEGREE, /* and of those, the most constraints on other open variables */
} PonderVariableOrder;
