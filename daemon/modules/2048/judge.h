/* What a search makes of the board that a move leaves: a heuristic, or a network. */
#pragma once

#include "daemon/modules/2048/network.h"
#include "daemon/modules/2048/tuned.h"

typedef enum
{
  PONDER_2048_BY_TUNED,
  PONDER_2048_BY_COURSE,
  PONDER_2048_BY_COURSE_PLACER, /* the opposite of what the course's placer seeks */
  PONDER_2048_BY_NETWORK,
} Ponder2048JudgeKind;

/* It borrows what its kind needs, and is shared by threads. */
typedef struct
{
  Ponder2048JudgeKind kind;
  const Ponder2048Tuned *tuned;
  double weights[3];
  Ponder2048Network network;
} Ponder2048Judge;

/* The worth of a board to the player, by a judge that is a heuristic. */
double ponder_2048_judge_board (const Ponder2048Judge *self, Ponder2048Packed board);

/* The value of each legal move, by any judge. */
void ponder_2048_judge_moves (const Ponder2048Judge *self, const Ponder2048Slides *slides,
                              double values[PONDER_2048_N_MOVES]);

/* A finite value for a lost game, in a search from `root`: an average needs one. */
double ponder_2048_judge_loss (const Ponder2048Judge *self, Ponder2048Packed root);
