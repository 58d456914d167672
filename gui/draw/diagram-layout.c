/* Stress layout by stochastic gradient descent (Zheng, Pawar and Goodman): pair by pair, nodes are
 * nudged toward a distance in the plane that is their distance in the graph, by steps that shrink.
 * In a large diagram a node heeds only its neighbours and a few pivots, so the time is linear. */
#include "gui/draw/diagram-layout.h"

#include <math.h>

#include "common/base/random.h"
#include "gui/draw/plot.h"

#define MOST_PAIRED 200 /* nodes, all of which are pivots */
#define N_PIVOTS 24
#define N_EPOCHS 24
#define LAST_STEP 0.05

/* A small diagram is laid out several times, and the tidiest is kept. */
#define MOST_RETRIED_EDGES 80
#define N_TRIES 16

/* With this share of all possible edges, a circle reads best. */
#define DENSE 0.75
#define CLEARANCE 0.9
#define UNSEEN G_MAXUINT16

typedef struct
{
  const PonderDiagram *diagram;
  guint32 n_nodes;
  guint32 *first, *neighbours; /* node i's are those from `first[i]` up to `first[i + 1]` */
  guint32 n_pivots, *pivots;
  guint16 *hops; /* a row for each pivot */
  double diameter;
  PonderPoint *points;
  PonderRandom random;
} Layout;

static guint32
find_root (guint32 *parents, guint32 node)
{
  while (parents[node] != node)
    node = parents[node] = parents[parents[node]];
  return node;
}

static void
add_link (GArray *links, guint32 one, guint32 other)
{
  g_array_append_vals (links, (guint32[]){ one, other, other, one }, 4);
}

/* Pairs of nodes, each both ways round. Unseen links set the separate parts side by side in rows.
 */
static GArray *
list_links (const PonderDiagram *diagram)
{
  GArray *links = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autofree guint32 *parents = g_new0 (guint32, diagram->n_nodes);
  g_autofree guint32 *roots = g_new0 (guint32, diagram->n_nodes);
  guint32 n_roots = 0;

  for (guint32 i = 0; i < diagram->n_nodes; i++)
    parents[i] = i;
  for (guint32 i = 0; i < diagram->n_edges; i++)
    if (diagram->edges[i].rank == 0 && diagram->edges[i].tail != diagram->edges[i].head)
      {
        guint32 root = find_root (parents, diagram->edges[i].head);

        parents[find_root (parents, diagram->edges[i].tail)] = root;
        add_link (links, diagram->edges[i].tail, diagram->edges[i].head);
      }
  for (guint32 i = 0; i < diagram->n_nodes; i++)
    if (parents[i] == i)
      roots[n_roots++] = i;
  for (guint32 i = 1, width = (guint32) ceil (sqrt (n_roots)); i < n_roots; i++)
    {
      if (i % width > 0)
        add_link (links, roots[i - 1], roots[i]);
      if (i >= width)
        add_link (links, roots[i - width], roots[i]);
    }
  return links;
}

static void
index_neighbours (Layout *self)
{
  g_autoptr (GArray) links = list_links (self->diagram);

  self->first = g_new0 (guint32, self->n_nodes + 1);
  self->neighbours = g_new0 (guint32, links->len / 2 + 1);
  for (guint i = 0; i < links->len; i += 2)
    self->first[g_array_index (links, guint32, i)]++;
  for (guint32 node = 0; node < self->n_nodes; node++)
    self->first[node + 1] += self->first[node];
  for (guint i = 0; i < links->len; i += 2)
    self->neighbours[--self->first[g_array_index (links, guint32, i)]] =
        g_array_index (links, guint32, i + 1);
}

static void
count_hops (const Layout *self, guint32 source, guint16 *hops, guint32 *queue)
{
  memset (hops, 0xff, self->n_nodes * sizeof *hops);
  hops[queue[0] = source] = 0;
  for (guint32 next = 0, length = 1; next < length; next++)
    for (guint32 i = self->first[queue[next]]; i < self->first[queue[next] + 1]; i++)
      if (hops[self->neighbours[i]] == UNSEEN)
        hops[queue[length++] = self->neighbours[i]] = hops[queue[next]] + 1;
}

