/* Seeded random numbers: xoshiro256** (Blackman and Vigna, 2018), inline for hot loops. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 state[4];
} PonderRandom;

/* Streams of one seed are independent. Give each piece of parallel work a stream of its own, so
 * that the number of threads cannot change the answer. */
PonderRandom ponder_random_new (guint64 seed, guint64 stream);

/* Scrambles the bits of `value` one to one (SplitMix64's finaliser). Also a good hash. */
static inline guint64
ponder_mix (guint64 value)
{
  value = (value ^ (value >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  value = (value ^ (value >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return value ^ (value >> 31);
}

static inline guint64
ponder_random_next (PonderRandom *self)
{
  guint64 *state = self->state;
  guint64 scaled = state[1] * 5;
  guint64 shifted = state[1] << 17;

  state[2] ^= state[0];
  state[3] ^= state[1];
  state[1] ^= state[2];
  state[0] ^= state[3];
  state[2] ^= shifted;
  state[3] = state[3] << 45 | state[3] >> 19;
  return (scaled << 7 | scaled >> 57) * 9;
}

/* From 0 to `bound` - 1. Scaling 64 bits leaves a bias under 2^-32, and needs no division. */
static inline guint32
ponder_random_below (PonderRandom *self, guint32 bound)
{
  guint64 bits = ponder_random_next (self);

  return (guint32) (((bits >> 32) * bound + ((bits & G_MAXUINT32) * bound >> 32)) >> 32);
}

/* From 0 up to, but never, 1. */
static inline double
ponder_random_unit (PonderRandom *self)
{
  return (double) (ponder_random_next (self) >> 11) * 0x1p-53;
}
