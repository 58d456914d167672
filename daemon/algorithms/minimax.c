#include "daemon/algorithms/minimax.h"

typedef struct
{
  PonderMinimax *settings;
  PonderGame game;
  gboolean is_stopped;
} Search;

static gboolean
must_stop (PonderMinimax *self)
{
  if (self->monitor == NULL)
    return FALSE;
  if (!self->reports)
    return ponder_monitor_stopped (self->monitor) != PONDER_STOP_NONE;
  if (!ponder_monitor_due (self->monitor))
    return FALSE;
  if (self->measure != NULL)
    self->measure (self, self->monitor);
  return !ponder_monitor_report (self->monitor, NAN);
}

/* The step is passed by value, so that a search with no observer can keep it in registers. */
static inline void
tell (const PonderMinimax *self, PonderMinimaxEvent event, PonderMinimaxStep step)
{
  if (G_UNLIKELY (self->observe != NULL))
    {
      PonderMinimaxStep told = step;

      told.event = event;
      self->observe (self, &told);
    }
}

static inline double
evaluate (const Search *search, guint ply)
{
  double value = search->game.evaluate (search->settings->position, ply);

  tell (search->settings, PONDER_MINIMAX_LEAF, (PonderMinimaxStep){ .ply = ply, .value = value });
  return value;
}

static inline void
join_line (PonderMinimaxLine *line, guint32 move, const PonderMinimaxLine *rest)
{
  line->moves[0] = move;
  line->length = MIN (rest->length + 1, PONDER_MINIMAX_MAX_LINE);
  for (guint i = 1; i < line->length; i++)
    line->moves[i] = rest->moves[i - 1];
}

/* Takes in the value of the child that came back, and says whether it is the best so far. */
static inline gboolean
take_in (PonderMinimaxStep *node, gboolean prunes, double *sum)
{
  double value = node->child_value;

  if (node->turn == PONDER_TURN_CHANCE)
    {
      *sum += value;
      node->value = *sum / (node->child + 1);
      return FALSE;
    }
  if (node->child > 0
      && (node->turn == PONDER_TURN_MAX ? value <= node->value : value >= node->value))
    return FALSE;

  node->value = value;
  node->best = node->child;
  if (prunes && node->turn == PONDER_TURN_MAX)
    node->alpha = MAX (node->alpha, value);
  else if (prunes)
    node->beta = MIN (node->beta, value);
  return TRUE;
}

/* `moves` is room for the moves of this node and of all below it. */
static double
visit (Search *search, guint ply, double alpha, double beta, guint32 *moves,
       PonderMinimaxLine *line)
{
  PonderMinimax *self = search->settings;
  PonderTurn turn = PONDER_TURN_MAX;
  guint n_moves = search->game.list_moves (self->position, ply, moves, &turn);

  if (n_moves == 0)
    return evaluate (search, ply);

  PonderMinimaxStep node = { .ply = ply,
                             .turn = turn,
                             .moves = moves,
                             .n_moves = n_moves,
                             .value = NAN,
                             .alpha = turn == PONDER_TURN_CHANCE ? -INFINITY : alpha,
                             .beta = turn == PONDER_TURN_CHANCE ? INFINITY : beta };
  double sum = 0;

  search->is_stopped = must_stop (self);
  if (search->is_stopped)
    return NAN;
  tell (self, PONDER_MINIMAX_ENTER, node);

  for (guint child = 0; child < n_moves; child++)
    {
      PonderMinimaxLine rest;

      rest.length = 0;
      self->nodes++;
      search->game.play (self->position, ply, moves[child]);
      node.child = child;
      node.child_value = ply + 1 == self->depth ? evaluate (search, ply + 1)
                                                : visit (search, ply + 1, node.alpha, node.beta,
                                                         moves + n_moves, &rest);
      if (search->game.undo != NULL)
        search->game.undo (self->position, ply, moves[child]);
      if (search->is_stopped)
        return node.value;

      if (take_in (&node, self->pruning != PONDER_PRUNE_NEVER, &sum))
        join_line (line, moves[child], &rest);
      tell (self, PONDER_MINIMAX_UPDATE, node);

      if (child + 1 < n_moves
          && (self->pruning == PONDER_PRUNE_EQUAL ? node.alpha >= node.beta
                                                  : node.alpha > node.beta))
        {
          self->cutoffs++;
          tell (self, PONDER_MINIMAX_CUT, node);
          break;
        }
    }
  tell (self, PONDER_MINIMAX_RETURN, node);
  return node.value;
}

PonderOutcome
ponder_minimax_search (PonderMinimax *self)
{
  g_return_val_if_fail (self->depth >= 1 && self->depth <= PONDER_MINIMAX_MAX_DEPTH,
                        PONDER_STOPPED);

  Search search = { self, *self->game };
  g_autofree guint32 *moves = g_new (guint32, (gsize) self->depth * MAX (self->game->max_moves, 1));

  self->line.length = 0;
  self->nodes++;
  self->value = visit (&search, 0, -INFINITY, INFINITY, moves, &self->line);
  return search.is_stopped ? PONDER_STOPPED : PONDER_SOLVED;
}
