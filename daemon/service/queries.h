/* The methods that read many jobs, or much of one. */
#pragma once

#include "daemon/service/call.h"

void ponder_method_list (PonderCall *call);
void ponder_method_metrics (PonderCall *call);
void ponder_method_trace (PonderCall *call);
void ponder_method_text (PonderCall *call);
