/* Quick questions, such as a slider's, a hint or a move in a game. It keeps one job without history
 * in flight, and after it sends only the newest question. */
#pragma once

#include "gui/shell/run.h"

typedef struct _PonderAsker PonderAsker;

/* `run` has ended, and is borrowed. */
typedef void (*PonderAnsweredFunc) (PonderRun *run, gpointer data);

PonderAsker *ponder_asker_new (const PonderModule *module, PonderAnsweredFunc answered,
                               gpointer data);
void ponder_asker_free (PonderAsker *self);

void ponder_asker_ask (PonderAsker *self, const char *action, JsonObject *params);

/* Cancels what was asked so far, none of which will be answered. */
void ponder_asker_forget (PonderAsker *self);
