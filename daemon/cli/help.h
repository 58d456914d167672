/* The pages of --help. Each ends with an example that needs no file. */
#pragma once

#include "daemon/cli/verbs.h"

/* What the help lists and no other table has: the flags that `ponder` keeps to itself, and the
 * commands that stand for the lab's action, which have no `run`. Both end with zeros. */
extern const PonderChoice ponder_client_flags[];
extern const PonderVerb ponder_experiment_verbs[];

void ponder_help_overview (void);
void ponder_help_module (const PonderModule *module);
void ponder_help_action (const PonderModule *module, const PonderAction *action);

/* Of the verbs whose names start with the word `name`. */
void ponder_help_verb (const char *name);

/* A module's man page, or with NULL that of `ponder`. */
void ponder_help_manual (const PonderModule *module);

/* `ponder modules` */
void ponder_help_list_actions (void);
