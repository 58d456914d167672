/* The cube spans -1 to 1. A turn cuts it into at most three slabs, each a box, so hidden surfaces
 * need only that the slabs are drawn from far to near, and only the faces that look at the eye. */
#include "gui/pages/cube/solid.h"

#include <math.h>

#include "gui/draw/shapes.h"
#include "gui/pages/cube/picture.h"

#define DISTANCE 8.0
#define RADIUS 1.8 /* of a circle on the screen that holds the cube however it is turned */
#define LARGEST_ROUNDED 12
#define STICKER 0.89

typedef struct
{
  double along[3];
} Vector;

typedef struct
{
  double x, y;
} Spot;

typedef struct
{
  Vector right, up, back;
  Spot centre;
  double scale;

  /* What is drawn is first turned so. */
  int axis;
  double cosine, sine;
} Camera;

/* A square or an oblong: its middle, and from there to the middles of two sides. */
typedef struct
{
  Vector middle, across, down;
} Patch;

static double
dot (Vector a, Vector b)
{
  return a.along[0] * b.along[0] + a.along[1] * b.along[1] + a.along[2] * b.along[2];
}

/* `base` + `times` × `step` */
static Vector
add (Vector base, double times, Vector step)
{
  for (int axis = 0; axis < 3; axis++)
    base.along[axis] += times * step.along[axis];
  return base;
}

static Vector
along (int axis, double length)
{
  Vector vector = { 0 };

  vector.along[axis] = length;
  return vector;
}

static Vector
normal_of (int face)
{
  return along (ponder_cube_face_axis (face), face < PONDER_CUBE_DOWN ? 1 : -1);
}

static Vector
middle_of (int size, int facelet)
{
  PonderCubePoint point = ponder_cube_point (size, facelet);

  return add ((Vector){ 0 }, 1.0 / size,
              (Vector){ { point.along[0], point.along[1], point.along[2] } });
}

/* A patch on `face` that reaches `half` each way, upright as the face is in the net. */
static Patch
patch_on (int face, Vector middle, double half)
{
  int first = ponder_cube_facelet (2, face, 0, 0);
  Vector origin = middle_of (2, first), none = { 0 };

  return (Patch){ middle, add (none, half, add (middle_of (2, first + 1), -1, origin)),
                  add (none, half, add (middle_of (2, first + 2), -1, origin)) };
}

static Camera
make_camera (const PonderCubeScene *scene, cairo_rectangle_t area)
{
  double sy = sin (scene->yaw), cy = cos (scene->yaw);
  double sp = sin (scene->pitch), cp = cos (scene->pitch);

  return (Camera){ .right = { { cy, 0, -sy } },
                   .up = { { -sy * sp, cp, -cy * sp } },
                   .back = { { sy * cp, sp, cy * cp } },
                   .centre = { area.x + area.width / 2, area.y + area.height / 2 },
                   .scale = area.width / 2 / RADIUS,
                   .cosine = 1 };
}

/* Clockwise, as seen from the positive end of the camera's axis. */
static Vector
turn (const Camera *camera, Vector point)
{
  int first = (camera->axis + 1) % 3, second = (camera->axis + 2) % 3;
  Vector turned = point;

  turned.along[first] = camera->cosine * point.along[first] + camera->sine * point.along[second];
  turned.along[second] = camera->cosine * point.along[second] - camera->sine * point.along[first];
  return turned;
}

/* The way in which the middle of `face` sets off in such a turn. */
static Vector
heading_of (int face, int axis)
{
  return turn (&(Camera){ .axis = axis, .sine = 1 }, normal_of (face));
}

static Spot
project (const Camera *camera, Vector point)
{
  point = turn (camera, point);

  double scale = camera->scale * DISTANCE / (DISTANCE - dot (point, camera->back));
  return (Spot){ camera->centre.x + scale * dot (point, camera->right),
                 camera->centre.y - scale * dot (point, camera->up) };
}

static Spot
project_on (const Camera *camera, const Patch *patch, double across, double down)
{
  return project (camera, add (add (patch->middle, across, patch->across), down, patch->down));
}

