/* The page's `print_job` and `tabulate_job`. */
#pragma once

#include "gui/shell/page.h"

gboolean ponder_hmm_print_job (PonderPaper *paper, const PonderStill *job, GError **error);
char *ponder_hmm_tabulate_job (const PonderStill *job, GError **error);
