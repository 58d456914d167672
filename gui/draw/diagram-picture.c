#include "gui/draw/diagram-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#include "gui/draw/shapes.h"

/* With more edges in sight than these, they go without labels; and are drawn as hairs. */
#define MOST_LABELLED 250
#define MOST_SMOOTHED 3000

typedef struct
{
  cairo_t *cr;
  const PonderDiagram *diagram;
  const PonderDiagramView *view;
  const PonderPalette *palette;
  double em;
  GArray *boxes; /* of the nodes and the labels in sight, which further labels avoid */
} Painter;

typedef struct
{
  const PonderDiagramEdge *edge;
  PonderCurve curve;
} Seen;

static PonderColour
colour_of (const PonderPalette *palette, PonderTone tone)
{
  const PonderColour colours[] = {
    [PONDER_TONE_PLAIN] = ponder_colour_mix (palette->faint_text, palette->background, 0.25),
    [PONDER_TONE_WAITING] = palette->orange,
    [PONDER_TONE_DONE] = palette->blue,
    [PONDER_TONE_CURRENT] = palette->orange,
    [PONDER_TONE_GOOD] = palette->green,
    [PONDER_TONE_BAD] = palette->red,
  };

  return colours[tone];
}

static void
take_pen (const Painter *self, PonderTone tone)
{
  static const double weights[] = { 1, 1.5, 1.6, 2.8, 2.8, 2.8 };
  double width = weights[tone] * MAX (0.7, self->em / 11);

  ponder_set_colour (self->cr, colour_of (self->palette, tone));
  cairo_set_line_width (self->cr, width);
  cairo_set_dash (self->cr, (double[]){ 2.5 * width, 1.5 * width },
                  self->em > 0 && (tone == PONDER_TONE_WAITING || tone == PONDER_TONE_BAD) ? 2 : 0,
                  0);
}

static gboolean
is_in_sight (const Painter *self, PonderBox box)
{
  const PonderDiagramView *view = self->view;

  return ponder_boxes_meet (
      box, (PonderBox){ { view->width / 2, view->height / 2 }, view->width, view->height },
      3 * self->em);
}

static void
path_box (cairo_t *cr, PonderBox box, double inset, double radius)
{
  double width = box.width - 2 * inset, height = box.height - 2 * inset;

  ponder_path_rounded (cr, box.centre.x - width / 2, box.centre.y - height / 2, width, height,
                       CLAMP (radius - inset, 0, MIN (width, height) / 2));
}

static void
path_curve (cairo_t *cr, const PonderCurve *curve)
{
  const PonderPoint *spots = curve->spots;

  cairo_move_to (cr, spots[0].x, spots[0].y);
  cairo_curve_to (cr, spots[1].x, spots[1].y, spots[2].x, spots[2].y, spots[3].x, spots[3].y);
}

static void
draw_edge (const Painter *self, const Seen *seen)
{
  PonderCurve curve = seen->curve;
  PonderPoint tip = curve.spots[3], *end = &curve.spots[3];
  double head = (seen->edge->tone >= PONDER_TONE_CURRENT ? 0.85 : 0.62) * self->em;
  double angle = atan2 (tip.y - curve.spots[2].y, tip.x - curve.spots[2].x);
  gboolean has_head = seen->edge->is_directed && !seen->edge->is_sign && self->em > 0;

  if (has_head)
    *end = (PonderPoint){ tip.x - 0.8 * head * cos (angle), tip.y - 0.8 * head * sin (angle) };
  take_pen (self, seen->edge->tone);
  path_curve (self->cr, &curve);
  cairo_stroke (self->cr);
  if (has_head)
    ponder_draw_arrow (self->cr, end->x, end->y, tip.x, tip.y, head);
}

