/* A board in two words, which slides by table.
 *
 * Four bits a cell hold tiles up to 32768. The fifth bit of each rank lies in a second word, and
 * the rare board that needs it, or soon might, goes by the plain rules instead. */
#pragma once

#include "common/problems/2048/board.h"

#define PONDER_2048_N_LINES 65536
#define PONDER_2048_LOW_BITS G_GUINT64_CONSTANT (0x1111111111111111)

/* Cell 0 has the lowest four bits of each word. */
typedef struct
{
  guint64 low, high;
} Ponder2048Packed;

/* What becomes of a line as it slides toward its start, and toward its end. */
typedef struct
{
  guint16 slid[2];
  guint32 score; /* the same either way */
} Ponder2048Line;

typedef struct
{
  Ponder2048Packed boards[PONDER_2048_N_MOVES];
  guint scores[PONDER_2048_N_MOVES];
  guint legal; /* a bit for each move */
} Ponder2048Slides;

extern Ponder2048Line ponder_2048_lines[PONDER_2048_N_LINES];

/* Fills that table, once. Call it before anything slides. */
void ponder_2048_lines_init (void);

Ponder2048Packed ponder_2048_pack (const Ponder2048Board *board);
Ponder2048Board ponder_2048_unpack (Ponder2048Packed self);

/* Makes all four moves. */
void ponder_2048_slide_all (Ponder2048Packed self, Ponder2048Slides *slides);

/* As ponder_2048_draw_tile(), number for number. */
Ponder2048Tile ponder_2048_draw_packed (Ponder2048Packed self, PonderRandom *random);

/* Whether `low` is the whole board, and will be after any one move: no two 32768s could merge. */
static inline gboolean
ponder_2048_is_narrow (Ponder2048Packed self)
{
  guint64 pairs = self.low & self.low >> 2;
  guint64 largest = pairs & pairs >> 1 & PONDER_2048_LOW_BITS;

  return (self.high | (largest & (largest - 1))) == 0;
}

/* The lowest of the four bits of each empty cell. */
static inline guint64
ponder_2048_empty_bits (Ponder2048Packed self)
{
  guint64 bits = self.low | self.high;

  bits |= bits >> 2;
  return ~(bits | bits >> 1) & PONDER_2048_LOW_BITS;
}

/* Of such bits. The product adds up the cells without a popcount, which not every processor has. */
static inline guint
ponder_2048_count_bits (guint64 bits)
{
  return (guint) ((bits >> 4) * PONDER_2048_LOW_BITS >> 60) + (guint) (bits & 1);
}

static inline guint8
ponder_2048_first_cell (guint64 bits)
{
  return (guint8) (__builtin_ctzll (bits) / 4);
}

static inline Ponder2048Packed
ponder_2048_put (Ponder2048Packed self, Ponder2048Tile tile)
{
  return (Ponder2048Packed){ self.low | (guint64) tile.rank << 4 * tile.cell, self.high };
}

static inline guint16
ponder_2048_row (guint64 word, guint row)
{
  return (guint16) (word >> 16 * row);
}

/* Exchanges the bits in `mask` with those `distance` above them. */
static inline guint64
ponder_2048_swap_bits (guint64 word, guint64 mask, guint distance)
{
  guint64 differing = (word ^ word >> distance) & mask;

  return word ^ differing ^ differing << distance;
}

/* Transposes each 2×2 block, and then the blocks. */
static inline guint64
ponder_2048_transpose (guint64 word)
{
  word = ponder_2048_swap_bits (word, G_GUINT64_CONSTANT (0x0000f0f00000f0f0), 12);
  return ponder_2048_swap_bits (word, G_GUINT64_CONSTANT (0x00000000ff00ff00), 24);
}
