/* The words and the tables for the steps of a trace. docs/gridworld.md lists their members. */
#pragma once

#include "common/protocol/trace.h"

void ponder_gridworld_word_step (PonderStep step, GString *words);
void ponder_gridworld_show_step (PonderStep step, GString *lines);

/* Appends values as a table for people, with "-" for NAN. */
void ponder_gridworld_tabulate (const double *values, gsize n_values, gsize columns,
                                GString *lines);

/* The same for a policy, given as a letter for each cell. */
void ponder_gridworld_tabulate_policy (const char *letters, gsize columns, GString *lines);