/* Each pivot is the node farthest from those before it. */
static void
choose_pivots (Layout *self)
{
  g_autofree guint32 *queue = g_new (guint32, self->n_nodes);
  g_autofree guint16 *nearest = g_new0 (guint16, self->n_nodes);

  self->n_pivots = self->n_nodes <= MOST_PAIRED ? self->n_nodes : N_PIVOTS;
  self->pivots = g_new0 (guint32, self->n_pivots + 1);
  self->hops = g_new (guint16, (gsize) self->n_pivots * self->n_nodes);
  for (guint32 k = 0; k < self->n_pivots; k++)
    {
      guint16 *hops = self->hops + (gsize) k * self->n_nodes;

      count_hops (self, self->pivots[k], hops, queue);
      for (guint32 node = 0; node < self->n_nodes; node++)
        {
          nearest[node] = k == 0 ? hops[node] : MIN (nearest[node], hops[node]);
          self->diameter = MAX (self->diameter, hops[node]);
          if (nearest[node] > nearest[self->pivots[k + 1]])
            self->pivots[k + 1] = node;
        }
    }
}

static double
measure (PonderPoint one, PonderPoint other)
{
  return sqrt ((one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y));
}

/* Moves `node` a share of the way to where it would be `wanted` from `other`. */
static void
nudge (Layout *self, guint32 node, guint32 other, double wanted, double share)
{
  PonderPoint *point = &self->points[node], from = self->points[other];
  double distance = measure (*point, from);

  if (distance < 1e-9)
    return;
  share *= (wanted - distance) / distance;
  *point = (PonderPoint){ point->x + share * (point->x - from.x),
                          point->y + share * (point->y - from.y) };
}

static void
repel (Layout *self, guint32 node, guint32 other)
{
  if (!self->diagram->nodes[node].is_placed
      && measure (self->points[node], self->points[other]) < CLEARANCE)
    nudge (self, node, other, CLEARANCE, 0.5);
}

static void
settle_node (Layout *self, guint32 node, double step)
{
  guint32 k = ponder_random_below (&self->random, self->n_pivots);

  for (guint32 i = 0; i < self->n_pivots; i++, k = k + 1 < self->n_pivots ? k + 1 : 0)
    {
      double hops = self->hops[(gsize) k * self->n_nodes + node];
      if (hops > 0)
        nudge (self, node, self->pivots[k], hops, 0.5 * MIN (1, step / (hops * hops)));
    }
  for (guint32 i = self->first[node]; self->n_pivots < self->n_nodes && i < self->first[node + 1];
       i++)
    {
      /* To the pivots, the leaves of one parent are all alike. */
      guint32 parent = self->neighbours[i], degree = self->first[parent + 1] - self->first[parent];

      nudge (self, node, parent, 1, 0.5 * MIN (1, step) / sqrt (degree));
      repel (self, node,
             self->neighbours[self->first[parent] + ponder_random_below (&self->random, degree)]);
    }
}

static void
descend (Layout *self)
{
  double first_step = self->diameter * self->diameter + 1;

  for (guint32 node = 0; node < self->n_nodes; node++)
    self->points[node] =
        self->diagram->nodes[node].is_placed
            ? (PonderPoint){ self->diagram->nodes[node].x, self->diagram->nodes[node].y }
            : (PonderPoint){ ponder_random_below (&self->random, 1 << 20) * 0x1p-20,
                             ponder_random_below (&self->random, 1 << 20) * 0x1p-20 };
  for (guint epoch = 0; epoch < N_EPOCHS; epoch++)
    {
      double step = first_step * pow (LAST_STEP / first_step, epoch / (N_EPOCHS - 1.0));

      /* The pivots must find their places before the others can follow them. */
      for (guint32 i = 0; i < 4 * self->n_pivots; i++)
        {
          guint32 pivot = self->pivots[ponder_random_below (&self->random, self->n_pivots)];
          if (!self->diagram->nodes[pivot].is_placed)
            settle_node (self, pivot, step);
        }
      for (guint32 node = 0; node < self->n_nodes; node++)
        if (!self->diagram->nodes[node].is_placed)
          settle_node (self, node, step);
    }
  for (guint pass = 0; self->n_nodes <= MOST_PAIRED && pass < N_EPOCHS; pass++)
    for (guint32 node = 0; node < self->n_nodes; node++)
      for (guint32 other = 0; other < self->n_nodes; other++)
        repel (self, node, other);
}

