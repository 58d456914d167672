#pragma once

#include "common/base/random.h"

/* Fills `order` with the numbers from 0 to `count` − 1, in a random order (Fisher and Yates). */
static inline void
ponder_shuffle (guint32 *order, guint32 count, PonderRandom *random)
{
  for (guint32 i = 0; i < count; i++)
    {
      guint32 other = ponder_random_below (random, i + 1);
      order[i] = order[other];
      order[other] = i;
    }
}
