/* The game as the user takes part in it: as the player, against chance or the adversary; as the
 * placer; or as its editor. It keeps the page's position. */
#pragma once

#include "gui/pages/2048/stage.h"
#include "gui/shell/page.h"

typedef struct _Ponder2048Hand Ponder2048Hand;

/* It adds its tools to the page, and takes the stage's input. */
Ponder2048Hand *ponder_2048_hand_new (PonderPage *page, Ponder2048Stage *stage);
void ponder_2048_hand_free (Ponder2048Hand *self);

/* After the last whole turn or edit. */
const Ponder2048Board *ponder_2048_hand_get_board (Ponder2048Hand *self);
guint ponder_2048_hand_get_score (Ponder2048Hand *self);

void ponder_2048_hand_set_position (Ponder2048Hand *self, const Ponder2048Board *board,
                                    guint score);

/* A run takes the stage, and the hand takes it back. A move by hand takes the run away, and if the
 * run `is_game`, goes on from the board on the stage. */
void ponder_2048_hand_step_aside (Ponder2048Hand *self, gboolean is_game);
void ponder_2048_hand_come_back (Ponder2048Hand *self);
