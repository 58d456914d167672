#include "daemon/modules/2048/player.h"

#include "daemon/modules/2048/duel.h"
#include "daemon/modules/2048/expectimax.h"

/* A deeper search takes at least this many times as long, so one that cannot end is not begun. */
#define LEAST_GROWTH 2

gboolean
ponder_2048_player_init (Ponder2048Player *self, const Ponder2048Strategy *strategy,
                         PonderMonitor *monitor)
{
  *self = (Ponder2048Player){ strategy, .lost = PONDER_2048_LOST };
  return ponder_2048_searcher_init (&self->searcher, &strategy->judge, strategy->depth, monitor);
}

void
ponder_2048_player_clear (Ponder2048Player *self)
{
  ponder_2048_searcher_clear (&self->searcher);
}

static gboolean
averages (const Ponder2048Strategy *strategy)
{
  return strategy->kind == PONDER_2048_EXPECTIMAX || strategy->kind == PONDER_2048_NTUPLE;
}

static Ponder2048Move
draw_move (guint legal, PonderRandom *random)
{
  for (guint skipped = ponder_random_below (random, (guint32) __builtin_popcount (legal));
       skipped > 0; skipped--)
    legal &= legal - 1;
  return (Ponder2048Move) __builtin_ctz (legal);
}

/* One search, of a board that has a move. TRUE if a deeper one could see more. */
static gboolean
search (Ponder2048Player *self, Ponder2048Packed board, gboolean rates_all,
        Ponder2048Decision *decision)
{
  double *values = decision->values, value;

  if (averages (self->strategy))
    {
      Ponder2048Expectimax expectimax = { &self->searcher, self->strategy->cutoff, self->lost };
      ponder_2048_expectimax_rate (&expectimax, &decision->slides, decision->depth, values);
      decision->move = (Ponder2048Move) __builtin_ctz (decision->slides.legal);
      for (Ponder2048Move move = decision->move + 1; move < PONDER_2048_N_MOVES; move++)
        if ((decision->slides.legal >> move & 1) && values[move] > values[decision->move])
          decision->move = move;
      return expectimax.met_horizon;
    }
  if (rates_all)
    decision->move = ponder_2048_duel_rate_moves (&self->searcher, board, decision->depth, values);
  else
    {
      decision->move = ponder_2048_duel_move (&self->searcher, board, decision->depth, &value);
      values[decision->move] = value;
    }
  return !ponder_2048_is_lost (values[decision->move]);
}

static void
deepen (Ponder2048Player *self, Ponder2048Packed board, gboolean rates_all,
        Ponder2048Decision *decision)
{
  Ponder2048Searcher *searcher = &self->searcher;
  gboolean is_timed = self->strategy->seconds > 0;
  double began = ponder_monitor_elapsed (searcher->monitor);

  /* Depth 1 is never cut short. */
  decision->depth = 1;
  gboolean is_open = search (self, board, rates_all, decision);
  searcher->deadline = is_timed ? began + self->strategy->seconds : INFINITY;
  while (decision->depth < self->strategy->depth && (is_open || !is_timed))
    {
      Ponder2048Decision deeper = *decision;
      deeper.depth++;
      if (searcher->reports)
        ponder_monitor_metric (searcher->monitor, "depth", deeper.depth);
      is_open = search (self, board, rates_all, &deeper);
      if (searcher->is_over)
        break;
      *decision = deeper;

      double now = ponder_monitor_elapsed (searcher->monitor);
      if (now + LEAST_GROWTH * (now - began) > searcher->deadline)
        break;
      began = now;
    }
  searcher->deadline = INFINITY;
  searcher->is_over = ponder_monitor_stopped (searcher->monitor) != PONDER_STOP_NONE;
}

void
ponder_2048_player_decide (Ponder2048Player *self, Ponder2048Packed board,
                           Ponder2048DecideFlags flags, PonderRandom *random,
                           Ponder2048Decision *decision)
{
  const Ponder2048Strategy *strategy = self->strategy;

  *decision = (Ponder2048Decision){ PONDER_2048_N_MOVES, strategy->depth };
  ponder_2048_slide_all (board, &decision->slides);
  if (decision->slides.legal == 0)
    return;
  if (averages (self->strategy))
    self->lost = ponder_2048_judge_loss (&strategy->judge, board);

  if (strategy->kind == PONDER_2048_RANDOM_PLAYER)
    decision->move = draw_move (decision->slides.legal, random);
  else if (strategy->seconds > 0 || (flags & PONDER_2048_DEEPEN))
    deepen (self, board, (flags & PONDER_2048_RATE_ALL) != 0, decision);
  else
    search (self, board, (flags & PONDER_2048_RATE_ALL) != 0, decision);
}

double
ponder_2048_player_weigh (Ponder2048Player *self, Ponder2048Packed board, guint depth)
{
  Ponder2048Decision decision = { .depth = depth };

  ponder_2048_slide_all (board, &decision.slides);
  if (decision.slides.legal == 0)
    return self->lost;
  search (self, board, FALSE, &decision);
  return decision.values[decision.move];
}
