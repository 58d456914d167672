#include "gui/draw/game-tree-picture.h"

#include <glib/gi18n.h>

#include "gui/draw/plot.h"
#include "gui/draw/shapes.h"

#define LEAST_SHAPE_ROOM ((PonderExtent){ 16, 60 })
#define LEAST_FACE_ROOM ((PonderExtent){ 30, 84 })
#define CAPTION_HEIGHT 17 /* under a face, for its value */
#define WINDOW_WIDTH 44   /* the least that α and β need beside a node */
#define GHOST_ALPHA 0.35

typedef struct
{
  const PonderTreePicture *picture;
  const PonderTreeLayout *layout;
  cairo_t *cr;
  const PonderPalette *palette;
  guint step;
  guint current; /* the node that the step is about */
  gboolean has_faces;
} Painter;

static guint
find_current (const PonderTreePicture *self)
{
  return self->step < self->tree->visited->len
             ? g_array_index (self->tree->visited, guint, self->step)
             : PONDER_NO_NODE;
}

PonderTreeLayout
ponder_tree_picture_lay_out (const PonderTreePicture *self, double width, double height)
{
  guint focus = self->selected != PONDER_NO_NODE ? self->selected : find_current (self);

  return ponder_tree_layout_new (self->tree, focus != PONDER_NO_NODE ? focus : 0, self->step,
                                 self->style.draw_face != NULL ? LEAST_FACE_ROOM : LEAST_SHAPE_ROOM,
                                 (PonderExtent){ width, height });
}

PonderDigits
ponder_tree_picture_name_value (const PonderTreePicture *self, guint index)
{
  const PonderGameNode *node = ponder_game_tree_node (self->tree, index);
  gboolean is_final =
      node->returned <= self->step || (self->tree->is_given && node->n_children == 0);
  double value =
      is_final ? node->value : ponder_game_tree_standing (self->tree, index, self->step).value;
  const char *bound = is_final                        ? node->bound
                      : node->turn == PONDER_TURN_MAX ? "≥"
                      : node->turn == PONDER_TURN_MIN ? "≤"
                                                      : "≈";
  PonderDigits name = { "" };

  if (!isnan (value))
    g_snprintf (name.text, sizeof name.text, "%s%s", bound, self->style.name_value (value).text);
  return name;
}

static const PonderGameNode *
node_at (const Painter *self, const PonderSpot *spot)
{
  return ponder_game_tree_node (self->picture->tree, spot->node);
}

static PonderStanding
standing_at (const Painter *self, guint node)
{
  return ponder_game_tree_standing (self->picture->tree, node, self->step);
}

static gboolean
is_pruned (const Painter *self, const PonderSpot *spot)
{
  return ponder_game_tree_is_pruned (self->picture->tree, spot->node, self->step);
}

static gboolean
is_open (const Painter *self, const PonderGameNode *node)
{
  return node->entered <= self->step && self->step < node->returned;
}

static PonderColour
colour_of_turn (const Painter *self, PonderTurn turn)
{
  if (self->has_faces)
    return self->palette->text;
  return turn == PONDER_TURN_MAX   ? self->palette->blue
         : turn == PONDER_TURN_MIN ? self->palette->orange
                                   : self->palette->purple;
}

static PonderExtent
measure (const Painter *self, const PonderSpot *spot)
{
  double row_height = self->layout->row_height, height = fmin (0.42 * row_height, 48);

  if (self->has_faces)
    {
      double side = fmin (fmin (0.86 * spot->room, 0.66 * row_height - CAPTION_HEIGHT + 4), 72);
      return (PonderExtent){ side, side };
    }
  if (node_at (self, spot)->n_children == 0)
    return (PonderExtent){ fmin (spot->room - 3, 1.1 * height), fmin (height, 1.5 * spot->room) };

  /* It leaves room for its name, and where it can for α and β. */
  return (PonderExtent){ fmin (CLAMP (44, 0.4 * spot->room, 0.7 * spot->room), 1.6 * height),
                         height };
}

