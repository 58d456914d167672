/* The modules that this build has. The list itself is `modules` in the top meson.build. */
#pragma once

#include "common/protocol/action.h"

/* Ends with NULL. */
extern const PonderModule *const ponder_modules[];

/* A mistyped name is a usage error, with a suggestion. */
const PonderModule *ponder_module_find (const char *name, GError **error);
const PonderAction *ponder_module_find_action (const PonderModule *self, const char *name,
                                               GError **error);

/* The action of a job's record, or NULL where this build lacks it. */
const PonderAction *ponder_record_action (JsonObject *record);

/* The module's title for people, translated, or `name` itself where this build lacks it. */
const char *ponder_module_title (const char *name);

/* The reply to `modules.list`. */
char *ponder_modules_describe (void);
