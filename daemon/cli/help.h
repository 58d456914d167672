/* The pages of --help. Each ends with an example that needs no file. */
#pragma once

#include "common/protocol/action.h"

void ponder_help_overview (void);
void ponder_help_module (const PonderModule *module);
void ponder_help_action (const PonderModule *module, const PonderAction *action);

/* Of the verbs whose names start with the word `name`. */
void ponder_help_verb (const char *name);

/* `ponder modules` */
void ponder_help_list_actions (void);
