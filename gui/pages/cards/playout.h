/* Where the moves of a run's answer lead, as far as they are legal. */
#pragma once

#include "common/problems/cards/deal.h"
#include "gui/shell/answer.h"

typedef struct
{
  PonderDeal position;
  guint n_played;
  gboolean is_faulted; /* the answer was checked, and these moves are wrong */
  gboolean is_blocked; /* by `move`, which is between two of the columns */
  PonderCardMove move;
} PonderCardsPlayout;

PonderCardsPlayout ponder_cards_play_out (const PonderDeal *deal, PonderRun *run);
