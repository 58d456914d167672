/* The VALUES of `--vary NAME=VALUES`. */
#pragma once

#include "common/base/error.h"

/* The values of a list, each of whose items may be a range. With `folder`, which relative paths
 * start from, an item may also be a glob. More than `limit` values are refused. */
GStrv ponder_values_expand (const char *typed, const char *folder, guint limit, GError **error);

/* The text for one value that expands to just that. */
char *ponder_values_quote (const char *value);
