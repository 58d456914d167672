/* Authors' names: where they come from, and how a label finds one. */
#pragma once

#include "common/base/reader.h"
#include "common/protocol/json.h"

#define PONDER_MAX_AUTHORS 256

/* The input's "name", or else its folder's, or its file's less the extension. */
char *ponder_author_name (JsonObject *input);

/* The place in `names` of the author with that name, or with that number from 1, or else -1. Case
 * matters only where it tells two authors apart. */
int ponder_author_find (GPtrArray *names, PonderToken label);