/* How far the eye is in front of the plane through `point` that looks as `face` does. */
static double
clearance (const Camera *camera, int face, Vector point)
{
  return DISTANCE * dot (turn (camera, normal_of (face)), camera->back)
         - dot (normal_of (face), point);
}

/* `rounding` is the share of each half side that its corner takes. */
static void
add_patch (cairo_t *cr, const Camera *camera, const Patch *patch, double rounding)
{
  static const int corners[4][2] = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } };

  cairo_new_sub_path (cr);
  for (int i = 0; i < 4; i++)
    {
      double a = corners[i][0], d = corners[i][1], kept = 1 - rounding;
      Spot tip = project_on (camera, patch, a, d);
      Spot ends[] = { project_on (camera, patch, a, d * kept),
                      project_on (camera, patch, a * kept, d) };

      cairo_line_to (cr, ends[i % 2].x, ends[i % 2].y);
      if (rounding > 0)
        cairo_curve_to (cr, tip.x, tip.y, tip.x, tip.y, ends[1 - i % 2].x, ends[1 - i % 2].y);
    }
  cairo_close_path (cr);
}

/* Saves `cr`, and makes the patch reach `reach` each way from the origin. */
static void
enter_patch (cairo_t *cr, const Camera *camera, const Patch *patch, double reach)
{
  Spot middle = project (camera, patch->middle);
  Spot across = project_on (camera, patch, 0.01 / reach, 0);
  Spot down = project_on (camera, patch, 0, 0.01 / reach);

  cairo_save (cr);
  cairo_transform (cr, &(cairo_matrix_t){ 100 * (across.x - middle.x), 100 * (across.y - middle.y),
                                          100 * (down.x - middle.x), 100 * (down.y - middle.y),
                                          middle.x, middle.y });
}

static gboolean
is_in (PonderCubeMove slab, int size, int facelet)
{
  int layer = ponder_cube_layer (size, facelet, slab.axis);

  return layer >= slab.first && layer <= slab.last;
}

static void
draw_stickers (cairo_t *cr, const Camera *camera, const PonderCubeScene *scene, PonderCubeMove slab,
               int face)
{
  int size = scene->cube->size, first = ponder_cube_facelet (size, face, 0, 0);
  Vector light = add (add (camera->back, 0.7, camera->up), -0.3, camera->right);
  double shade = CLAMP (0.2 - 0.19 * dot (turn (camera, normal_of (face)), light), 0, 0.3);
  Patch patch = patch_on (face, normal_of (face), STICKER / size);

  for (int colour = 0; colour < PONDER_CUBE_N_FACES; colour++)
    {
      for (int i = first; i < first + size * size; i++)
        if (scene->cube->facelets[i] == colour && is_in (slab, size, i))
          {
            patch.middle = middle_of (size, i);
            add_patch (cr, camera, &patch, size <= LARGEST_ROUNDED ? 0.45 : 0);
          }
      ponder_set_colour (cr, ponder_colour_mix (ponder_cube_colour (colour), 0, shade));
      cairo_fill (cr);
    }
  for (guint i = 0; scene->faulty != NULL && i < scene->faulty->len; i++)
    {
      int facelet = g_array_index (scene->faulty, int, i);

      if (facelet / (size * size) != face || !is_in (slab, size, facelet))
        continue;
      patch.middle = middle_of (size, facelet);
      enter_patch (cr, camera, &patch, 0.5);
      ponder_cube_draw_fault (cr);
      cairo_restore (cr);
    }
}

/* The side of a slab that looks as `face` does. */
static Patch
side_of (int size, PonderCubeMove slab, int face)
{
  double half = (slab.last + 1.0 - slab.first) / size;
  Patch patch = patch_on (face, normal_of (face), 1);

  patch.middle.along[slab.axis] *= half;
  patch.middle.along[slab.axis] += 1 - (slab.first + slab.last + 1.0) / size;
  patch.across.along[slab.axis] *= half;
  patch.down.along[slab.axis] *= half;
  return patch;
}

