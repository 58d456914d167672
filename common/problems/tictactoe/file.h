/* A board as a file: the lines "win M" and "exact", both optional, and then its rows. */
#pragma once

#include "common/base/reader.h"
#include "common/problems/tictactoe/board.h"
#include "common/protocol/json.h"

/* A `win` above 0 takes the place of the file's, and `exact` holds whatever the file says. */
gboolean ponder_tictactoe_read (PonderTictactoe *self, PonderReader *reader, int win,
                                gboolean exact, GError **error);
char *ponder_tictactoe_write_file (const PonderTictactoe *self);

/* The board that --board, --size, --win and --exact give. `reader` has the FILE, or is NULL. */
gboolean ponder_tictactoe_from_params (PonderTictactoe *self, JsonObject *params,
                                       PonderReader *reader, GError **error);
void ponder_tictactoe_to_params (const PonderTictactoe *self, JsonObject *params);
