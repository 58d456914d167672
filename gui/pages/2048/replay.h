/* A run as scenes. */
#pragma once

#include "common/protocol/trace.h"
#include "gui/pages/2048/scene.h"

/* After a step of any action's trace. `score` is that of the board which the run began from. */
Ponder2048Scene ponder_2048_scene_at (PonderStep step, guint score);
