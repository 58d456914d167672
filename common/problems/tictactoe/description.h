/* The actions of `ponder tictactoe`. */
#pragma once

#include "common/protocol/action.h"

/* The view of a match is the game that ended last, as it stands in `games`. */
extern const PonderModule ponder_tictactoe_module;
