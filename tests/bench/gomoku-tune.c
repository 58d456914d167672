/* Fits the engine's weights to the games of gomoku-play.c on standard input, and prints
 * daemon/modules/tictactoe/engine/weights.c. With no games, it prints the first guess.
 *
 * Both fits are logistic. A calm position's estimate is to foretell the values that the search gave
 * it and those after it; the moves' appeals, the move that the search chose. */
#include <stdio.h>

#include "common/base/random.h"
#include "daemon/modules/tictactoe/engine/search.h"
#include "daemon/modules/tictactoe/engine/weights.h"

#define SIZE 15
#define N_ROUNDS 12
#define RATE 0.06F

/* The share of a position's target that comes from the next position's. */
#define FORESIGHT 0.7F

/* How hard a weight is held to the first guess, which is what keeps a rare one sane. */
#define WORTH_PULL 15.0F
#define OTHER_PULL 3.0F

#define N_MOVE_FEATURES 14

typedef struct
{
  guint16 weight;
  gint16 count;
} Term;

typedef struct
{
  guint16 weights[N_MOVE_FEATURES];
} Move;

/* A position's terms and its chance of a win, or its moves and the place of the best. */
typedef struct
{
  GArray *items;
  gboolean is_choice;
  float target;
} Sample;

typedef struct
{
  int move, best, value;
  float target;
} Ply;

/* All in natural logarithms of odds. */
static float guess[GOMOKU_N_WEIGHTS], weights[GOMOKU_N_WEIGHTS], squares[GOMOKU_N_WEIGHTS];

/* The steps that have touched each weight, and the rounds so far: so, how often a round does. */
static float n_touches[GOMOKU_N_WEIGHTS], n_rounds_done;

/* Patterns below a two are everywhere. Were they worth anything, the board's size would count. */
static gboolean
is_background (int pair)
{
  return pair < gomoku_pair (GOMOKU_TWO, GOMOKU_DEAD);
}

static void
make_guess (void)
{
  static const float strength[GOMOKU_N_PATTERNS] = { 0,    0.3F, 0.5F, 0.6F, 1,    1.2F, 2, 2.3F,
                                                     2.5F, 2.5F, 2.7F, 4,    4.5F, 4,    8, 12 };

  for (int high = 0; high < GOMOKU_N_PATTERNS; high++)
    for (int low = 0; low <= high; low++)
      {
        int pair = gomoku_pair (high, low);
        float sum = (strength[high] + strength[low]) / 3, product = strength[high] * strength[low];
        float worth = is_background (pair) ? 0 : (sum * sum + product) / 250;

        guess[gomoku_weight_worth (0, pair)] = worth;
        guess[gomoku_weight_worth (1, pair)] = -0.7F * worth;
        for (int pressed = 0; pressed < 2; pressed++)
          {
            guess[gomoku_weight_appeal (pressed, 0, pair)] = 0.7F * sum;
            guess[gomoku_weight_appeal (pressed, 1, pair)] = 0.5F * sum;
          }
      }
  memcpy (weights, guess, sizeof weights);
}

static float
logistic (float x)
{
  return 1 / (1 + expf (-x));
}

static Sample
sample_estimate (const GomokuPosition *position, float target)
{
  Sample sample = { g_array_new (FALSE, FALSE, sizeof (Term)), FALSE, target };
  gint16 counts[GOMOKU_N_WEIGHTS] = { [GOMOKU_WEIGHT_TEMPO] = 1 }, cells[GOMOKU_N_CELLS];
  int n_cells = gomoku_cells_list (&position->empty, SIZE, cells), pairs[6];

  for (int role = 0; role < 2; role++)
    {
      int side = position->side ^ role;

      for (int i = 0; i < n_cells; i++)
        {
          gomoku_patterns_pairs (gomoku_position_patterns (position, side, cells[i]), pairs);
          for (int j = 0; j < 6; j++)
            if (!is_background (pairs[j]))
              counts[gomoku_weight_worth (role, pairs[j])]++;
        }
      for (int threat = GOMOKU_THREAT_DOUBLE_THREE; threat <= GOMOKU_THREAT_OPEN_FOUR; threat++)
        if (gomoku_position_count (position, side, threat) > 0)
          counts[gomoku_weight_threats (role, threat,
                                        gomoku_position_count (position, side, threat))]++;
    }
  for (int weight = 0; weight < GOMOKU_N_WEIGHTS; weight++)
    if (counts[weight] > 0)
      g_array_append_vals (sample.items, &(Term){ weight, counts[weight] }, 1);
  return sample;
}

