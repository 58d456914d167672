/* The methods that put a job into the scheduler's hands. Each stores it first. */
#pragma once

#include "daemon/service/call.h"

void ponder_method_submit (PonderCall *call);
void ponder_method_rerun (PonderCall *call);
void ponder_method_resume (PonderCall *call);
