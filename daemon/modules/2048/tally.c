#include "daemon/modules/2048/tally.h"

#define MOST_BINS 40

Ponder2048Tally
ponder_2048_tally (const Ponder2048Games *games)
{
  Ponder2048Tally self = { 0 };
  double sum = 0, squares = 0;

  for (const Ponder2048Game *game = games->games; game < games->games + games->n_games; game++)
    if (game->is_over)
      {
        self.n_games++;
        self.moves += game->n_moves;
        self.nodes += game->nodes;
        self.best = MAX (self.best, game->score);
        self.reached[game->max_rank]++;
        sum += game->score;
        squares += (double) game->score * game->score;
      }
  for (guint rank = PONDER_2048_TOP_RANK; rank-- > 0;)
    self.reached[rank] += self.reached[rank + 1];

  double count = self.n_games;
  self.mean = count > 0 ? sum / count : NAN;
  self.error = count > 1 ? sqrt (fmax (squares - sum * self.mean, 0) / (count - 1) / count) : NAN;
  return self;
}

/* The least of 1, 2, 5, 10, 20… that leaves few enough bins. */
static guint
choose_width (guint best)
{
  static const guint steps[] = { 1, 2, 5 };
  guint width = 1;

  for (guint i = 0, power = 1; best / width >= MOST_BINS; power *= ++i % 3 == 0 ? 10 : 1)
    width = steps[i % 3] * power;
  return width;
}

void
ponder_2048_tally_write (const Ponder2048Tally *self, const Ponder2048Games *games,
                         PonderWriter *writer)
{
  guint width = choose_width (self->best);
  double counts[MOST_BINS] = { 0 };

  ponder_write_begin_object (writer, "tile_rates");
  for (guint rank = 1; self->n_games > 0 && rank <= PONDER_2048_TOP_RANK; rank++)
    if (rank <= PONDER_2048_WINNING_RANK || self->reached[rank] > 0)
      ponder_write_number (writer, ponder_number (ponder_2048_value (rank)).text,
                           (double) self->reached[rank] / self->n_games);
  ponder_write_end (writer);

  /* A game may have ended since the tally, with a better score. */
  for (const Ponder2048Game *game = games->games; game < games->games + games->n_games; game++)
    if (game->is_over && game->score <= self->best)
      counts[game->score / width]++;
  ponder_write_begin_object (writer, "histogram");
  ponder_write_integer (writer, "width", width);
  ponder_write_numbers (writer, "counts", counts, self->n_games > 0 ? self->best / width + 1 : 0);
  ponder_write_end (writer);
}

static int
compare_scores (gconstpointer first, gconstpointer second)
{
  guint one = *(const guint *) first, other = *(const guint *) second;

  return (one > other) - (one < other);
}

double
ponder_2048_tally_median (const Ponder2048Games *games)
{
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (guint));

  for (const Ponder2048Game *game = games->games; game < games->games + games->n_games; game++)
    if (game->is_over)
      g_array_append_val (scores, game->score);
  if (scores->len == 0)
    return NAN;
  g_array_sort (scores, compare_scores);

  guint lower = g_array_index (scores, guint, (scores->len - 1) / 2);
  guint upper = g_array_index (scores, guint, scores->len / 2);
  return (lower + upper) / 2.0;
}
