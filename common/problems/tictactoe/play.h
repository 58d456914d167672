/* `ponder tictactoe play`: the client's loop over `status` and `move`. */
#pragma once

#include "common/protocol/conversation.h"

gboolean ponder_tictactoe_converse (PonderConversation *talk, GError **error);