/* Twice the area of a triangle, with a sign for the way that it turns. */
static double
turn (PonderPoint a, PonderPoint b, PonderPoint c)
{
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* Crossings, edges that graze a node, and edges of uneven length. */
static double
measure_mess (const Layout *self)
{
  const PonderDiagram *diagram = self->diagram;
  double mess = 0;

  for (guint32 i = 0; i < diagram->n_edges; i++)
    {
      PonderPoint a = self->points[diagram->edges[i].tail],
                  b = self->points[diagram->edges[i].head];
      double length = measure (a, b);

      mess += 0.1 * (length - 1) * (length - 1);
      for (guint32 k = 0; k < i; k++)
        {
          PonderPoint c = self->points[diagram->edges[k].tail],
                      d = self->points[diagram->edges[k].head];
          mess +=
              turn (a, b, c) * turn (a, b, d) < -1e-9 && turn (c, d, a) * turn (c, d, b) < -1e-9;
        }
      for (guint32 node = 0; node < self->n_nodes; node++)
        if (measure (a, self->points[node]) < length && measure (b, self->points[node]) < length
            && fabs (turn (a, b, self->points[node])) < 0.3 * length)
          mess += 3;
    }
  return mess;
}

static void
keep_tidiest (Layout *self)
{
  g_autofree PonderPoint *best = NULL;
  double least = INFINITY;

  for (guint try = 0; try < N_TRIES; try++)
    {
      descend (self);

      double mess = measure_mess (self);
      if (best == NULL || mess < least)
        {
          g_free (best);
          best = g_memdup2 (self->points, self->n_nodes * sizeof (PonderPoint));
          least = mess;
        }
    }
  memcpy (self->points, best, self->n_nodes * sizeof (PonderPoint));
}

/* Turns the longest extent to run across, with the start or else the first node on the left. */
static void
level (Layout *self)
{
  PonderPoint centre = { 0, 0 };
  double across = 0, skew = 0;
  guint32 first = 0;

  for (guint32 i = 0; i < self->n_nodes; i++)
    {
      centre = (PonderPoint){ centre.x + self->points[i].x / self->n_nodes,
                              centre.y + self->points[i].y / self->n_nodes };
      first = self->diagram->nodes[i].is_start ? i : first;
    }
  for (guint32 i = 0; i < self->n_nodes; i++)
    {
      PonderPoint point = self->points[i] =
          (PonderPoint){ self->points[i].x - centre.x, self->points[i].y - centre.y };

      across += point.x * point.x - point.y * point.y;
      skew += 2 * point.x * point.y;
    }

  double angle = atan2 (skew, across) / 2;
  angle += self->points[first].x * cos (angle) + self->points[first].y * sin (angle) > 0 ? G_PI : 0;
  for (guint32 i = 0; i < self->n_nodes; i++)
    self->points[i] =
        (PonderPoint){ self->points[i].x * cos (angle) + self->points[i].y * sin (angle),
                       self->points[i].y * cos (angle) - self->points[i].x * sin (angle) };
}

static void
set_in_circle (Layout *self)
{
  double radius = MAX (1, self->n_nodes / 5.0), turn_each = 2 * G_PI / self->n_nodes;

  for (guint32 i = 0; i < self->n_nodes; i++)
    self->points[i] = (PonderPoint){ radius * sin ((i - 0.5) * turn_each),
                                     -radius * cos ((i - 0.5) * turn_each) };
}

static void
place (Layout *self, gboolean is_free)
{
  if (is_free && self->n_nodes > 3
      && self->first[self->n_nodes] > DENSE * self->n_nodes * (self->n_nodes - 1))
    {
      set_in_circle (self);
      return;
    }
  choose_pivots (self);
  if (MAX (self->n_nodes, self->diagram->n_edges) <= MOST_RETRIED_EDGES)
    keep_tidiest (self);
  else
    descend (self);
  if (is_free)
    level (self);
}

void
ponder_diagram_lay_out (PonderDiagram *self)
{
  Layout layout = { self, self->n_nodes, .random = ponder_random_new (1, 0) };
  guint32 n_placed = 0;

  for (guint32 i = 0; i < self->n_nodes; i++)
    n_placed += self->nodes[i].is_placed ? 1 : 0;
  if (n_placed == self->n_nodes)
    return;

  g_autofree PonderPoint *points = layout.points = g_new0 (PonderPoint, self->n_nodes);
  index_neighbours (&layout);
  place (&layout, n_placed == 0);
  for (guint32 i = 0; i < self->n_nodes; i++)
    {
      self->nodes[i].x = points[i].x;
      self->nodes[i].y = points[i].y;
    }
  g_free (layout.first);
  g_free (layout.neighbours);
  g_free (layout.pivots);
  g_free (layout.hops);
}
