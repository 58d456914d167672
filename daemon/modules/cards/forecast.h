/* How large a deal's pattern database would be, without building it. */
#pragma once

#include "common/problems/cards/deal.h"

/* About the number of colourless positions, or INFINITY where that is beyond counting. It takes in
 * those that the deal cannot lead to, so it is far too high where there is little room to move. */
double ponder_card_patterns_forecast (const PonderDeal *deal);
