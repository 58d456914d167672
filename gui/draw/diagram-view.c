#include "gui/draw/diagram-view.h"

#include <math.h>

#define LARGEST_EM 21
#define SMALLEST_EM 7
#define LONGEST_UNIT 210
#define MOST_STRETCH 1.7
#define WIDEST_TEXT 14

/* Up to this many nodes, text is fitted by trial, and shown even if boxes must overlap. */
#define MOST_TRIED 60

#define MARGIN 14
#define BUTTONS_HEIGHT 22
#define REACH 7

double
ponder_diagram_text_width (const char *text)
{
  double width = 0;

  for (const char *at = text; *at != '\0' && width < WIDEST_TEXT; at = g_utf8_next_char (at))
    width += strchr (" .,:/ijlrtI", *at) != NULL                            ? 0.38
             : strchr ("mwMW", *at) != NULL                                 ? 1
             : g_unichar_iswide (g_utf8_get_char (at))                      ? 1.05
             : g_ascii_islower (*at) || g_ascii_isdigit (*at) || *at == '-' ? 0.64
                                                                            : 0.78;
  return width;
}

PonderColour
ponder_diagram_chip_colour (const PonderChip *chip)
{
  static const struct
  {
    const char *name;
    PonderColour colour;
  } colours[] = { { "red", 0xe01b24 },    { "green", 0x2ec27e },  { "blue", 0x3584e4 },
                  { "yellow", 0xf6d32d }, { "orange", 0xff7800 }, { "purple", 0x9141ac } };

  for (guint i = 0; i < G_N_ELEMENTS (colours); i++)
    if (g_ascii_strcasecmp (chip->text, colours[i].name) == 0)
      return colours[i].colour;
  return 0;
}

double
ponder_diagram_chip_width (const PonderChip *chip)
{
  double width = PONDER_DIAGRAM_SMALL * ponder_diagram_text_width (chip->text) + 0.45;

  return ponder_diagram_chip_colour (chip) != 0 ? PONDER_DIAGRAM_CHIP + 0.1
                                                : MAX (PONDER_DIAGRAM_CHIP + 0.1, width);
}

double
ponder_diagram_view_em (const PonderDiagramView *self)
{
  return self->room < SMALLEST_EM ? 0 : MIN (self->room, LARGEST_EM);
}

PonderPoint
ponder_diagram_view_unproject (const PonderDiagramView *self, PonderPoint spot)
{
  return (PonderPoint){ (spot.x - self->origin.x) / self->scale.x,
                        (spot.y - self->origin.y) / self->scale.y };
}

/* The width and the height, in ems. */
static PonderPoint
measure_node (const PonderDiagramNode *node)
{
  double name = ponder_diagram_text_width (node->name), below = node->note_width;
  double height = node->n_chips > 0 ? 3.2 : below > 0 ? 2.65 : 2.1;

  for (guint i = 0; i < node->n_chips; i++)
    below += ponder_diagram_chip_width (&node->chips[i]);
  if (node->is_minor)
    return (PonderPoint){ MAX (PONDER_DIAGRAM_SMALL * name, below) + 0.7, 0.88 * height };
  return (PonderPoint){ MAX (height, MAX (name, below) + 0.8), height };
}

PonderBox
ponder_diagram_view_box (const PonderDiagramView *self, const PonderDiagramNode *node)
{
  double em = ponder_diagram_view_em (self), dot = MAX (2.5, 2 * self->room);
  PonderPoint size = em > 0 ? measure_node (node) : (PonderPoint){ 0, 0 };

  return (PonderBox){
    { self->origin.x + node->x * self->scale.x, self->origin.y + node->y * self->scale.y },
    em > 0 ? size.x * em : dot,
    em > 0 ? size.y * em : dot,
  };
}

PonderBox
ponder_diagram_view_label (const PonderDiagramView *self, const char *label, PonderPoint centre)
{
  double size = PONDER_DIAGRAM_SMALL * ponder_diagram_view_em (self);

  return (PonderBox){ centre, (ponder_diagram_text_width (label) + 0.35) * size, 1.25 * size };
}

gboolean
ponder_boxes_meet (PonderBox one, PonderBox other, double gap)
{
  return fabs (one.centre.x - other.centre.x) < (one.width + other.width) / 2 + gap
         && fabs (one.centre.y - other.centre.y) < (one.height + other.height) / 2 + gap;
}

static PonderPoint
mix (PonderPoint from, PonderPoint to, double share)
{
  return (PonderPoint){ from.x + share * (to.x - from.x), from.y + share * (to.y - from.y) };
}

