/* A small table of ended runs of one action, to compare. */
#pragma once

#include "common/protocol/action.h"
#include "gui/widgets/controls.h"

/* `records` are oldest first. Each row is named by the options in which the runs differ. */
GtkWidget *ponder_comparison_new (const PonderAction *action, GPtrArray *records);
