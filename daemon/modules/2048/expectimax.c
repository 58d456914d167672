#include "daemon/modules/2048/expectimax.h"

#define ROOMY 3 /* empty cells */

static double expect (Ponder2048Expectimax *self, Ponder2048Packed board, guint depth,
                      double chance);

static void
rate_moves (Ponder2048Expectimax *self, const Ponder2048Slides *slides, guint depth, double chance,
            double *values)
{
  gboolean counts_score = self->searcher->judge->kind == PONDER_2048_BY_NETWORK;

  self->searcher->nodes += PONDER_2048_N_MOVES;
  if (depth == 1 || chance < self->cutoff)
    {
      self->met_horizon |= chance >= self->cutoff && slides->legal != 0;
      ponder_2048_judge_moves (self->searcher->judge, slides, values);
      return;
    }
  for (Ponder2048Move move = 0; move < PONDER_2048_N_MOVES; move++)
    if (slides->legal >> move & 1)
      values[move] = (counts_score ? slides->scores[move] : 0)
                     + expect (self, slides->boards[move], depth - 1, chance);
}

/* The player's turn, with `depth` moves to go. No board that is judged counts as low as a loss. */
static double
maximise (Ponder2048Expectimax *self, Ponder2048Packed board, guint depth, double chance)
{
  double values[] = { -INFINITY, -INFINITY, -INFINITY, -INFINITY };
  Ponder2048Slides slides;

  ponder_2048_slide_all (board, &slides);
  rate_moves (self, &slides, depth, chance, values);
  if (slides.legal == 0)
    return self->lost;
  double best = MAX (MAX (values[0], values[1]), MAX (values[2], values[3]));
  return depth == 1 || chance < self->cutoff ? MAX (best, self->lost + 1) : best;
}

static double
average (Ponder2048Expectimax *self, Ponder2048Packed board, guint depth, double chance)
{
  const Ponder2048Judge *judge = self->searcher->judge;
  guint64 empty = ponder_2048_empty_bits (board);
  guint n_empty = ponder_2048_count_bits (empty);
  double of_four = chance / (PONDER_2048_FOUR_IN * n_empty);
  double of_two = of_four * (PONDER_2048_FOUR_IN - 1), sums[2] = { 0 };

  /* A 4 is half of the work and a tenth of the answer, and on a roomy board it is no danger. */
  guint8 n_ranks = of_four < self->cutoff && n_empty >= ROOMY ? 1 : 2;

  if ((depth == 1 || of_two < self->cutoff) && judge->kind == PONDER_2048_BY_TUNED
      && ponder_2048_is_narrow (board))
    {
      self->searcher->nodes += (guint64) n_empty * n_ranks * PONDER_2048_N_MOVES;
      self->met_horizon |= of_two >= self->cutoff;
      ponder_2048_tuned_add_up (judge->tuned, board.low, n_ranks, self->lost, sums);
    }
  else
    for (; empty != 0; empty &= empty - 1)
      for (guint8 rank = 1; rank <= n_ranks; rank++)
        sums[rank - 1] += maximise (
            self, ponder_2048_put (board, (Ponder2048Tile){ ponder_2048_first_cell (empty), rank }),
            depth, rank == 1 ? of_two : of_four);
  return ((PONDER_2048_FOUR_IN - 1) * sums[0] + sums[n_ranks - 1])
         / (PONDER_2048_FOUR_IN * n_empty);
}

/* The new tile's turn. `chance` is that of the tiles which led here. */
static double
expect (Ponder2048Expectimax *self, Ponder2048Packed board, guint depth, double chance)
{
  guint64 key;
  Ponder2048Note *note = ponder_2048_memo_find (&self->searcher->memo, board, (guint8) depth, &key);

  if (note->key == key)
    return note->least;
  if (ponder_2048_searcher_is_over (self->searcher))
    return 0;

  double value = average (self, board, depth, chance);
  *note = (Ponder2048Note){ key, value, value };
  return value;
}

void
ponder_2048_expectimax_rate (Ponder2048Expectimax *self, const Ponder2048Slides *slides,
                             guint depth, double values[PONDER_2048_N_MOVES])
{
  ponder_2048_memo_reset (&self->searcher->memo, depth);
  rate_moves (self, slides, depth, 1, values);
}