static double
top_of (const Painter *self, const PonderSpot *spot)
{
  return spot->y - measure (self, spot).height / 2;
}

/* Where its edges begin. */
static double
foot_of (const Painter *self, const PonderSpot *spot)
{
  return spot->y + measure (self, spot).height / 2 + (self->has_faces ? CAPTION_HEIGHT : 0);
}

static gboolean
is_chosen (const Painter *self, const PonderGameNode *node)
{
  return standing_at (self, node->parent).best == node->place;
}

static gboolean
is_on_best_line (const Painter *self, const PonderGameNode *node)
{
  while (node->parent != PONDER_NO_NODE && is_chosen (self, node))
    node = ponder_game_tree_node (self->picture->tree, node->parent);
  return node->parent == PONDER_NO_NODE && node->returned <= self->step;
}

/* Where the edge to `spot` is half way down. In a folded tree edges run in steps, since a parent
 * may stand far to one side. */
static PonderPoint
find_bend (const Painter *self, const PonderSpot *spot)
{
  const PonderSpot *parent = ponder_tree_layout_spot (self->layout, spot->parent);
  double from_y = foot_of (self, parent), to_y = top_of (self, spot);

  if (self->layout->is_folded)
    return (PonderPoint){ spot->x, from_y + 0.42 * (to_y - from_y) };
  return (PonderPoint){ (parent->x + spot->x) / 2, (from_y + to_y) / 2 };
}

static void
trace_to_bend (const Painter *self, const PonderSpot *spot)
{
  const PonderSpot *parent = ponder_tree_layout_spot (self->layout, spot->parent);
  PonderPoint bend = find_bend (self, spot);

  cairo_move_to (self->cr, parent->x, foot_of (self, parent));
  if (self->layout->is_folded)
    cairo_line_to (self->cr, parent->x, bend.y);
  cairo_line_to (self->cr, bend.x, bend.y);
}

