/* Expectimax: the player takes the best move, and a new tile is an average. */
#pragma once

#include "daemon/modules/2048/searcher.h"

/* Set all but the last. */
typedef struct
{
  Ponder2048Searcher *searcher;
  double cutoff;        /* below this chance, the next move is the last, and a 4 may be left out */
  double lost;          /* the value of a lost game */
  gboolean met_horizon; /* a deeper search would see more */
} Ponder2048Expectimax;

/* Gives the value of each legal move, whatever was searched before. */
void ponder_2048_expectimax_rate (Ponder2048Expectimax *self, const Ponder2048Slides *slides,
                                  guint depth, double values[PONDER_2048_N_MOVES]);