/* As near the middle of its edge as it covers nothing. */
static PonderBox
place_label (const Painter *self, const Seen *seen)
{
  static const double shares[] = { 0.5, 0.42, 0.58, 0.33, 0.67, 0.24, 0.76, 0.5 };
  PonderBox box = { 0 };
  gboolean covers = TRUE;

  for (guint i = 0; covers && i < G_N_ELEMENTS (shares); i++)
    {
      box = ponder_diagram_view_label (self->view, seen->edge->label,
                                       ponder_curve_at (&seen->curve, shares[i]));
      covers = FALSE;
      for (guint k = 0; !covers && k < self->boxes->len; k++)
        covers = ponder_boxes_meet (box, g_array_index (self->boxes, PonderBox, k), 0);
    }
  g_array_append_val (self->boxes, box);
  return box;
}

static void
draw_label (const Painter *self, const Seen *seen)
{
  const PonderPoint *spots = seen->curve.spots;
  PonderBox box = place_label (self, seen);
  PonderTextStyle style = { PONDER_DIAGRAM_SMALL * self->em, 0.5, box.width + 3,
                            seen->edge->tone >= PONDER_TONE_CURRENT };

  cairo_save (self->cr);
  cairo_translate (self->cr, round (box.centre.x), round (box.centre.y));
  box.centre = (PonderPoint){ 0, 0 };
  if (seen->edge->is_sign)
    {
      box.width = box.height = style.size = 1.35 * self->em;
      style.max_width = 0;
      if (seen->edge->is_directed)
        cairo_rotate (self->cr, atan2 (spots[3].y - spots[0].y, spots[3].x - spots[0].x));
    }
  ponder_set_colour (self->cr, self->palette->background);
  path_box (self->cr, box, 0, box.height / 2);
  cairo_fill (self->cr);
  ponder_set_colour (self->cr, style.is_bold ? colour_of (self->palette, seen->edge->tone)
                                             : self->palette->text);
  ponder_draw_text (self->cr, 0, 0, style, seen->edge->label);
  cairo_restore (self->cr);
}

static GArray *
list_edges_in_sight (const Painter *self)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (Seen));

  for (guint32 i = 0; i < self->diagram->n_edges; i++)
    {
      const PonderDiagramEdge *edge = &self->diagram->edges[i];
      Seen seen = { edge, ponder_diagram_view_curve (self->view, self->diagram, edge) };
      PonderPoint from = seen.curve.spots[0], to = seen.curve.spots[3];

      if (is_in_sight (self, (PonderBox){ { (from.x + to.x) / 2, (from.y + to.y) / 2 },
                                          fabs (from.x - to.x),
                                          fabs (from.y - to.y) }))
        g_array_append_val (list, seen);
    }
  return list;
}

/* The stronger tones lie on top. */
static void
draw_edges (const Painter *self, GArray *list)
{
  cairo_save (self->cr);
  if (list->len > MOST_SMOOTHED)
    cairo_set_antialias (self->cr, CAIRO_ANTIALIAS_FAST);
  for (PonderTone tone = PONDER_TONE_PLAIN; tone <= PONDER_TONE_BAD; tone++)
    for (guint i = 0; i < list->len; i++)
      if (g_array_index (list, Seen, i).edge->tone == tone)
        draw_edge (self, &g_array_index (list, Seen, i));
  cairo_restore (self->cr);
}