/* A chosen child has an arrow, and the path that is being searched a glow. */
static void
draw_edge (const Painter *self, const PonderSpot *spot)
{
  const PonderGameNode *node = node_at (self, spot);
  PonderPoint bend = find_bend (self, spot);
  gboolean is_best = is_on_best_line (self, node);
  cairo_t *cr = self->cr;

  cairo_save (cr);
  trace_to_bend (self, spot);
  cairo_line_to (cr, spot->x, top_of (self, spot));
  if (is_open (self, node) || spot->node == self->current)
    {
      ponder_set_colour_alpha (cr, self->palette->yellow, 0.55);
      cairo_set_line_width (cr, 8);
      cairo_stroke_preserve (cr);
    }
  if (is_chosen (self, node))
    {
      cairo_new_path (cr);
      ponder_set_colour (cr, is_best ? self->palette->green : self->palette->text);
      cairo_set_line_width (cr, is_best ? 4 : 2);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      trace_to_bend (self, spot);
      ponder_draw_arrow (cr, bend.x, bend.y, spot->x, top_of (self, spot), is_best ? 12 : 9);
    }
  else
    {
      cairo_set_dash (cr, (double[]){ 3, 4 }, is_pruned (self, spot) ? 2 : 0, 0);
      ponder_set_colour (cr,
                         ponder_colour_mix (self->palette->background, self->palette->faint_text,
                                            node->entered <= self->step ? 1 : 0.55));
      cairo_set_line_width (cr, 1.3);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

/* Max is narrow at the top and Min at the foot, like the textbook's triangles. */
static void
trace_outline (const Painter *self, const PonderSpot *spot, double margin)
{
  const PonderGameNode *node = node_at (self, spot);
  PonderExtent size = measure (self, spot);
  double across = size.width / 2 + margin, down = size.height / 2 + margin;
  double narrow = across - 0.24 * size.width - margin / 3;
  double sign = node->turn == PONDER_TURN_MAX ? 1 : -1;

  if (self->has_faces || node->n_children == 0 || node->turn == PONDER_TURN_CHANCE)
    {
      ponder_path_rounded (self->cr, spot->x - across, spot->y - down, 2 * across, 2 * down,
                           self->has_faces || node->n_children == 0 ? 3 + margin
                                                                    : fmin (across, down));
      return;
    }
  cairo_move_to (self->cr, spot->x - narrow, spot->y - sign * down);
  cairo_line_to (self->cr, spot->x + narrow, spot->y - sign * down);
  cairo_line_to (self->cr, spot->x + across + margin / 3, spot->y + sign * down);
  cairo_line_to (self->cr, spot->x - across - margin / 3, spot->y + sign * down);
  cairo_close_path (self->cr);
}

static void
draw_shape (const Painter *self, const PonderSpot *spot, gboolean is_ghost)
{
  const PonderGameNode *node = node_at (self, spot);
  const PonderTreeStyle *style = &self->picture->style;
  const PonderPalette *palette = self->palette;
  PonderColour colour =
      node->n_children > 0 ? colour_of_turn (self, node->turn) : palette->faint_text;
  PonderDigits name = style->name_node (self->picture->tree, spot->node, style->data);
  gboolean is_seen = node->entered <= self->step;
  PonderExtent size = measure (self, spot);
  cairo_t *cr = self->cr;

  trace_outline (self, spot, 0);
  ponder_set_colour (cr, is_ghost
                             ? palette->background
                             : ponder_colour_mix (palette->surface, colour, is_seen ? 0.2 : 0));
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, (double[]){ 3, 3 }, is_ghost ? 2 : 0, 0);
  cairo_set_line_width (cr, is_seen ? 2 : 1.3);
  ponder_set_colour_alpha (cr, colour, is_ghost ? 0.6 : 1);
  cairo_stroke (cr);

  ponder_set_colour_alpha (cr, palette->text, is_ghost ? 0.45 : 1);
  ponder_draw_text (cr, spot->x, spot->y,
                    (PonderTextStyle){ 0.46 * size.height, 0.5,
                                       size.width * (node->n_children > 0 ? 0.68 : 0.88), is_seen },
                    ponder_tree_picture_name_value (self->picture, spot->node).text);
  ponder_set_colour (cr, palette->faint_text);
  if (node->n_children == 0)
    ponder_draw_text (cr, spot->x, foot_of (self, spot) + 12,
                      (PonderTextStyle){ 12, 0.5, spot->room - 4 },
                      spot->room >= 30 ? name.text : name.text + (*name.text == '#'));
  else
    ponder_draw_text (cr, spot->x - (node->turn == PONDER_TURN_MAX ? 0.38 : 0.52) * size.width - 3,
                      spot->y - 0.3 * size.height,
                      (PonderTextStyle){ CLAMP (0.3 * size.width, 10, 16), 1, 0, TRUE }, name.text);
}

static void
draw_face (const Painter *self, const PonderSpot *spot, gboolean is_ghost)
{
  const PonderTreeStyle *style = &self->picture->style;
  gboolean is_seen = node_at (self, spot)->entered <= self->step;
  double side = measure (self, spot).width;
  cairo_t *cr = self->cr;

  style->draw_face (cr, self->palette, self->picture->tree, spot->node, spot->x, spot->y, side,
                    style->data);
  trace_outline (self, spot, 0);
  ponder_set_colour_alpha (cr, self->palette->background, is_seen ? 0 : 1 - GHOST_ALPHA);
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, (double[]){ 3, 3 }, is_ghost ? 2 : 0, 0);
  cairo_set_line_width (cr, 1);
  ponder_set_colour_alpha (cr, self->palette->faint_text, is_seen ? 1 : 0.6);
  cairo_stroke (cr);
  ponder_set_colour (cr, self->palette->text);
  ponder_draw_text (cr, spot->x, spot->y + (side + CAPTION_HEIGHT) / 2 + 1,
                    (PonderTextStyle){ 13, 0.5, spot->room - 2, TRUE },
                    ponder_tree_picture_name_value (self->picture, spot->node).text);
}

