/* The steps of a trace in words. docs/2048.md lists their members. */
#pragma once

#include "common/problems/2048/board.h"
#include "common/protocol/trace.h"

/* "Left", and so on, translated. */
const char *ponder_2048_move_label (Ponder2048Move move);

/* A value of a move or of a tile, rounded for people. What is not finite is a certain loss, and
 * is shown as `lost`. */
PonderDigits ponder_2048_worth (double value, const char *lost);

void ponder_2048_word_step (PonderStep step, GString *words);
void ponder_2048_show_step (PonderStep step, GString *lines);
