/* What the run functions of `ponder cards` share. */
#pragma once

#include "common/problems/cards/deal.h"
#include "daemon/job/result.h"

gboolean ponder_cards_open (PonderJob *job, PonderDeal *deal, GError **error);

gboolean ponder_cards_run_check (PonderJob *job, PonderResult *result, GError **error);