PonderPoint
ponder_curve_at (const PonderCurve *self, double share)
{
  PonderPoint middle = mix (self->spots[1], self->spots[2], share);

  return mix (mix (mix (self->spots[0], self->spots[1], share), middle, share),
              mix (middle, mix (self->spots[2], self->spots[3], share), share), share);
}

/* Where a line from the centre leaves the box, whose corners are taken as a superellipse's. */
static PonderPoint
find_rim (PonderBox box, PonderPoint toward)
{
  double across = 2 * (toward.x - box.centre.x) / box.width;
  double down = 2 * (toward.y - box.centre.y) / box.height;
  double reach = sqrt (sqrt (across * across * across * across + down * down * down * down));

  return mix (box.centre, toward, reach > 1 ? 1 / reach : 1);
}

/* A node's loops go above it, below, to the right and to the left. */
static PonderCurve
make_loop (PonderBox box, guint32 rank, double em)
{
  static const PonderPoint ways[] = { { 0, -1 }, { 0, 1 }, { 1, 0 }, { -1, 0 } };
  PonderPoint way = ways[rank % 4];
  PonderPoint rim = { box.centre.x + way.x * box.width / 2, box.centre.y + way.y * box.height / 2 };
  guint32 ring = rank / 4;
  double out = (2.3 + 1.7 * ring) * em;
  PonderCurve curve;

  for (int i = 0; i < 4; i++)
    {
      gboolean is_end = i % 3 == 0;
      double aside = (i < 2 ? -1 : 1) * (is_end ? 0.5 : 1.8) * em, ahead = is_end ? 0 : out;

      curve.spots[i] = (PonderPoint){ rim.x + way.x * ahead - way.y * aside,
                                      rim.y + way.y * ahead + way.x * aside };
    }
  return curve;
}

PonderCurve
ponder_diagram_view_curve (const PonderDiagramView *self, const PonderDiagram *diagram,
                           const PonderDiagramEdge *edge)
{
  PonderBox tail = ponder_diagram_view_box (self, &diagram->nodes[edge->tail]);
  PonderBox head = ponder_diagram_view_box (self, &diagram->nodes[edge->head]);
  double em = MIN (self->room, LARGEST_EM);

  if (edge->tail == edge->head)
    return make_loop (tail, edge->rank, em);

  /* Parallel edges bow to either side. */
  PonderPoint way = { head.centre.x - tail.centre.x, head.centre.y - tail.centre.y };
  double last = diagram->edges[ponder_diagram_find_edge (diagram, edge->tail, edge->head)].rank;
  double bow = (edge->rank - last / 2) * (edge->tail < edge->head ? 4 : -4) * em
               / MAX (1, hypot (way.x, way.y));
  PonderPoint pull = { tail.centre.x + way.x / 2 + way.y * bow,
                       tail.centre.y + way.y / 2 - way.x * bow };
  PonderPoint from = find_rim (tail, bow != 0 ? pull : head.centre);
  PonderPoint to = find_rim (head, bow != 0 ? pull : tail.centre);

  pull = bow != 0 ? pull : mix (from, to, 0.5);
  return (PonderCurve){ { from, mix (from, pull, 2 / 3.0), mix (to, pull, 2 / 3.0), to } };
}

static double
measure_gap (PonderPoint spot, PonderPoint from, PonderPoint to)
{
  double across = to.x - from.x, down = to.y - from.y;
  double share = ((spot.x - from.x) * across + (spot.y - from.y) * down)
                 / (across * across + down * down + 1e-9);
  PonderPoint nearest = mix (from, to, CLAMP (share, 0, 1));

  return hypot (spot.x - nearest.x, spot.y - nearest.y);
}

PonderDiagramPart
ponder_diagram_view_find (const PonderDiagramView *self, const PonderDiagram *diagram,
                          PonderPoint spot)
{
  PonderDiagramPart found = PONDER_DIAGRAM_NOTHING;
  double least = MAX (REACH, 0.7 * ponder_diagram_view_em (self));

  for (guint32 i = diagram->n_nodes; i-- > 0;)
    if (ponder_boxes_meet (ponder_diagram_view_box (self, &diagram->nodes[i]), (PonderBox){ spot },
                           2))
      return (PonderDiagramPart){ i, PONDER_DIAGRAM_NONE };
  for (guint32 i = 0; i < diagram->n_edges; i++)
    {
      PonderCurve curve = ponder_diagram_view_curve (self, diagram, &diagram->edges[i]);

      for (int piece = 0; diagram->edges[i].line >= 0 && piece < 6; piece++)
        {
          double gap = measure_gap (spot, ponder_curve_at (&curve, piece / 6.0),
                                    ponder_curve_at (&curve, (piece + 1) / 6.0));
          found.edge = gap < least ? i : found.edge;
          least = MIN (least, gap);
        }
    }
  return found;
}

