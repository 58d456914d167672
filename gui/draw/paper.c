#include "gui/draw/paper.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#include "gui/draw/shapes.h"
#include "gui/draw/svg-text.h"

#define PNG_SCALE 2 /* sharp enough to print */
#define MARGIN 12
#define WHITE 0xffffff

#define BOARD_MARGINS 68
#define LARGEST_CELL 80
#define USUAL_BOARD 832
#define LARGEST_BOARD 2048
#define NARROWEST_BOARD 440 /* for a key */

#define CAPTION_SIZE 14
#define CAPTION_LINE 20
#define NARROWEST_CAPTION 380

/* A draft is drawn first, to find the ink. The fair copy then shows only that part. */
typedef struct
{
  PonderPaper paper;
  cairo_t *fair; /* NULL for the draft */
} Pass;

cairo_t *
ponder_paper_begin (PonderPaper *self, double width, double height)
{
  g_return_val_if_fail (self->cr == NULL, self->cr);

  self->width = ceil (width);
  self->height = ceil (height);
  if (((Pass *) self)->fair != NULL)
    return self->cr = cairo_reference (((Pass *) self)->fair);

  cairo_surface_t *draft =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) self->width, (int) self->height);
  self->cr = cairo_create (draft);
  cairo_surface_destroy (draft);
  ponder_set_colour (self->cr, WHITE);
  cairo_paint (self->cr);
  return self->cr;
}

PonderViewport
ponder_paper_begin_board (PonderPaper *self, int rows, int columns)
{
  double longest = MAX (MAX (rows, columns), 1);
  double cell = fmin (LARGEST_CELL, CLAMP (2 * longest, USUAL_BOARD, LARGEST_BOARD) / longest);

  cell = cell >= 4 ? floor (cell) : cell;
  ponder_paper_begin (self, fmax (NARROWEST_BOARD, columns * cell + BOARD_MARGINS),
                      rows * cell + BOARD_MARGINS);
  return ponder_viewport_fit (self->palette, rows, columns, self->width, self->height);
}

/* Of no width where the draft is blank. */
static cairo_rectangle_int_t
find_ink (cairo_surface_t *draft)
{
  int width = cairo_image_surface_get_width (draft), left = width, right = 0, top = -1, bottom = 0;

  cairo_surface_flush (draft);
  for (int y = 0; y < cairo_image_surface_get_height (draft); y++)
    {
      const guint32 *pixels =
          (gconstpointer) (cairo_image_surface_get_data (draft)
                           + (gssize) y * cairo_image_surface_get_stride (draft));
      for (int x = 0; x < width; x++)
        if ((pixels[x] & WHITE) != WHITE)
          {
            left = MIN (left, x);
            right = MAX (right, x + 1);
            top = top < 0 ? y : top;
            bottom = y + 1;
          }
    }
  return (cairo_rectangle_int_t){ left, top, MAX (0, right - left), bottom - top };
}

static gboolean
ends_in (const char *path, const char *extension)
{
  return strrchr (path, '.') != NULL && g_ascii_strcasecmp (strrchr (path, '.'), extension) == 0;
}

gboolean
ponder_paper_knows_format (const char *path)
{
  return ends_in (path, ".svg") || ends_in (path, ".pdf") || ends_in (path, ".png");
}

static cairo_status_t
append (void *contents, const unsigned char *bytes, unsigned int length)
{
  g_string_append_len (contents, (const char *) bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
make_surface (const char *path, int width, int height, GString *contents)
{
  if (ends_in (path, ".svg"))
    return cairo_svg_surface_create_for_stream (append, contents, width, height);
  if (ends_in (path, ".pdf"))
    return cairo_pdf_surface_create_for_stream (append, contents, width, height);

  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, width * PNG_SCALE, height * PNG_SCALE);
  cairo_surface_set_device_scale (surface, PNG_SCALE, PNG_SCALE);
  return surface;
}

/* Takes over `cr`. */
static gboolean
finish (cairo_t *cr, GString *contents, GError **error)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  cairo_status_t status = cairo_status (cr);

  if (status == CAIRO_STATUS_SUCCESS
      && cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE)
    status = cairo_surface_write_to_png_stream (surface, append, contents);
  cairo_surface_finish (surface);
  ponder_svg_text_put_in (cr, contents);
  status = status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (surface);
  cairo_destroy (cr);
  return status == CAIRO_STATUS_SUCCESS
         || ponder_fail (error, PONDER_ERROR_SYSTEM, _ ("The picture could not be drawn: %s"),
                         cairo_status_to_string (status));
}

typedef struct
{
  cairo_rectangle_int_t ink;
  int width; /* of the ink or the caption, whichever is wider */
  GStrv caption;
} Plan;

static gboolean
make_plan (Plan *plan, PonderPrintFunc print, gconstpointer data, const char *caption,
           GError **error)
{
  Pass draft = { { .palette = ponder_palette_for_paper () } };
  gboolean is_drawn = print (&draft.paper, data, error) && draft.paper.cr != NULL;

  if (is_drawn)
    {
      plan->ink = find_ink (cairo_get_target (draft.paper.cr));
      plan->width = MAX (plan->ink.width, caption != NULL ? NARROWEST_CAPTION : 0);
      cairo_identity_matrix (draft.paper.cr);
      plan->caption =
          ponder_wrap_text (draft.paper.cr, (PonderTextStyle){ CAPTION_SIZE, 0, plan->width },
                            caption != NULL ? caption : "");
    }
  g_clear_pointer (&draft.paper.cr, cairo_destroy);
  return is_drawn && plan->ink.width > 0;
}

static gboolean
draw_fair (cairo_t *cr, const Plan *plan, PonderPrintFunc print, gconstpointer data, GError **error)
{
  Pass fair = { { .palette = ponder_palette_for_paper () }, cr };

  ponder_set_colour (cr, WHITE);
  cairo_paint (cr);
  cairo_save (cr);
  cairo_translate (cr, MARGIN + floor ((plan->width - plan->ink.width) / 2.0) - plan->ink.x,
                   MARGIN - plan->ink.y);

  gboolean is_drawn = print (&fair.paper, data, error);
  g_clear_pointer (&fair.paper.cr, cairo_destroy);
  cairo_restore (cr);
  ponder_set_colour (cr, fair.paper.palette->text);
  for (guint i = 0; plan->caption[i] != NULL; i++)
    ponder_draw_text (cr, MARGIN, 2 * MARGIN + plan->ink.height + (i + 0.5) * CAPTION_LINE,
                      (PonderTextStyle){ CAPTION_SIZE, 0, plan->width }, plan->caption[i]);
  return is_drawn;
}

GString *
ponder_paper_print (const char *path, PonderPrintFunc print, gconstpointer data,
                    const char *caption, GError **error)
{
  Plan plan = { 0 };
  gboolean has_ink = make_plan (&plan, print, data, caption, error);
  g_auto (GStrv) lines = plan.caption;

  if (!has_ink)
    return NULL;

  g_autoptr (GString) contents = g_string_new (NULL);
  int foot = *lines != NULL ? MARGIN + CAPTION_LINE * (int) g_strv_length (lines) : 0;
  cairo_surface_t *surface =
      make_surface (path, plan.width + 2 * MARGIN, plan.ink.height + 2 * MARGIN + foot, contents);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);

  gboolean is_drawn = draw_fair (cr, &plan, print, data, error);
  return finish (cr, contents, is_drawn ? error : NULL) && is_drawn ? g_steal_pointer (&contents)
                                                                    : NULL;
}