static void
draw_chip (const Painter *self, const PonderChip *chip, PonderBox box)
{
  const PonderPalette *palette = self->palette;
  PonderColour own = ponder_diagram_chip_colour (chip);
  gboolean is_struck = chip->state == PONDER_CHIP_STRUCK || chip->state == PONDER_CHIP_JUST_STRUCK;
  PonderColour fill = own != 0                            ? own
                      : chip->state == PONDER_CHIP_CHOSEN ? palette->blue
                                                          : palette->line;
  char initial[] = { g_ascii_toupper (chip->text[0]), '\0' };

  ponder_set_colour_alpha (self->cr, fill, is_struck ? 0.16 : 1);
  path_box (self->cr, box, 0, 0.3 * self->em);
  cairo_fill (self->cr);
  ponder_set_colour_alpha (self->cr, is_struck ? palette->text : ponder_colour_ink (fill),
                           is_struck ? 0.4 : 1);
  ponder_draw_text (self->cr, box.centre.x, box.centre.y,
                    (PonderTextStyle){ PONDER_DIAGRAM_SMALL * self->em, 0.5, box.width,
                                       chip->state == PONDER_CHIP_CHOSEN },
                    own != 0 ? initial : chip->text);
  if (!is_struck)
    return;

  gboolean is_new = chip->state == PONDER_CHIP_JUST_STRUCK;
  ponder_set_colour_alpha (self->cr, is_new ? palette->red : palette->text, is_new ? 1 : 0.4);
  cairo_set_line_width (self->cr, (is_new ? 0.16 : 0.07) * self->em);
  cairo_move_to (self->cr, box.centre.x - 0.45 * box.width, box.centre.y + 0.45 * box.height);
  cairo_rel_line_to (self->cr, 0.9 * box.width, -0.9 * box.height);
  cairo_stroke (self->cr);
}

static void
draw_chips (const Painter *self, const PonderDiagramNode *node, PonderPoint centre)
{
  double em = self->em, left = centre.x;

  for (guint i = 0; i < node->n_chips; i++)
    left -= ponder_diagram_chip_width (&node->chips[i]) * em / 2;
  for (guint i = 0; i < node->n_chips; i++)
    {
      double width = ponder_diagram_chip_width (&node->chips[i]) * em;

      draw_chip (self, &node->chips[i],
                 (PonderBox){
                     { left + width / 2, centre.y }, width - 0.1 * em, PONDER_DIAGRAM_CHIP * em });
      left += width;
    }
}

static void
draw_words (const Painter *self, const PonderDiagramNode *node, PonderBox box)
{
  double width = box.width - 0.35 * self->em, small = PONDER_DIAGRAM_SMALL * self->em;
  double shift = node->n_chips > 0 || *node->note != '\0' ? 0.2 * box.height : 0;

  ponder_set_colour (self->cr, self->palette->text);
  ponder_draw_text (
      self->cr, box.centre.x, box.centre.y - shift,
      (PonderTextStyle){ node->is_minor ? small : self->em, 0.5, width, !node->is_minor },
      node->name);
  if (node->n_chips > 0)
    {
      draw_chips (self, node, (PonderPoint){ box.centre.x, box.centre.y + shift });
      return;
    }
  ponder_set_colour_alpha (self->cr, self->palette->text,
                           node->tone == PONDER_TONE_PLAIN ? 0.7 : 1);
  ponder_draw_text (self->cr, box.centre.x, box.centre.y + shift,
                    (PonderTextStyle){ small, 0.5, width - 0.2 * self->em }, node->note);
}

static PonderColour
fill_of (const Painter *self, const PonderDiagramNode *node)
{
  static const double shares[] = { 0, 0.06, 0.2, 0.3, 0.22, 0.2 };
  PonderColour colour = colour_of (self->palette, node->tone);
  double share = shares[node->tone];

  for (guint i = 0; i < node->n_chips; i++)
    if (node->chips[i].state == PONDER_CHIP_CHOSEN && ponder_diagram_chip_colour (&node->chips[i]))
      return ponder_colour_mix (self->palette->surface,
                                ponder_diagram_chip_colour (&node->chips[i]), 0.35);
  return ponder_colour_mix (self->palette->surface, colour, share);
}

static double
radius_of (const Painter *self, const PonderDiagramNode *node)
{
  return (node->is_minor ? 0.2 : node->n_chips > 0 ? 0.6 : 0.95) * self->em;
}

