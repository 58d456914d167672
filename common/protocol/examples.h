/* The examples that are compiled into every program. */
#pragma once

#include "common/protocol/action.h"

/* The options of the action's example, with its files as text inputs. */
JsonObject *ponder_example_load (const PonderModule *module, const PonderAction *action,
                                 const char *name, GError **error);

/* The text of data/examples/MODULE/FILE, which lasts for ever. NULL where there is none. */
const char *ponder_example_text (const PonderModule *module, const char *file);
