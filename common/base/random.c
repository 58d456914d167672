#include "common/base/random.h"

#define GOLDEN_RATIO G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

PonderRandom
ponder_random_new (guint64 seed, guint64 stream)
{
  PonderRandom self;
  guint64 counter = seed ^ ponder_mix (stream * GOLDEN_RATIO);

  for (guint i = 0; i < G_N_ELEMENTS (self.state); i++)
    {
      counter += GOLDEN_RATIO;
      self.state[i] = ponder_mix (counter);
    }
  return self;
}