static void
draw_slab (cairo_t *cr, const Camera *camera, const PonderCubeScene *scene, PonderCubeMove slab)
{
  for (int pass = 0; pass < 2; pass++)
    for (int face = 0; face < PONDER_CUBE_N_FACES; face++)
      {
        Patch side = side_of (scene->cube->size, slab, face);

        if (clearance (camera, face, side.middle) < 0.01)
          continue;
        if (pass == 1)
          {
            draw_stickers (cr, camera, scene, slab, face);
            continue;
          }
        add_patch (cr, camera, &side, 0);
        ponder_set_colour (cr, PONDER_CUBE_PLASTIC);
        cairo_fill_preserve (cr);
        cairo_set_line_width (cr, 0.02 * camera->scale);
        cairo_stroke (cr);
      }
}

static void
draw_slabs (cairo_t *cr, const Camera *camera, const PonderCubeScene *scene)
{
  int size = scene->cube->size, axis = scene->turning.axis;
  int cuts[] = { 0, scene->turning.first, scene->turning.last + 1, size };
  double eye = size * (1 - DISTANCE * camera->back.along[axis]) / 2; /* in layers */
  int order[] = { 0, 2, 1 };
  Camera turned = *camera;

  if (eye < cuts[1] || eye > cuts[2])
    for (int i = 0; i < 3; i++)
      order[i] = eye < cuts[1] ? 2 - i : i;
  turned.axis = axis;
  turned.cosine = cos (scene->angle);
  turned.sine = sin (scene->angle);
  for (int i = 0; i < 3; i++)
    if (cuts[order[i]] < cuts[order[i] + 1])
      draw_slab (cr, order[i] == 1 ? &turned : camera, scene,
                 (PonderCubeMove){ axis, cuts[order[i]], cuts[order[i] + 1] - 1 });
}

static void
draw_shadow (cairo_t *cr, const Camera *camera)
{
  cairo_pattern_t *fade = cairo_pattern_create_radial (0, 0, 0.1, 0, 0, 1);

  cairo_pattern_add_color_stop_rgba (fade, 0, 0, 0, 0, 0.3);
  cairo_pattern_add_color_stop_rgba (fade, 1, 0, 0, 0, 0);
  cairo_save (cr);
  cairo_translate (cr, camera->centre.x, camera->centre.y + 1.3 * camera->scale);
  cairo_scale (cr, 1.7 * camera->scale, 0.6 * camera->scale);
  cairo_set_source (cr, fade);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_pattern_destroy (fade);
}

static void
draw_title (cairo_t *cr, const Camera *camera, int face)
{
  Patch patch = patch_on (face, normal_of (face), 1);

  enter_patch (cr, camera, &patch, 100);
  ponder_path_rounded (cr, -26, -10, 52, 20, 10);
  ponder_set_colour_alpha (cr, PONDER_CUBE_PLASTIC, 0.72);
  cairo_fill (cr);
  ponder_set_colour (cr, 0xffffff);
  ponder_draw_text (cr, 0, 0, (PonderTextStyle){ 13, 0.5, 44, TRUE },
                    ponder_cube_face_title (face));
  cairo_restore (cr);
}

/* Along the layers that turn next, with two heads for a half turn. */
static void
draw_arrow (cairo_t *cr, const Camera *camera, int size, PonderCubeMove move, int face)
{
  static const double outline[][2] = {
    { -0.7, 0.045 }, { 0.48, 0.045 }, { 0.48, 0.15 }, { 0.75, 0 }
  };
  Vector forward = add ((Vector){ 0 }, move.quarters == 3 ? -1 : 1, heading_of (face, move.axis));
  Patch patch = { side_of (size, move, face).middle, forward, along (move.axis, 1) };

  for (int head = 0; head < (move.quarters == 2 ? 2 : 1); head++)
    {
      for (int i = 0; i < 7; i++)
        {
          const double *at = outline[i < 4 ? i : 6 - i];
          Spot spot =
              project_on (camera, &patch, fmax (-0.7, at[0] - 0.26 * head), i < 4 ? at[1] : -at[1]);

          cairo_line_to (cr, spot.x, spot.y);
        }
      cairo_close_path (cr);
    }
  cairo_set_line_width (cr, 0.045 * camera->scale);
  ponder_set_colour (cr, 0xffffff);
  cairo_stroke_preserve (cr);
  ponder_set_colour (cr, PONDER_CUBE_PLASTIC);
  cairo_fill (cr);
}

