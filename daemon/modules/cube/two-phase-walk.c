#include "daemon/modules/cube/two-phase-walk.h"

#define FOR_ONE_PHASE static inline __attribute__ ((always_inline))

static gboolean drain (PonderWalk *self, int left);

void
ponder_walk_init (PonderWalk *self, PonderPhase phase, PonderWalkShared *shared,
                  PonderArriveFunc arrive)
{
  self->phase = phase;
  self->shared = shared;
  self->arrive = arrive;
  memset (self->n_queued, 0, sizeof self->n_queued);
}

/* Puts a state in a queue, all but its path, and sends for its entries. */
FOR_ONE_PHASE PonderWalkNode *
enqueue (PonderPhase phase, PonderWalk *self, int left, PonderPhaseState state, guint32 turns)
{
  PonderWalkNode *node = &self->queues[left][self->n_queued[left]++];

  node->state = state;
  node->turns = turns;
  node->places = ponder_phase_locate (phase, self->shared->tables, state);
  for (guint i = 0; i < G_N_ELEMENTS (node->places.entries); i++)
    __builtin_prefetch (node->places.entries[i]);
  return node;
}

/* Empties a queue, and lists those of its nodes that have a turn worth making. */
FOR_ONE_PHASE guint
sift (PonderPhase phase, PonderWalk *self, int left, guint8 *kept)
{
  const PonderPhaseTables *tables = self->shared->tables;
  guint n_kept = 0;

  for (guint i = 0; i < self->n_queued[left]; i++)
    {
      PonderWalkNode *node = &self->queues[left][i];

      node->turns &= ponder_phase_advise (phase, tables, &node->places, left);
      kept[n_kept] = i;
      n_kept += (node->turns != 0) & (node->path.length + left <= self->shared->limit);
    }
  for (guint i = 0; phase == PONDER_PHASE_2 && i < n_kept; i++)
    {
      PonderPhaseState state = self->queues[left][kept[i]].state;

      __builtin_prefetch (tables->corner_turns[state.corners]);
      __builtin_prefetch (tables->corner_turns[state.corners] + PONDER_CUBIE_TURNS - 1);
      __builtin_prefetch (tables->edge_turns[state.edges]);
    }
  self->n_queued[left] = 0;
  return n_kept;
}

FOR_ONE_PHASE gboolean
expand (PonderPhase phase, PonderWalk *self, const PonderWalkNode *node, int left)
{
  for (guint32 turns = node->turns; turns != 0;)
    {
      guint turn = ponder_turns_take (&turns);
      guint32 next = ponder_turns_after (turn);

      if (phase == PONDER_PHASE_1 && left == 2)
        next &= ponder_turns_ending_phase_1_after (turn);

      PonderWalkNode *child =
          enqueue (phase, self, left - 1,
                   ponder_phase_turn (phase, self->shared->tables, node->state, turn), next);
      child->path = node->path;
      child->path.turns[node->path.length] = turn;
      child->path.length = node->path.length + 1;
      if (self->n_queued[left - 1] == PONDER_WALK_QUEUE && drain (self, left - 1))
        return TRUE;
    }
  return FALSE;
}

FOR_ONE_PHASE gboolean
expand_queue (PonderPhase phase, PonderWalk *self, int left)
{
  guint8 kept[PONDER_WALK_QUEUE] = { 0 };
  guint n_kept = sift (phase, self, left, kept);

  self->shared->expanded += n_kept;
  for (guint i = 0; i < n_kept; i++)
    if (expand (phase, self, &self->queues[left][kept[i]], left))
      return TRUE;
  return FALSE;
}

static gboolean
deliver_queue (PonderWalk *self)
{
  guint n_queued = self->n_queued[0];

  self->n_queued[0] = 0;
  for (const PonderWalkNode *node = self->queues[0]; node < self->queues[0] + n_queued; node++)
    if (ponder_guides_estimate (&node->places) == 0
        && self->arrive (&node->path, self->shared->data))
      return TRUE;
  return FALSE;
}

static gboolean
drain (PonderWalk *self, int left)
{
  if (ponder_monitor_due (self->shared->monitor) && self->shared->report (self->shared->data))
    return TRUE;
  if (left == 0)
    return deliver_queue (self);
  return self->phase == PONDER_PHASE_1 ? expand_queue (PONDER_PHASE_1, self, left)
                                       : expand_queue (PONDER_PHASE_2, self, left);
}

gboolean
ponder_walk_add (PonderWalk *self, PonderPhaseState state, guint32 turns,
                 const PonderTurnList *path, int moves)
{
  enqueue (self->phase, self, moves, state, turns)->path = *path;
  return self->n_queued[moves] == PONDER_WALK_QUEUE && drain (self, moves);
}

gboolean
ponder_walk_finish (PonderWalk *self)
{
  for (int left = PONDER_MAX_TURNS; left >= 0; left--)
    if (self->n_queued[left] > 0 && drain (self, left))
      return TRUE;
  return FALSE;
}
