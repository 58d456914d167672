#include "daemon/modules/2048/learner.h"

#include "daemon/algorithms/lockstep.h"
#include "daemon/algorithms/memory.h"

/* A move adds at least 2 to the tiles, whose sum stays under twice the largest. */
#define MAX_MOVES (1 << PONDER_2048_MAX_RANK)
#define MOVES_A_LOOK 256

/* Added above and below, this gives a weight with no past the full rate, with no branch. */
#define FRESH 1e-12F

/* No --seed reaches this, so no network is scored on games that it learned from. */
#define SCORING_SEED (G_GUINT64_CONSTANT (1) << 53)
#define SCORING_GAMES 200

typedef struct
{
  Ponder2048Packed board;
  PonderRandom random;
  guint score;
} Game;

/* The board that a move left, and what the move scored. */
typedef struct
{
  guint64 input;
  guint score;
} Afterstate;

typedef struct _Ponder2048Episode
{
  _Alignas(64) Game game;
  gboolean is_open;
  guint n_moves;
  Afterstate *path;
} Episode;

static Game
begin_game (guint64 seed, guint64 number)
{
  Game game = { .random = ponder_random_new (seed, number) };
  Ponder2048Board start = ponder_2048_start (&game.random);

  game.board = ponder_2048_pack (&start);
  return game;
}

/* Makes the move that the network likes best, and adds a tile. FALSE where there is none. */
static gboolean
play_move (const Ponder2048Network *network, Game *game, Afterstate *after)
{
  double values[] = { -INFINITY, -INFINITY, -INFINITY, -INFINITY };
  Ponder2048Slides slides;

  ponder_2048_slide_all (game->board, &slides);
  if (slides.legal == 0)
    return FALSE;
  ponder_2048_network_rate (network, &slides, values);

  Ponder2048Move best = (Ponder2048Move) __builtin_ctz (slides.legal);
  for (Ponder2048Move move = 1; move < PONDER_2048_N_MOVES; move++)
    best = values[move] > values[best] ? move : best;

  Ponder2048Packed slid = slides.boards[best];
  *after = (Afterstate){ ponder_2048_network_input (slid), slides.scores[best] };
  game->score += after->score;
  game->board = ponder_2048_put (slid, ponder_2048_draw_packed (slid, &game->random));
  return TRUE;
}

/* Moves a board's value toward `target`, and gives the new value. Meanwhile it sends for what
 * `next` picks. */
static inline float
mend (Ponder2048Learner *self, const guint32 *features, const guint32 *next, guint count,
      float target)
{
  float *weights = self->weights;
  Ponder2048Coherence *coherence = self->coherence;
  float error = target - ponder_2048_network_sum (weights, features, count);
  float step = self->lessons.learning_rate * error / (float) count, size = fabsf (error);

  for (guint i = 0; i < count; i++)
    {
      Ponder2048Coherence past = coherence[features[i]];
      __builtin_prefetch (weights + next[i], 0, 2);
      __builtin_prefetch (coherence + next[i], 0, 2);
      weights[features[i]] += step * ((fabsf (past.error) + FRESH) / (past.size + FRESH));
      coherence[features[i]] = (Ponder2048Coherence){ past.error + error, past.size + size };
    }
  return ponder_2048_network_sum (weights, features, count);
}

/* From the last board, which led to nothing more, back to the first. Weights are sent for two
 * boards ahead, so the features of three are kept in a ring. */
static void
learn_from (Ponder2048Learner *self, const Episode *episode)
{
  guint32 ring[4][PONDER_2048_MAX_FEATURES];
  float lambda = self->lessons.lambda, target = 0;
  const Afterstate *path = episode->path;
  guint count = 0;

  for (int i = (int) episode->n_moves - 1, ahead = i + 1; i >= 0; i--)
    {
      while (ahead > i - 2)
        {
          ahead--;
          count = ponder_2048_network_features (self->lessons.size, path[MAX (ahead, 0)].input,
                                                ring[ahead & 3]);
        }

      float value = mend (self, ring[i & 3], ring[ahead & 3], count, target);
      target = (float) path[i].score + lambda * target + (1 - lambda) * value;
    }
}

