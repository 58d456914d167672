/* The reader of decision processes, whose lines are STATE ACTION NEXT PROBABILITY REWARD. */
#pragma once

#include "common/base/mdp.h"
#include "common/base/statement.h"

#define PONDER_MDP_MAX_LINES 5000000
#define PONDER_MDP_MAX_REWARD 1e15

/* The syntax of a file: by spaces, or where its first row is a spreadsheet's, by its separator. */
const PonderSyntax *ponder_mdp_syntax (const char *text);

/* An action's chances need not add up to 1 yet, so that an editor can show which do not. */
PonderMdp *ponder_mdp_read (PonderReader *reader, GError **error);

gboolean ponder_mdp_adds_up (const PonderMdpAction *action);

/* Fails, by name, at the first action whose chances do not add up to 1. */
gboolean ponder_mdp_check (const PonderMdp *self, PonderReader *reader, GError **error);