/* The start has an arrowhead before it, and a goal a second rim. */
static void
draw_node (const Painter *self, const PonderDiagramNode *node, PonderBox box)
{
  double left = box.centre.x - box.width / 2 - 0.2 * self->em;

  path_box (self->cr, box, 0, radius_of (self, node));
  ponder_set_colour (self->cr, fill_of (self, node));
  cairo_fill_preserve (self->cr);
  take_pen (self, node->tone);
  cairo_stroke (self->cr);
  cairo_set_dash (self->cr, NULL, 0, 0);

  ponder_set_colour (self->cr, self->palette->text);
  cairo_set_line_width (self->cr, self->em / 12);
  if (node->is_goal)
    path_box (self->cr, box, -0.3 * self->em, radius_of (self, node));
  cairo_stroke (self->cr);
  if (node->is_start)
    ponder_draw_arrow (self->cr, left - 0.6 * self->em, box.centre.y, left, box.centre.y,
                       0.75 * self->em);
  draw_words (self, node, box);
}

static void
draw_dot (const Painter *self, const PonderDiagramNode *node, PonderBox box)
{
  gboolean is_end = node->is_start || node->is_goal;
  double side = is_end ? box.width + 5 : box.width;

  ponder_set_colour (self->cr, is_end && node->tone == PONDER_TONE_PLAIN
                                   ? self->palette->text
                                   : colour_of (self->palette, node->tone));
  if (side > 5)
    ponder_path_circle (self->cr, box.centre.x, box.centre.y, side / 2);
  else
    cairo_rectangle (self->cr, round (box.centre.x - side / 2), round (box.centre.y - side / 2),
                     round (side), round (side));
  cairo_fill (self->cr);
}

static void
draw_halo (const Painter *self, PonderDiagramPart chosen)
{
  ponder_set_colour_alpha (self->cr, self->palette->purple, 0.45);
  cairo_set_line_width (self->cr, MAX (8, 0.9 * self->em));
  if (chosen.node != PONDER_DIAGRAM_NONE)
    path_box (self->cr, ponder_diagram_view_box (self->view, &self->diagram->nodes[chosen.node]), 0,
              radius_of (self, &self->diagram->nodes[chosen.node]));
  if (chosen.edge != PONDER_DIAGRAM_NONE)
    {
      PonderCurve curve =
          ponder_diagram_view_curve (self->view, self->diagram, &self->diagram->edges[chosen.edge]);
      path_curve (self->cr, &curve);
    }
  cairo_stroke (self->cr);
}

void
ponder_diagram_draw (cairo_t *cr, const PonderDiagram *diagram, const PonderDiagramView *view,
                     const PonderPalette *palette, PonderDiagramPart chosen)
{
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (PonderBox));
  Painter self = { cr, diagram, view, palette, ponder_diagram_view_em (view), boxes };
  g_autoptr (GArray) edges = list_edges_in_sight (&self);

  ponder_set_colour (cr, palette->background);
  cairo_paint (cr);
  ponder_set_colour (cr, palette->faint_text);
  if (diagram->is_too_large)
    ponder_draw_text (cr, view->width / 2, view->height / 2,
                      (PonderTextStyle){ 16, 0.5, 0.9 * view->width },
                      _ ("This problem is too large to draw, but it can be run."));
  draw_halo (&self, chosen);
  draw_edges (&self, edges);
  for (guint32 i = 0; i < diagram->n_nodes; i++)
    {
      PonderBox box = ponder_diagram_view_box (view, &diagram->nodes[i]);

      if (!is_in_sight (&self, box))
        continue;
      (self.em > 0 ? draw_node : draw_dot) (&self, &diagram->nodes[i], box);
      g_array_append_val (boxes, box);
    }
  for (guint i = 0; self.em > 0 && edges->len <= MOST_LABELLED && i < edges->len; i++)
    if (g_array_index (edges, Seen, i).edge->label != NULL)
      draw_label (&self, &g_array_index (edges, Seen, i));
  for (guint32 i = 0; i < diagram->n_nodes; i++)
    if (diagram->nodes[i].is_faulty)
      {
        PonderBox box = ponder_diagram_view_box (view, &diagram->nodes[i]);
        ponder_draw_fault (cr, palette, box.centre.x + 0.46 * box.width,
                           box.centre.y - 0.46 * box.height, MAX (7, 0.55 * self.em));
      }
}