static gboolean
open_episode (Ponder2048Learner *self, Episode *episode)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  /* After a resume, the count goes on from the checkpoint's. */
  self->n_begun = MAX (self->n_begun, self->standing.games);
  if (self->n_begun >= self->lessons.max_games)
    return FALSE;
  *episode = (Episode){ begin_game (self->lessons.seed, self->n_begun++), TRUE, 0, episode->path };
  return TRUE;
}

static void
close_episode (Ponder2048Learner *self, Episode *episode)
{
  Ponder2048Board end = ponder_2048_unpack (episode->game.board);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->standing.recent[self->standing.games++ % PONDER_2048_RECENT_GAMES] =
      2 * episode->game.score + (ponder_2048_max_rank (&end) >= PONDER_2048_WINNING_RANK);
  self->standing.moves += episode->n_moves;
  episode->is_open = FALSE;
}

static void
take_lessons (guint thread, gpointer data)
{
  Ponder2048Learner *self = data;
  Ponder2048Network network = { self->lessons.size, self->weights };
  Episode *episode = &self->episodes[thread];

  while (ponder_monitor_elapsed (self->monitor) < self->until
         && (episode->is_open || open_episode (self, episode)))
    for (guint i = 0; i < MOVES_A_LOOK && episode->is_open; i++)
      if (episode->n_moves < MAX_MOVES
          && play_move (&network, &episode->game, &episode->path[episode->n_moves]))
        episode->n_moves++;
      else
        {
          learn_from (self, episode);
          close_episode (self, episode);
        }
}

Ponder2048Learner *
ponder_2048_learner_new (const Ponder2048Lessons *lessons, PonderMonitor *monitor)
{
  g_autoptr (Ponder2048Learner) self = g_new0 (Ponder2048Learner, 1);
  gsize n_weights = ponder_2048_count_weights (lessons->size);

  ponder_2048_lines_init ();
  self->lessons = *lessons;
  self->monitor = monitor;
  self->weights = ponder_new (monitor, float, n_weights);
  self->coherence = ponder_new (monitor, Ponder2048Coherence, n_weights);
  self->episodes = ponder_new (monitor, Episode, lessons->n_threads);
  if (self->weights == NULL || self->coherence == NULL || self->episodes == NULL)
    return NULL;
  for (guint i = 0; i < lessons->n_threads; i++)
    if ((self->episodes[i].path = ponder_new (monitor, Afterstate, MAX_MOVES)) == NULL)
      return NULL;
  self->crew = ponder_lockstep_new (lessons->n_threads, lessons->n_threads, take_lessons, self);
  return g_steal_pointer (&self);
}

void
ponder_2048_learner_free (Ponder2048Learner *self)
{
  g_clear_pointer (&self->crew, ponder_lockstep_free);
  for (guint i = 0; self->episodes != NULL && i < self->lessons.n_threads; i++)
    ponder_memory_free (self->episodes[i].path);
  ponder_memory_free (self->episodes);
  ponder_memory_free (self->coherence);
  ponder_memory_free (self->weights);
  g_free (self);
}

void
ponder_2048_learner_run (Ponder2048Learner *self, double until)
{
  self->until = until;
  ponder_lockstep_run (self->crew);
}

void
ponder_2048_learner_sum_up (const Ponder2048Learner *self, double *mean_score, double *win_rate)
{
  guint count = (guint) MIN (self->standing.games, PONDER_2048_RECENT_GAMES);
  guint64 total = 0, n_won = 0;

  for (guint i = 0; i < count; i++)
    {
      total += self->standing.recent[i] / 2;
      n_won += self->standing.recent[i] % 2;
    }
  *mean_score = count > 0 ? (double) total / count : NAN;
  *win_rate = count > 0 ? (double) n_won / count : NAN;
}

typedef struct
{
  Ponder2048Network network;
  _Atomic guint64 total;
} Scoring;

static void
play_for_score (guint number, gpointer data)
{
  Scoring *scoring = data;
  Game game = begin_game (SCORING_SEED, number);
  Afterstate after;

  while (play_move (&scoring->network, &game, &after))
    ;
  scoring->total += game.score;
}

double
ponder_2048_learner_score (const Ponder2048Learner *self)
{
  Scoring scoring = { { self->lessons.size, self->weights } };
  g_autoptr (PonderLockstep) crew =
      ponder_lockstep_new (self->lessons.n_threads, SCORING_GAMES, play_for_score, &scoring);

  ponder_lockstep_run (crew);
  return (double) scoring.total / SCORING_GAMES;
}
