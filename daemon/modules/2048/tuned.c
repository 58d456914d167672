#include "daemon/modules/2048/tuned.h"

#include <math.h>

#define UNIT_RANK 8.0

const double ponder_2048_tuned_terms[PONDER_2048_N_TERMS] = {
  [PONDER_2048_CORNER_COST] = 1040,    [PONDER_2048_EDGE_COST] = 930,
  [PONDER_2048_CENTRE_COST] = 2450,    [PONDER_2048_COST_POWER] = 1.58,
  [PONDER_2048_OUTER_DISORDER] = 9800, [PONDER_2048_INNER_DISORDER] = 11000,
  [PONDER_2048_DISORDER_POWER] = 2,    [PONDER_2048_OUTER_ROUGHNESS] = 350,
  [PONDER_2048_INNER_ROUGHNESS] = 650, [PONDER_2048_ROUGHNESS_POWER] = 1.38,
  [PONDER_2048_PAIR_BONUS] = 7200,     [PONDER_2048_PAIR_POWER] = 2.25,
  [PONDER_2048_STEP_BONUS] = 155,      [PONDER_2048_STEP_POWER] = 3.7,
  [PONDER_2048_EMPTY_BONUS] = 265,     [PONDER_2048_LOSS_COST] = 215000,
};

const double ponder_2048_placer_terms[PONDER_2048_N_TERMS] = {
  [PONDER_2048_CORNER_COST] = 731,      [PONDER_2048_EDGE_COST] = 393,
  [PONDER_2048_CENTRE_COST] = 200,      [PONDER_2048_COST_POWER] = 1.55,
  [PONDER_2048_OUTER_DISORDER] = 8390,  [PONDER_2048_INNER_DISORDER] = 9680,
  [PONDER_2048_DISORDER_POWER] = 1.83,  [PONDER_2048_OUTER_ROUGHNESS] = 494,
  [PONDER_2048_INNER_ROUGHNESS] = 5440, [PONDER_2048_ROUGHNESS_POWER] = 1.12,
  [PONDER_2048_PAIR_BONUS] = 6670,      [PONDER_2048_PAIR_POWER] = 0.34,
  [PONDER_2048_STEP_BONUS] = 488,       [PONDER_2048_STEP_POWER] = 0.809,
  [PONDER_2048_EMPTY_BONUS] = 523,
};

static double
measure_disorder (const Ponder2048Tuned *self, const guint8 *ranks)
{
  const double *heights = self->grown[PONDER_2048_DISORDER_POWER];
  double travel = 0;

  /* Rises and falls add up to the travel, and differ by the height between the ends. */
  for (guint i = 1; i < PONDER_2048_SIDE; i++)
    travel += fabs (heights[ranks[i]] - heights[ranks[i - 1]]);
  return (travel - fabs (heights[ranks[0]] - heights[ranks[PONDER_2048_SIDE - 1]])) / 2;
}

static double
judge_neighbours (const Ponder2048Tuned *self, guint lesser, guint greater, guint is_inner)
{
  const double *terms = self->terms, *heights = self->grown[PONDER_2048_ROUGHNESS_POWER];

  if (lesser == greater)
    return terms[PONDER_2048_PAIR_BONUS] * self->grown[PONDER_2048_PAIR_POWER][lesser];
  return (lesser + 1 == greater) * terms[PONDER_2048_STEP_BONUS]
             * self->grown[PONDER_2048_STEP_POWER][greater]
         - terms[PONDER_2048_OUTER_ROUGHNESS + is_inner] * (heights[greater] - heights[lesser]);
}

/* Whole numbers, so that a sum does not depend on its order. */
static gint32
judge_line (const Ponder2048Tuned *self, const guint8 *ranks, guint is_inner)
{
  const double *terms = self->terms;
  double value = -terms[PONDER_2048_OUTER_DISORDER + is_inner] * measure_disorder (self, ranks);
  guint last = 0;

  for (guint i = 0; i < PONDER_2048_SIDE; i++)
    {
      guint rank = ranks[i], place = is_inner + (i == 1 || i == 2);
      if (rank == 0)
        {
          value += terms[PONDER_2048_EMPTY_BONUS];
          continue;
        }
      value -= terms[PONDER_2048_CORNER_COST + place] * self->grown[PONDER_2048_COST_POWER][rank];
      if (last > 0)
        value += judge_neighbours (self, MIN (last, rank), MAX (last, rank), is_inner);
      last = rank;
    }
  return (gint32) CLAMP (value, G_MININT32, G_MAXINT32);
}

