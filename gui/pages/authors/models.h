/* Where the page keeps the models that the user gave no name. */
#pragma once

#include "common/protocol/json.h"

/* A path in the cache folder that goes with these parameters of `train`. The oldest models there
 * are removed, to leave a few. */
char *ponder_authors_place_model (JsonObject *params);
