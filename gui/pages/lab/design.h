/* A sweep as the page edits it: an action, and a list of settings, each fixed or varied. Its file
 * is the `ponder sweep` command that runs it. */
#pragma once

#include "common/base/reader.h"
#include "common/protocol/action.h"

typedef struct
{
  char *name;  /* of an option, as typed; or one that only stands in other settings */
  char *typed; /* a value, or the values to vary it over */
  gboolean is_varied;
} PonderSetting;

typedef struct
{
  const PonderModule *module;
  const PonderAction *action;
  GArray *settings;
  gint64 repeat;
} PonderDesign;

/* From the `command`, `vary` and `repeat` of a sweep's parameters. */
PonderDesign *ponder_design_from_params (JsonObject *params, GError **error);
void ponder_design_to_params (const PonderDesign *self, JsonObject *params);

/* Any other options of the sweep are left in `others`. */
PonderDesign *ponder_design_read (PonderReader *reader, JsonObject **others, GError **error);
char *ponder_design_write (const PonderDesign *self);

void ponder_design_free (PonderDesign *self);

/* Starts afresh, on the action's first example. */
void ponder_design_set_action (PonderDesign *self, const PonderModule *module,
                               const PonderAction *action);

/* Adds a setting for the first option that has none, varied over what suggests itself. */
void ponder_design_add (PonderDesign *self);

/* Makes a setting one of `option`, with the values that suggest themselves. */
void ponder_design_set_option (PonderDesign *self, guint index, const PonderOption *option);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderDesign, ponder_design_free)
