/* The action of `ponder mdp`. */
#pragma once

#include "common/base/mdp.h"
#include "common/protocol/action.h"

extern const PonderModule ponder_mdp_module;