/* Says what is left out: the children of a folded node, and the siblings of an outer one. */
static void
draw_folds (const Painter *self, const PonderSpot *spot)
{
  const guint counts[] = { spot->n_before, spot->n_after };

  ponder_set_colour (self->cr, self->palette->faint_text);
  for (int side = 0; side < 2; side++)
    if (counts[side] > 0)
      {
        g_autofree char *text = g_strdup_printf ("+%u", counts[side]);
        ponder_draw_text (self->cr, spot->x + (side == 0 ? -1 : 1) * spot->room, spot->y,
                          (PonderTextStyle){ 13, 0.5, spot->room - 4 }, text);
      }
  if (spot->is_folded
      && (self->picture->tree->is_given || node_at (self, spot)->entered <= self->step))
    for (int i = -1; i <= 1; i++)
      {
        ponder_path_circle (self->cr, spot->x + 5 * i, foot_of (self, spot) + 4, 1.3);
        cairo_fill (self->cr);
      }
}

static void
draw_node (const Painter *self, const PonderSpot *spot)
{
  cairo_t *cr = self->cr;

  cairo_save (cr);
  if (spot->node == self->current)
    {
      trace_outline (self, spot, 5);
      ponder_set_colour (cr, self->palette->yellow);
      cairo_fill (cr);
    }
  (self->has_faces ? draw_face : draw_shape) (self, spot, is_pruned (self, spot));
  if (spot->node == self->picture->selected)
    {
      trace_outline (self, spot, 5);
      ponder_set_colour (cr, self->palette->purple);
      cairo_set_dash (cr, (double[]){ 5, 3 }, 2, 0);
      cairo_set_line_width (cr, 3);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
  draw_folds (self, spot);
  if (node_at (self, spot)->is_faulty)
    ponder_draw_fault (cr, self->palette, spot->x + 0.42 * measure (self, spot).width,
                       top_of (self, spot), CLAMP (0.25 * measure (self, spot).width, 6, 10));
}

/* Beside the node where there is room. Otherwise only those on the path have it, in the gutter. */
static void
draw_window (const Painter *self, const PonderSpot *spot)
{
  const PonderGameNode *node = node_at (self, spot);
  PonderStanding standing = standing_at (self, spot->node);
  const double bounds[] = { standing.alpha, standing.beta };
  double width = measure (self, spot).width;
  double room = fmin (spot->room - width - (self->has_faces ? 8 : 22), 0.5 * spot->room);
  gboolean is_beside = room >= WINDOW_WIDTH;
  double size = is_beside ? CLAMP (0.25 * room, 12, 16) : 12;

  if (!is_beside && !is_open (self, node))
    return;
  ponder_set_colour (self->cr, node->cut <= self->step ? self->palette->red
                               : is_open (self, node)  ? self->palette->text
                                                       : self->palette->faint_text);
  for (int i = 0; i < 2; i++)
    {
      g_autofree char *text =
          g_strjoin ("=", i == 0 ? "α" : "β",
                     ponder_name_bound (bounds[i], self->picture->style.name_value).text, NULL);
      ponder_draw_text (self->cr, is_beside ? spot->x + width / 2 + 8 : 8,
                        spot->y + (i - (is_beside ? 0.5 : 0)) * (size + 3),
                        (PonderTextStyle){ size, 0, is_beside ? room : PONDER_TREE_GUTTER - 10,
                                           is_open (self, node) },
                        text);
    }
}

/* Strikes through the skipped edges with the reason. */
static void
draw_cut (const Painter *self, guint index)
{
  double left = INFINITY, right = -INFINITY, y = 0;
  const char *reason = self->picture->tree->is_strict ? "α > β" : "α ≥ β";
  PonderTextStyle style = { CLAMP (0.12 * self->layout->row_height, 10, 15), 0.5, 0, TRUE };

  for (guint i = index + 1; i < self->layout->spots->len; i++)
    {
      const PonderSpot *child = ponder_tree_layout_spot (self->layout, i);

      if (child->parent != index || !is_pruned (self, child))
        continue;
      left = fmin (left, find_bend (self, child).x);
      right = fmax (right, find_bend (self, child).x);
      y = find_bend (self, child).y;
    }
  if (left > right)
    return;

  double width = ponder_measure_text (self->cr, style, reason) + 8, height = style.size + 4;
  left -= 7;
  ponder_set_colour (self->cr, self->palette->red);
  ponder_path_rounded (self->cr, left, y - 1.5, right + 7 - left, 3, 1.5);
  left = fmax (left, (left + right + 7 - width) / 2);
  ponder_path_rounded (self->cr, left, y - height / 2, width, height, 4);
  cairo_fill (self->cr);
  ponder_set_colour (self->cr, ponder_colour_ink (self->palette->red));
  ponder_draw_text (self->cr, left + width / 2, y, style, reason);
}

/* Over a top node that is not the root. */
static void
draw_stub (const Painter *self, const PonderSpot *spot)
{
  guint depth = node_at (self, spot)->depth;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u move from the root", "%u moves from the root", depth), depth);

  ponder_set_colour (self->cr, self->palette->faint_text);
  ponder_draw_text (self->cr, spot->x, top_of (self, spot) - 11, (PonderTextStyle){ 12, 0.5 },
                    text);
}

static void
name_rows (const Painter *self)
{
  static const char *const names[] = { N_ ("MAX"), N_ ("MIN"), N_ ("CHANCE") };

  for (guint row = 0, i = 0; i < self->layout->spots->len; i++)
    {
      const PonderSpot *spot = ponder_tree_layout_spot (self->layout, i);
      const PonderGameNode *node = node_at (self, spot);

      if (spot->row != row || node->n_children == 0)
        continue;
      ponder_set_colour (self->cr, colour_of_turn (self, node->turn));
      ponder_draw_text (self->cr, 8, spot->y - 16,
                        (PonderTextStyle){ 13, 0, PONDER_TREE_GUTTER - 8, TRUE },
                        _ (names[node->turn]));
      row++;
    }
}

void
ponder_tree_picture_draw (const PonderTreePicture *self, const PonderTreeLayout *layout,
                          cairo_t *cr, const PonderPalette *palette)
{
  const Painter painter = {
    self, layout, cr, palette, self->step, find_current (self), self->style.draw_face != NULL
  };

  ponder_set_colour (cr, palette->background);
  cairo_paint (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  name_rows (&painter);
  if (ponder_tree_layout_spot (layout, 0)->node != 0)
    draw_stub (&painter, ponder_tree_layout_spot (layout, 0));

  /* The edges of a folded row overlap, so the chosen ones go on top. */
  for (int chosen = 0; chosen < 2; chosen++)
    for (guint i = 1; i < layout->spots->len; i++)
      if (is_chosen (&painter, node_at (&painter, ponder_tree_layout_spot (layout, i))) == chosen)
        draw_edge (&painter, ponder_tree_layout_spot (layout, i));
  for (guint i = 0; i < layout->spots->len; i++)
    draw_node (&painter, ponder_tree_layout_spot (layout, i));
  for (guint i = 0; self->tree->prunes && i < layout->spots->len; i++)
    {
      const PonderSpot *spot = ponder_tree_layout_spot (layout, i);
      const PonderGameNode *node = node_at (&painter, spot);

      if (node->n_children > 0 && node->entered <= self->step)
        draw_window (&painter, spot);
      if (node->cut <= self->step)
        draw_cut (&painter, i);
    }
}

void
ponder_tree_picture_print (const PonderTreePicture *self, const PonderPaper *paper)
{
  g_auto (PonderTreeLayout) layout =
      ponder_tree_picture_lay_out (self, paper->width, paper->height);

  ponder_tree_picture_draw (self, &layout, paper->cr, paper->palette);
}
