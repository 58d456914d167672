/* What every action that searches a game tree has in common: --prune, and the steps of its trace.
 * docs/tree.md lists the steps and their members. */
#pragma once

#include "common/base/game-method.h"
#include "common/protocol/action.h"

extern const PonderChoice ponder_prune_choices[];

#define PONDER_PRUNE_OPTION(condition)                                                             \
  {                                                                                                \
    .name = "prune", .type = PONDER_OPTION_CHOICE, .label = N_ ("Cut off"),                        \
    .help = N_ ("When alpha-beta cuts"), .fallback = "equal", .choices = ponder_prune_choices,     \
    .only_with = (condition)                                                                       \
  }

/* "max", "min" or "chance". */
const char *ponder_turn_name (PonderTurn turn);

/* FALSE for any other name. */
gboolean ponder_turn_from_name (const char *name, PonderTurn *turn);

/* A step's α and β: infinite where it has none. */
double ponder_game_step_alpha (PonderStep step);
double ponder_game_step_beta (PonderStep step);

PonderTurn ponder_game_step_turn (PonderStep step);

void ponder_game_word_step (PonderStep step, PonderValueNamer name_value, GString *words);
