/* Tunes the heuristic `tuned`, from its present terms, by an evolution strategy on their
 * logarithms.
 *
 *   bench-2048-tuning player|placer DEPTH GENERATIONS GAMES SPREAD SEED [TERM…]
 *
 * Each generation plays GAMES games with each candidate, as the heuristic of expectimax or of the
 * placer against it, moves to a weighted mean of the better half, and prints that. Terms that are
 * given stand in for the present ones. */
#include <stdio.h>

#include "daemon/modules/2048/games.h"

#define N_CANDIDATES 32
#define N_FIXED_WORDS 7

typedef struct
{
  double steps[PONDER_2048_N_TERMS];
  double score;
} Candidate;

static double
draw_normal (PonderRandom *random)
{
  double radius = sqrt (-2 * log (1 - ponder_random_unit (random)));

  return radius * cos (2 * G_PI * ponder_random_unit (random));
}

/* A shallow search seldom lives to see large tiles, so some games begin with them. */
static double
play (const double *terms, guint depth, guint n_games, PonderRandom *random)
{
  static const Ponder2048Board starts[] = { { { 1, 1 } }, { { 13, 1 } }, { { 14, 12, 1 } } };
  g_autofree Ponder2048Tuned *tuned = ponder_2048_tuned_new (terms);
  Ponder2048Strategy strategy = {
    PONDER_2048_EXPECTIMAX, { PONDER_2048_BY_TUNED, tuned }, depth, 5e-4
  };
  PonderMonitor monitor;
  double logarithm = 0;

  ponder_monitor_init (&monitor);
  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_auto (Ponder2048Games) games = { &strategy, .start = &starts[i],
                                         .seed = ponder_random_next (random), .n_games = n_games };
      ponder_2048_games_play (&games, 1, &monitor);
      logarithm += log ((double) games.total_score / n_games);
    }
  return exp (logarithm / (double) G_N_ELEMENTS (starts));
}

/* The less the player scores, the better. */
static double
oppose (const double *terms, guint depth, guint n_games, PonderRandom *random)
{
  g_autofree Ponder2048Tuned *players = ponder_2048_tuned_new (ponder_2048_tuned_terms);
  g_autofree Ponder2048Tuned *placers = ponder_2048_tuned_new (terms);
  Ponder2048Strategy strategy = {
    PONDER_2048_EXPECTIMAX, { PONDER_2048_BY_TUNED, players }, depth, 5e-4
  };
  g_auto (Ponder2048Games) games = {
    &strategy,
    { PONDER_2048_MINIMAX_PLACER, { PONDER_2048_BY_TUNED, placers }, depth },
    .seed = ponder_random_next (random),
    .n_games = n_games
  };
  PonderMonitor monitor;

  ponder_monitor_init (&monitor);
  ponder_2048_games_play (&games, 1, &monitor);
  return -(double) games.total_score / n_games;
}

/* A power moves the value far more than a weight does. */
static void
take_steps (double *terms, const double *steps, double spread)
{
  for (Ponder2048Term term = 0; term < PONDER_2048_N_TERMS; term++)
    {
      gboolean is_steep = term == PONDER_2048_COST_POWER || term == PONDER_2048_DISORDER_POWER
                          || term == PONDER_2048_ROUGHNESS_POWER;
      terms[term] *= exp (steps[term] * spread * (is_steep ? 0.3 : 1));
    }
}

static int
compare_candidates (const void *first, const void *second)
{
  double one = ((const Candidate *) first)->score, other = ((const Candidate *) second)->score;

  return (one < other) - (one > other);
}

static void
recombine (Candidate *candidates, double *terms, double spread)
{
  double steps[PONDER_2048_N_TERMS] = { 0 }, total = 0;

  qsort (candidates, N_CANDIDATES, sizeof *candidates, compare_candidates);
  for (guint i = 0; i < N_CANDIDATES / 2; i++)
    {
      double weight = log ((N_CANDIDATES + 1) / 2.0 / (i + 1));
      total += weight;
      for (guint term = 0; term < PONDER_2048_N_TERMS; term++)
        steps[term] += weight * candidates[i].steps[term];
    }
  take_steps (terms, steps, spread / total);
}

int
main (int argc, char **argv)
{
  double terms[PONDER_2048_N_TERMS], words[N_FIXED_WORDS];
  Candidate candidates[N_CANDIDATES];

  if (argc != N_FIXED_WORDS && argc != N_FIXED_WORDS + PONDER_2048_N_TERMS)
    return 2;

  gboolean is_placer = g_str_equal (argv[1], "placer");
  memcpy (terms, is_placer ? ponder_2048_placer_terms : ponder_2048_tuned_terms, sizeof terms);
  for (int i = 2; i < argc; i++)
    *(i < N_FIXED_WORDS ? &words[i] : &terms[i - N_FIXED_WORDS]) = g_ascii_strtod (argv[i], NULL);

  PonderRandom random = ponder_random_new ((guint64) words[6], 0);
  for (guint generation = 0; generation < (guint) words[3]; generation++)
    {
      double mean = 0;
      for (guint i = 0; i < N_CANDIDATES; i++)
        {
          double tried[PONDER_2048_N_TERMS];
          for (guint term = 0; term < PONDER_2048_N_TERMS; term++)
            candidates[i].steps[term] =
                i % 2 == 0 ? draw_normal (&random) : -candidates[i - 1].steps[term];
          memcpy (tried, terms, sizeof tried);
          take_steps (tried, candidates[i].steps, words[5]);
          candidates[i].score =
              (is_placer ? oppose : play) (tried, (guint) words[2], (guint) words[4], &random);
          mean += candidates[i].score / N_CANDIDATES;
        }
      recombine (candidates, terms, words[5]);
      printf ("%.0f:", mean);
      for (guint term = 0; term < PONDER_2048_N_TERMS; term++)
        printf (" %.4g", terms[term]);
      printf ("\n");
      (void) fflush (stdout);
    }
  return 0;
}
