/* One option's value: from what was typed or sent, and back to what one would type. */
#pragma once

#include "common/protocol/action.h"

/* The value in its proper type, checked against the description. `given` may be of that type
 * already, or the text that one would type. A usage error names the option. */
JsonNode *ponder_option_convert (const PonderOption *self, JsonNode *given, GError **error);
JsonNode *ponder_option_parse (const PonderOption *self, const char *typed, GError **error);

/* NULL where the default is unset. */
JsonNode *ponder_option_default (const PonderOption *self);

/* The text to type for a value that is no input. "" for NULL. */
char *ponder_option_format (JsonNode *value);
