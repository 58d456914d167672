/* A transposition table for one search at a time: boards that a move has left, by the moves to
 * come. */
#pragma once

#include "daemon/algorithms/memory.h"
#include "daemon/modules/2048/packed.h"

#define PONDER_2048_MOST_MEMO_BITS 20

typedef struct
{
  guint64 key;
  double least, most; /* bounds on the value, equal where it is exact */
} Ponder2048Note;

typedef struct
{
  Ponder2048Note *notes; /* for ponder_memory_free() */
  guint64 salt, mask;
} Ponder2048Memo;

/* A shallow search keeps to the start of the table, and so to the processor's cache. */
static inline gsize
ponder_2048_memo_size (guint depth)
{
  return (gsize) 1 << MIN (4 + 2 * depth, PONDER_2048_MOST_MEMO_BITS);
}

/* `notes` is NULL if the monitor has no memory for them. */
static inline Ponder2048Memo
ponder_2048_memo_new (guint max_depth, PonderMonitor *monitor)
{
  return (
      Ponder2048Memo){ ponder_new (monitor, Ponder2048Note, ponder_2048_memo_size (max_depth)) };
}

/* Empties it for a search of that depth, at no cost: keys are salted afresh. */
static inline void
ponder_2048_memo_reset (Ponder2048Memo *self, guint depth)
{
  self->salt = ponder_mix (self->salt + 1);
  self->mask = ponder_2048_memo_size (depth) - 1;
}

/* Where the board's note belongs. It is there if it has that `key`. */
static inline Ponder2048Note *
ponder_2048_memo_find (const Ponder2048Memo *self, Ponder2048Packed board, guint8 depth,
                       guint64 *key)
{
  guint64 hash = ponder_mix (board.low + ponder_mix (board.high)
                             + depth * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15));

  *key = hash ^ self->salt;
  return &self->notes[hash & self->mask];
}
