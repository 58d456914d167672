/* The transposition table: what searches have found, by the key of the position. */
#pragma once

#include "daemon/algorithms/memory.h"

typedef enum
{
  GOMOKU_AT_LEAST = 1,
  GOMOKU_AT_MOST = 2,
  GOMOKU_EXACTLY = GOMOKU_AT_LEAST | GOMOKU_AT_MOST,
} GomokuBound;

typedef struct
{
  guint64 key;
  gint16 value, move, depth;
  guint8 bound; /* 0 in an unused entry */
  guint8 age;
} GomokuEntry;

#define GOMOKU_BUCKET_SIZE 4

typedef struct
{
  GomokuEntry *entries;
  gsize capacity, size; /* powers of two; `size` of them are in use */
  guint8 age;           /* raised for each search, whose entries then push out older ones */
} GomokuTable;

/* Takes a smaller table where memory is short. */
gboolean gomoku_table_init (GomokuTable *self, PonderMonitor *monitor);
void gomoku_table_clear (GomokuTable *self);

/* Empties it, for a board of `n_cells`. A small board uses little of it, and is quick to empty. */
void gomoku_table_reset (GomokuTable *self, int n_cells);

void gomoku_table_store (GomokuTable *self, GomokuEntry entry);

static inline GomokuEntry *
gomoku_table_bucket (const GomokuTable *self, guint64 key)
{
  return &self->entries[key & (self->size - GOMOKU_BUCKET_SIZE)];
}

/* NULL where there is none. It holds until the next store. */
static inline const GomokuEntry *
gomoku_table_find (const GomokuTable *self, guint64 key)
{
  const GomokuEntry *bucket = gomoku_table_bucket (self, key);

  for (int i = 0; i < GOMOKU_BUCKET_SIZE; i++)
    if (bucket[i].key == key && bucket[i].bound != 0)
      return &bucket[i];
  return NULL;
}