void
ponder_diagram_view_zoom (PonderDiagramView *self, double factor, PonderPoint fixed)
{
  self->origin = mix (fixed, self->origin, factor);
  self->scale = (PonderPoint){ self->scale.x * factor, self->scale.y * factor };
  self->room *= factor;
}

/* The box of the nodes' centres, in the diagram's units, and the most that any node sticks out of
 * it, in ems. */
static PonderBox
measure_extent (const PonderDiagram *diagram, PonderPoint *overhang)
{
  PonderPoint low = { diagram->nodes[0].x, diagram->nodes[0].y }, high = low;

  for (guint32 i = 0; i < diagram->n_nodes; i++)
    {
      const PonderDiagramNode *node = &diagram->nodes[i];
      PonderPoint size = measure_node (node);

      low = (PonderPoint){ MIN (low.x, node->x), MIN (low.y, node->y) };
      high = (PonderPoint){ MAX (high.x, node->x), MAX (high.y, node->y) };
      *overhang = (PonderPoint){ MAX (overhang->x, size.x / 2 + (node->is_start ? 0.8 : 0)),
                                 MAX (overhang->y, size.y / 2) };
    }
  for (guint32 i = 0; i < diagram->n_edges; i++)
    if (diagram->edges[i].tail == diagram->edges[i].head)
      overhang->y = MAX (overhang->y, 3.7);
  return (PonderBox){ mix (low, high, 0.5), high.x - low.x, high.y - low.y };
}

static void
frame (PonderDiagramView *self, PonderBox extent, PonderPoint overhang)
{
  double height = self->height - BUTTONS_HEIGHT;
  double across = MAX (1, self->width - 2 * (MARGIN + overhang.x * self->room)) / extent.width;
  double down = MAX (1, height - 2 * (MARGIN + overhang.y * self->room)) / extent.height;

  self->scale = (PonderPoint){ MIN (LONGEST_UNIT, MIN (across, MOST_STRETCH * down)),
                               MIN (LONGEST_UNIT, MIN (down, MOST_STRETCH * across)) };
  self->origin = (PonderPoint){ self->width / 2 - extent.centre.x * self->scale.x,
                                height / 2 - extent.centre.y * self->scale.y };
}

/* Whether two boxes touch, or leave an edge no room for its label and its arrow. */
static gboolean
is_crowded (const PonderDiagramView *self, const PonderDiagram *diagram)
{
  PonderBox boxes[MOST_TRIED];

  for (guint32 i = 0; i < diagram->n_nodes; i++)
    {
      boxes[i] = ponder_diagram_view_box (self, &diagram->nodes[i]);
      for (guint32 k = 0; k < i; k++)
        if (ponder_boxes_meet (boxes[i], boxes[k], 0.4 * self->room))
          return TRUE;
    }
  for (guint32 i = 0; i < diagram->n_edges; i++)
    {
      const PonderDiagramEdge *edge = &diagram->edges[i];
      PonderBox tail = boxes[edge->tail];
      PonderBox label =
          ponder_diagram_view_label (self, edge->label != NULL ? edge->label : "", tail.centre);

      tail.width += 2 * label.width;
      tail.height += 2 * label.height;
      if (edge->tail != edge->head
          && ponder_boxes_meet (tail, boxes[edge->head], edge->is_directed ? self->room : 0))
        return TRUE;
    }
  return FALSE;
}

PonderDiagramView
ponder_diagram_view_fit (const PonderDiagram *diagram, double width, double height)
{
  PonderDiagramView self = { width, height, .scale = { 1, 1 } };
  PonderPoint overhang = { 0, 0 };

  if (diagram->n_nodes == 0)
    return self;

  PonderBox extent = measure_extent (diagram, &overhang);
  if (diagram->n_nodes > MOST_TRIED)
    {
      for (int pass = 0; pass < 2; pass++)
        {
          frame (&self, extent, overhang);
          self.room =
              MIN (self.scale.x / (2 * overhang.x + 1.5), self.scale.y / (2 * overhang.y + 1.5));
        }
      return self;
    }
  for (int em = LARGEST_EM; em == LARGEST_EM || (em > SMALLEST_EM && is_crowded (&self, diagram));
       em--)
    {
      self.room = em;
      frame (&self, extent, overhang);
    }
  return self;
}