void
ponder_cube_draw_solid (cairo_t *cr, const PonderCubeScene *scene, cairo_rectangle_t area)
{
  Camera camera = make_camera (scene, area);
  int size = scene->cube->size;

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_shadow (cr, &camera);
  if (scene->angle != 0)
    draw_slabs (cr, &camera, scene);
  else
    draw_slab (cr, &camera, scene, (PonderCubeMove){ PONDER_CUBE_X, 0, size - 1 });
  for (int face = 0; face < PONDER_CUBE_N_FACES; face++)
    if (clearance (&camera, face, normal_of (face)) > 0.8)
      {
        draw_title (cr, &camera, face);
        if (scene->angle == 0 && scene->next.quarters > 0
            && ponder_cube_face_axis (face) != scene->next.axis)
          draw_arrow (cr, &camera, size, scene->next, face);
      }
  cairo_restore (cr);
}

int
ponder_cube_solid_pick (const PonderCubeScene *scene, cairo_rectangle_t area, double x, double y)
{
  Camera camera = make_camera (scene, area);
  Vector eye = add ((Vector){ 0 }, DISTANCE, camera.back);
  Vector ray =
      add (add (add ((Vector){ 0 }, -1, eye), (x - camera.centre.x) / camera.scale, camera.right),
           (camera.centre.y - y) / camera.scale, camera.up);
  int size = scene->cube->size;

  for (int face = 0; face < PONDER_CUBE_N_FACES; face++)
    {
      Patch patch = patch_on (face, normal_of (face), 1);
      double height = clearance (&camera, face, patch.middle), fall = -dot (ray, patch.middle);

      if (height <= 0 || fall <= 0)
        continue;

      Vector hit = add (eye, height / fall, ray);
      double across = dot (hit, patch.across), down = dot (hit, patch.down);
      if (fabs (across) < 1 && fabs (down) < 1)
        return ponder_cube_facelet (size, face, (int) ((down + 1) / 2 * size),
                                    (int) ((across + 1) / 2 * size));
    }
  return PONDER_CUBE_NO_FACELET;
}

/* How many pixels a drag goes in the way in which a turn about `axis` moves the facelet. */
static double
measure_drag (const Camera *camera, int size, int facelet, int axis, Spot drag)
{
  Vector middle = middle_of (size, facelet);
  Spot from = project (camera, middle);
  Spot to = project (camera, add (middle, 0.1, heading_of (facelet / (size * size), axis)));

  return ((to.x - from.x) * drag.x + (to.y - from.y) * drag.y)
         / fmax (1e-6, hypot (to.x - from.x, to.y - from.y));
}

PonderCubeMove
ponder_cube_solid_grip (const PonderCubeScene *scene, cairo_rectangle_t area, int facelet,
                        double dx, double dy)
{
  Camera camera = make_camera (scene, area);
  int size = scene->cube->size, normal = ponder_cube_face_axis (facelet / (size * size));
  int one = (normal + 1) % 3, other = (normal + 2) % 3;
  int axis = fabs (measure_drag (&camera, size, facelet, one, (Spot){ dx, dy }))
                     > fabs (measure_drag (&camera, size, facelet, other, (Spot){ dx, dy }))
                 ? one
                 : other;
  int layer = ponder_cube_layer (size, facelet, axis);

  return (PonderCubeMove){ axis, layer, layer };
}

double
ponder_cube_solid_angle (const PonderCubeScene *scene, cairo_rectangle_t area, int facelet,
                         PonderCubeAxis axis, double dx, double dy)
{
  Camera camera = make_camera (scene, area);

  return measure_drag (&camera, scene->cube->size, facelet, axis, (Spot){ dx, dy }) / camera.scale;
}
