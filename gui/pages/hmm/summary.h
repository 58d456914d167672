/* The headline of a run that is done. */
#pragma once

#include "gui/shell/page.h"

char *ponder_hmm_summarise (PonderPage *page, PonderRun *run);