Ponder2048Tuned *
ponder_2048_tuned_new (const double terms[PONDER_2048_N_TERMS])
{
  static const Ponder2048Term powers[] = { PONDER_2048_COST_POWER, PONDER_2048_DISORDER_POWER,
                                           PONDER_2048_ROUGHNESS_POWER, PONDER_2048_PAIR_POWER,
                                           PONDER_2048_STEP_POWER };
  Ponder2048Tuned *self = g_new0 (Ponder2048Tuned, 1);

  memcpy (self->terms, terms, sizeof self->terms);
  for (guint i = 0; i < G_N_ELEMENTS (powers); i++)
    for (guint rank = 1; rank <= PONDER_2048_TOP_RANK; rank++)
      self->grown[powers[i]][rank] = pow (rank / UNIT_RANK, terms[powers[i]]);
  for (guint line = 0; line < PONDER_2048_N_LINES; line++)
    {
      guint8 ranks[] = { line & 15, line >> 4 & 15, line >> 8 & 15, (guint8) (line >> 12) };
      self->lines[line][0] = judge_line (self, ranks, FALSE);
      self->lines[line][1] = judge_line (self, ranks, TRUE);
    }
  return self;
}

static inline guint
is_inner (guint line)
{
  return line == 1 || line == 2;
}

double
ponder_2048_tuned_plainly (const Ponder2048Tuned *self, const Ponder2048Board *board)
{
  const guint8 *ranks = board->ranks;
  double value = 0;

  for (gsize i = 0; i < PONDER_2048_SIDE; i++)
    {
      guint8 column[] = { ranks[i], ranks[i + 4], ranks[i + 8], ranks[i + 12] };
      value += judge_line (self, ranks + PONDER_2048_SIDE * i, is_inner ((guint) i));
      value += judge_line (self, column, is_inner ((guint) i));
    }
  return value;
}

/* A new tile changes one row, so what a move makes of the other three is worked out once for all
 * tiles. The same holds for columns, as the rows of the transposed board. */
typedef struct
{
  guint64 crossed; /* the other rows after the move, transposed */
  gint64 value;    /* of those rows */
  gboolean moves;
} Others;

static inline guint64
stand_up (guint64 line)
{
  line |= line << 24;
  return (line | line << 12) & G_GUINT64_CONSTANT (0x000f000f000f000f);
}

static inline void
slide_others (const Ponder2048Tuned *self, guint64 word, Others others[PONDER_2048_SIDE][2])
{
  for (guint way = 0; way < 2; way++)
    {
      guint64 slid = 0;
      for (guint row = 0; row < PONDER_2048_SIDE; row++)
        slid |= (guint64) ponder_2048_lines[ponder_2048_row (word, row)].slid[way] << 16 * row;

      guint64 crossed = ponder_2048_transpose (slid);
      gint64 value = ponder_2048_tuned_rows (self, slid);
      for (guint row = 0; row < PONDER_2048_SIDE; row++)
        others[row][way] = (Others){
          crossed & ~(G_GUINT64_CONSTANT (0x000f000f000f000f) << 4 * row),
          value - self->lines[ponder_2048_row (slid, row)][is_inner (row)],
          ((slid ^ word) & ~(G_GUINT64_CONSTANT (0xffff) << 16 * row)) != 0,
        };
    }
}

/* The best of `best` and the two moves along `line`, which is the row that has the new tile. */
static inline gint64
try_both_ways (const Ponder2048Tuned *self, const Others *others, guint row, guint line,
               gint64 best)
{
  for (guint way = 0; way < 2; way++)
    {
      guint slid = ponder_2048_lines[line].slid[way];
      gint64 value =
          others[way].value + self->lines[slid][is_inner (row)]
          + ponder_2048_tuned_rows (self, others[way].crossed | stand_up (slid) << 4 * row);
      value = (others[way].moves | (slid != line)) ? value : G_MININT64;
      best = MAX (best, value);
    }
  return best;
}

void
ponder_2048_tuned_add_up (const Ponder2048Tuned *self, guint64 word, guint n_ranks, double lost,
                          double sums[2])
{
  guint64 transposed = ponder_2048_transpose (word);
  guint64 all_empty = ponder_2048_empty_bits ((Ponder2048Packed){ word });
  Others rows[PONDER_2048_SIDE][2], columns[PONDER_2048_SIDE][2];

  slide_others (self, word, rows);
  slide_others (self, transposed, columns);
  for (guint rank = 1; rank <= n_ranks; rank++)
    {
      double sum = 0;
      for (guint64 empty = all_empty; empty != 0; empty &= empty - 1)
        {
          guint row = ponder_2048_first_cell (empty) / 4,
                column = ponder_2048_first_cell (empty) % 4;
          gint64 best = try_both_ways (
              self, rows[row], row, ponder_2048_row (word, row) | rank << 4 * column, G_MININT64);
          best = try_both_ways (self, columns[column], column,
                                ponder_2048_row (transposed, column) | rank << 4 * row, best);
          sum += best == G_MININT64 ? lost : MAX ((double) best, lost + 1);
        }
      sums[rank - 1] = sum;
    }
}
