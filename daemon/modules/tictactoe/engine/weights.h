/* The engine's judgement, as one flat array that tests/bench/gomoku-tune.c fits to self-play. */
#pragma once

#include "daemon/modules/tictactoe/engine/shape.h"

/* A value of this much multiplies the odds of winning by e. The weights of values are finer. */
#define GOMOKU_VALUE_UNIT 200
#define GOMOKU_WORTH_PER_VALUE 4

/* An appeal higher by this much makes a move e times as likely to be the best. */
#define GOMOKU_APPEAL_UNIT 64

#define GOMOKU_N_PAIRS (GOMOKU_N_PATTERNS * (GOMOKU_N_PATTERNS + 1) / 2)
#define GOMOKU_N_NEARNESSES 10
#define GOMOKU_MAX_COUNTED 3

/* Where each table starts. "Role" is 0 for the side to move and 1 for the other, and "pressed" is
 * whether the side to move is under threat. */
enum
{
  GOMOKU_WEIGHT_TEMPO,
  /* [role][pair of patterns] */
  GOMOKU_WEIGHTS_WORTH,
  /* [role][threat][cells that have it, up to GOMOKU_MAX_COUNTED] */
  GOMOKU_WEIGHTS_THREATS = GOMOKU_WEIGHTS_WORTH + 2 * GOMOKU_N_PAIRS,
  /* [pressed][role][pair of patterns] */
  GOMOKU_WEIGHTS_APPEAL = GOMOKU_WEIGHTS_THREATS + 2 * GOMOKU_N_THREATS * (GOMOKU_MAX_COUNTED + 1),
  /* [pressed][role][nearness to that side's last move] */
  GOMOKU_WEIGHTS_NEARNESS = GOMOKU_WEIGHTS_APPEAL + 4 * GOMOKU_N_PAIRS,
  GOMOKU_N_WEIGHTS = GOMOKU_WEIGHTS_NEARNESS + 4 * GOMOKU_N_NEARNESSES,
};

extern const gint16 gomoku_weights[GOMOKU_N_WEIGHTS];

static inline int
gomoku_weight_worth (int role, int pair)
{
  return GOMOKU_WEIGHTS_WORTH + role * GOMOKU_N_PAIRS + pair;
}

static inline int
gomoku_weight_threats (int role, int threat, int count)
{
  return GOMOKU_WEIGHTS_THREATS + (role * GOMOKU_N_THREATS + threat) * (GOMOKU_MAX_COUNTED + 1)
         + MIN (count, GOMOKU_MAX_COUNTED);
}

static inline int
gomoku_weight_appeal (gboolean pressed, int role, int pair)
{
  return GOMOKU_WEIGHTS_APPEAL + (2 * pressed + role) * GOMOKU_N_PAIRS + pair;
}

static inline int
gomoku_weight_nearness (gboolean pressed, int role, int nearness)
{
  return GOMOKU_WEIGHTS_NEARNESS + (2 * pressed + role) * GOMOKU_N_NEARNESSES + nearness;
}

static inline int
gomoku_pair (int first, int second)
{
  int high = MAX (first, second);

  return high * (high + 1) / 2 + MIN (first, second);
}
