/* The player's side of the Gomocup protocol: it keeps the game and the clock, and answers lines. */
#pragma once

#include "daemon/modules/tictactoe/engine.h"

/* Gives a move for a board that has an empty cell. */
typedef PonderCell (*PonderBrainFunc) (const PonderTictactoe *board, PonderEngineLimits limits);

typedef struct _PonderBrain PonderBrain;

/* `choose` plays in the engine's place, unless it is NULL. */
PonderBrain *ponder_brain_new (PonderBrainFunc choose);
void ponder_brain_free (PonderBrain *self);

/* Appends the lines that answer `line`, if any do. It is FALSE after END. */
gboolean ponder_brain_answer (PonderBrain *self, const char *line, GString *reply);

/* Answers standard input on standard output until END or the end, and gives the exit status. */
int ponder_brain_serve (PonderBrain *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderBrain, ponder_brain_free)