static Sample
sample_choice (const GomokuPosition *position, const GomokuCells *candidates, gboolean pressed,
               int best)
{
  Sample sample = { g_array_new (FALSE, FALSE, sizeof (Move)), TRUE };
  gint16 cells[GOMOKU_N_CELLS];
  int n_cells = gomoku_cells_list (candidates, SIZE, cells), pairs[6];

  for (int i = 0; i < n_cells; i++)
    {
      Move move;
      guint16 *next = move.weights;

      for (int role = 0; role < 2; role++)
        {
          int last = gomoku_position_earlier_move (position, !role);

          gomoku_patterns_pairs (
              gomoku_position_patterns (position, position->side ^ role, cells[i]), pairs);
          for (int j = 0; j < 6; j++)
            *next++ = gomoku_weight_appeal (pressed, role, pairs[j]);
          *next++ = gomoku_weight_nearness (pressed, role, gomoku_nearness (cells[i], last));
        }
      if (cells[i] == best)
        sample.target = (float) i;
      g_array_append_val (sample.items, move);
    }
  return sample;
}

/* Takes what the search itself would estimate or order. */
static void
sample_position (GomokuPosition *position, const Ply *ply, GPtrArray *samples)
{
  int other = !position->side, cell;
  guint64 nodes = 0;
  GomokuCells cells;
  Sample sample;

  if (ply->best < 0 || gomoku_position_count (position, other, GOMOKU_THREAT_FIVE) > 0
      || gomoku_fours_attack (position, PONDER_ENGINE_WIN, &nodes, &cell) > 0)
    return;
  if (gomoku_position_count (position, other, GOMOKU_THREAT_OPEN_FOUR) == 0)
    {
      sample = sample_estimate (position, ply->target);
      g_ptr_array_add (samples, g_memdup2 (&sample, sizeof sample));
    }

  gboolean pressed = gomoku_fours_threat (position, PONDER_ENGINE_WIN, &nodes, &cells) > 0;
  if (!pressed)
    gomoku_nearby_cells (position, &cells);
  if (!gomoku_is_loss (ply->value) && gomoku_cells_contain (&cells, ply->best))
    {
      sample = sample_choice (position, &cells, pressed, ply->best);
      g_ptr_array_add (samples, g_memdup2 (&sample, sizeof sample));
    }
}

static void
sample_game (GomokuPosition *position, char *text, GPtrArray *samples)
{
  PonderTictactoe board = ponder_tictactoe_new (SIZE, SIZE, 5, FALSE);
  Ply plies[GOMOKU_SEARCH_MAX_PLY];
  int count = 0;

  for (; count < GOMOKU_SEARCH_MAX_PLY && strchr (text, ':') != NULL; count++)
    {
      plies[count].move = (int) g_ascii_strtoll (text, &text, 10);
      plies[count].best = (int) g_ascii_strtoll (text + 1, &text, 10);
      plies[count].value = (int) g_ascii_strtoll (text + 1, &text, 10);
    }
  for (int i = count - 1; i >= 0; i--)
    {
      plies[i].target = logistic ((float) plies[i].value / GOMOKU_VALUE_UNIT);
      if (i + 1 < count && plies[i].move == plies[i].best)
        plies[i].target += FORESIGHT * (1 - plies[i + 1].target - plies[i].target);
    }
  gomoku_position_load (position, &board);
  for (int i = 0; i < count; i++)
    {
      sample_position (position, &plies[i], samples);
      gomoku_position_play (position, plies[i].move);
    }
}

/* A step of AdaGrad. */
static void
descend (int weight, float slope, float rate)
{
  float pull =
      weight >= GOMOKU_WEIGHTS_WORTH && weight < GOMOKU_WEIGHTS_THREATS ? WORTH_PULL : OTHER_PULL;

  slope += pull * n_rounds_done / ++n_touches[weight] * (weights[weight] - guess[weight]);
  squares[weight] += slope * slope;
  weights[weight] -= rate * slope / sqrtf (squares[weight] + 1);
}

/* Each of these two gives the sample's loss, and learns from it at `rate`. */
static float
learn_estimate (const Sample *sample, float rate)
{
  const Term *terms = (const Term *) sample->items->data;
  float sum = 0;

  for (guint i = 0; i < sample->items->len; i++)
    sum += weights[terms[i].weight] * (float) terms[i].count;
  for (guint i = 0; i < sample->items->len; i++)
    descend (terms[i].weight, (logistic (sum) - sample->target) * (float) terms[i].count, rate);
  return log1pf (expf (sum)) - sample->target * sum;
}

