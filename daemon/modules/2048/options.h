/* A job's options as a board, a player and a placer. */
#pragma once

#include "daemon/modules/2048/games.h"

/* What judges borrow. It starts as zeros, and gets what is asked of it. */
typedef struct
{
  Ponder2048Tuned *tuned, *placers;
  PonderModel *model;
} Ponder2048Knowledge;

void ponder_2048_knowledge_clear (Ponder2048Knowledge *self);

/* From --board or the file, one of which must be given. */
gboolean ponder_2048_open_board (PonderJob *job, Ponder2048Board *board, GError **error);

/* It settles --depth, and names the model, if there is one, in the result. */
gboolean ponder_2048_read_strategy (PonderJob *job, PonderResult *result,
                                    Ponder2048Knowledge *knowledge, Ponder2048Strategy *strategy,
                                    GError **error);

Ponder2048Placer ponder_2048_read_placer (PonderJob *job, Ponder2048Knowledge *knowledge,
                                          Ponder2048PlacerKind kind);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Ponder2048Knowledge, ponder_2048_knowledge_clear)
