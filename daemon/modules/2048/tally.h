/* What the games that are over come to. */
#pragma once

#include "common/protocol/writer.h"
#include "daemon/modules/2048/games.h"

typedef struct
{
  guint n_games;
  guint64 moves, nodes;
  double mean, error; /* the standard error of the mean. Either is NAN with too few games */
  guint best;
  guint reached[PONDER_2048_TOP_RANK + 1]; /* the games that made a tile of at least this rank */
} Ponder2048Tally;

/* These may be called while games are under way. */
Ponder2048Tally ponder_2048_tally (const Ponder2048Games *games);

/* The members `tile_rates` and `histogram`. */
void ponder_2048_tally_write (const Ponder2048Tally *self, const Ponder2048Games *games,
                              PonderWriter *writer);

/* NAN where no game is over. */
double ponder_2048_tally_median (const Ponder2048Games *games);
