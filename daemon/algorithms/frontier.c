#include "daemon/algorithms/frontier.h"

#include "daemon/algorithms/memory.h"

#define FIRST_CAPACITY 256

typedef struct
{
  double priority;
  guint64 arrival;
} Rank;

struct _PonderFrontier
{
  PonderFrontierKind kind;
  PonderMonitor *monitor;
  PonderNode *nodes; /* those from `first` up to `end` wait */
  Rank *ranks;       /* with priorities only: the keys that make `nodes` a binary heap */
  gsize first, end, capacity;
  guint64 arrivals;
};

PonderFrontier *
ponder_frontier_new (PonderFrontierKind kind, PonderMonitor *monitor)
{
  return g_memdup2 (&(PonderFrontier){ .kind = kind, .monitor = monitor }, sizeof (PonderFrontier));
}

void
ponder_frontier_free (PonderFrontier *self)
{
  ponder_memory_free (self->nodes);
  ponder_memory_free (self->ranks);
  g_free (self);
}

gsize
ponder_frontier_length (const PonderFrontier *self)
{
  return self->end - self->first;
}

static gboolean
make_room (PonderFrontier *self)
{
  if (self->first > self->capacity / 2)
    {
      memmove (self->nodes, self->nodes + self->first,
               ponder_frontier_length (self) * sizeof (PonderNode));
      self->end -= self->first;
      self->first = 0;
      return TRUE;
    }

  gsize capacity = MAX (FIRST_CAPACITY, 2 * self->capacity);
  PonderNode *nodes =
      ponder_memory_grow (self->monitor, self->nodes, capacity, sizeof (PonderNode));
  if (nodes == NULL)
    return FALSE;
  self->nodes = nodes;

  Rank *ranks =
      ponder_memory_grow (self->monitor, self->ranks,
                          self->kind == PONDER_FRONTIER_PRIORITY ? capacity : 0, sizeof (Rank));
  if (ranks == NULL)
    return FALSE;
  self->ranks = ranks;
  self->capacity = capacity;
  return TRUE;
}

static gboolean
leaves_before (Rank first, Rank second)
{
  return first.priority < second.priority
         || (first.priority == second.priority && first.arrival < second.arrival);
}

static void
place (PonderFrontier *self, gsize slot, PonderNode node, Rank rank)
{
  self->nodes[slot] = node;
  self->ranks[slot] = rank;
}

static void
sift_up (PonderFrontier *self, gsize slot, PonderNode node, Rank rank)
{
  for (gsize above; slot > 0 && leaves_before (rank, self->ranks[above = (slot - 1) / 2]);
       slot = above)
    place (self, slot, self->nodes[above], self->ranks[above]);
  place (self, slot, node, rank);
}

static void
sift_down (PonderFrontier *self, PonderNode node, Rank rank)
{
  gsize slot = 0;

  for (gsize below; (below = 2 * slot + 1) < self->end; slot = below)
    {
      below += below + 1 < self->end && leaves_before (self->ranks[below + 1], self->ranks[below]);
      if (!leaves_before (self->ranks[below], rank))
        break;
      place (self, slot, self->nodes[below], self->ranks[below]);
    }
  place (self, slot, node, rank);
}

gboolean
ponder_frontier_push (PonderFrontier *self, PonderNode node, double priority)
{
  if (self->end == self->capacity && !make_room (self))
    return FALSE;
  if (self->kind == PONDER_FRONTIER_PRIORITY)
    sift_up (self, self->end++, node, (Rank){ priority, self->arrivals++ });
  else
    self->nodes[self->end++] = node;
  return TRUE;
}

gboolean
ponder_frontier_pop (PonderFrontier *self, PonderNode *node)
{
  if (self->first == self->end)
    return FALSE;
  if (self->kind == PONDER_FRONTIER_STACK)
    *node = self->nodes[--self->end];
  else if (self->kind == PONDER_FRONTIER_QUEUE)
    *node = self->nodes[self->first++];
  else
    {
      *node = self->nodes[0];
      self->end--;
      sift_down (self, self->nodes[self->end], self->ranks[self->end]);
    }
  return TRUE;
}