static float
learn_choice (const Sample *sample, float rate)
{
  const Move *moves = (const Move *) sample->items->data;
  float odds[GOMOKU_N_CELLS] = { 0 }, slopes[GOMOKU_N_WEIGHTS] = { 0 }, total = 0;
  guint best = (guint) sample->target;

  for (guint i = 0; i < sample->items->len; i++)
    {
      for (int j = 0; j < N_MOVE_FEATURES; j++)
        odds[i] += weights[moves[i].weights[j]];
      odds[i] = expf (odds[i]);
      total += odds[i];
    }
  for (guint i = 0; i < sample->items->len; i++)
    for (int j = 0; j < N_MOVE_FEATURES; j++)
      slopes[moves[i].weights[j]] += odds[i] / total - (float) (i == best);
  for (int weight = GOMOKU_WEIGHTS_APPEAL; weight < GOMOKU_N_WEIGHTS; weight++)
    if (slopes[weight] != 0)
      descend (weight, slopes[weight], 2 * rate);
  return logf (total / odds[best]);
}

/* The last tenth of the samples is only measured. The rate falls to nothing, to still the noise. */
static void
fit (const GPtrArray *samples)
{
  PonderRandom random = ponder_random_new (1, 0);
  guint n_training = samples->len / 10 * 9, n_steps = N_ROUNDS * n_training;
  double losses[2] = { 0 }, counts[2] = { 0 };

  for (guint step = 0; step < n_steps; step++)
    {
      const Sample *sample = samples->pdata[ponder_random_below (&random, n_training)];
      float rate = RATE * (1 - (float) step / (float) n_steps);

      n_rounds_done = (float) step / (float) n_training;
      (sample->is_choice ? learn_choice : learn_estimate) (sample, rate);
    }
  for (guint i = n_training; i < samples->len; i++)
    {
      const Sample *sample = samples->pdata[i];
      losses[sample->is_choice] += (sample->is_choice ? learn_choice : learn_estimate) (sample, 0);
      counts[sample->is_choice]++;
    }
  g_printerr ("%u samples; held-out loss %.4f for estimates, %.4f for choices\n", samples->len,
              losses[0] / counts[0], losses[1] / counts[1]);
}

static void
print_table (const char *name, int first, int end, int unit)
{
  g_print ("  /* %s */", name);
  for (int weight = first; weight < end; weight++)
    g_print ("%s%ld,", (weight - first) % 16 == 0 ? "\n  " : " ",
             lroundf (weights[weight] * (float) unit));
  g_print ("\n");
}

static void
print_weights (void)
{
  int unit = GOMOKU_VALUE_UNIT * GOMOKU_WORTH_PER_VALUE;

  g_print ("/* Written by tests/bench/gomoku-tune.c. */\n"
           "#include \"daemon/modules/tictactoe/engine/weights.h\"\n\n"
           "/* clang-format off */\nconst gint16 gomoku_weights[GOMOKU_N_WEIGHTS] = {\n");
  print_table ("Tempo", GOMOKU_WEIGHT_TEMPO, GOMOKU_WEIGHTS_WORTH, unit);
  print_table ("Worth", GOMOKU_WEIGHTS_WORTH, GOMOKU_WEIGHTS_THREATS, unit);
  print_table ("Threats", GOMOKU_WEIGHTS_THREATS, GOMOKU_WEIGHTS_APPEAL, unit);
  print_table ("Appeal", GOMOKU_WEIGHTS_APPEAL, GOMOKU_WEIGHTS_NEARNESS, GOMOKU_APPEAL_UNIT);
  print_table ("Nearness", GOMOKU_WEIGHTS_NEARNESS, GOMOKU_N_WEIGHTS, GOMOKU_APPEAL_UNIT);
  g_print ("};\n");
}

static void
free_sample (gpointer sample)
{
  g_array_unref (((Sample *) sample)->items);
  g_free (sample);
}

int
main (void)
{
  g_autoptr (GPtrArray) samples = g_ptr_array_new_with_free_func (free_sample);
  g_autofree GomokuPosition *position = g_new0 (GomokuPosition, 1);
  g_autofree char *line = NULL;
  gsize room = 0;

  make_guess ();
  while (getline (&line, &room, stdin) >= 0)
    sample_game (position, line, samples);
  if (samples->len > 0)
    fit (samples);
  print_weights ();
  return 0;
}
