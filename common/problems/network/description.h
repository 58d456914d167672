/* The actions of `ponder network`. */
#pragma once

#include "common/protocol/action.h"

/* A picture of a network is the members `layers` (the units of each), `shown` (how many of those
 * are drawn) and `weights` (between the units drawn: layer by layer, and in each a row for each
 * input). It is a progress event's view, a result's `picture`, and part of each step of a trace.
 *
 * Where the inputs are one or two columns of numbers, it also has the network's answers on a grid,
 * whose rows go up from the least of the second input. `span` is the least and the most of each
 * input, and then of the first target if that is a number. `levels` is base 64 of a byte a point:
 * that target's place in its span, or else the lead in probability of the likeliest class over the
 * next. For classes, `regions` gives that class in the same way. */
#define PONDER_NETWORK_GRID 64
#define PONDER_NETWORK_MOST_SHOWN 36

extern const PonderModule ponder_network_module;
