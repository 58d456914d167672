#include "gui/draw/export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "common/base/files.h"

/* Sharp enough to print. */
#define PNG_SCALE 2

static cairo_status_t
append (void *contents, const unsigned char *bytes, unsigned int length)
{
  g_string_append_len (contents, (const char *) bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
make_surface (const char *extension, double width, double height, GString *contents)
{
  if (g_ascii_strcasecmp (extension, ".svg") == 0)
    return cairo_svg_surface_create_for_stream (append, contents, width, height);
  if (g_ascii_strcasecmp (extension, ".pdf") == 0)
    return cairo_pdf_surface_create_for_stream (append, contents, width, height);
  if (g_ascii_strcasecmp (extension, ".png") != 0)
    return NULL;

  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) width * PNG_SCALE, (int) height * PNG_SCALE);
  cairo_surface_set_device_scale (surface, PNG_SCALE, PNG_SCALE);
  return surface;
}

gboolean
ponder_export (const char *path, double width, double height, PonderDrawFunc draw,
               gconstpointer data, const char *csv, GError **error)
{
  const char *extension = strrchr (path, '.') != NULL ? strrchr (path, '.') : "";

  if (g_ascii_strcasecmp (extension, ".csv") == 0)
    return ponder_file_write (path, csv, strlen (csv), PONDER_WRITE_DURABLE, error);

  g_autoptr (GString) contents = g_string_new (NULL);
  cairo_surface_t *surface = make_surface (extension, width, height, contents);
  if (surface == NULL)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("%s: the name must end in .svg, .pdf, .png or .csv"), path);

  cairo_t *cr = cairo_create (surface);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  draw (cr, ponder_palette (FALSE), width, height, data);
  cairo_destroy (cr);
  if (cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE)
    cairo_surface_write_to_png_stream (surface, append, contents);
  cairo_surface_finish (surface);

  cairo_status_t status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (status != CAIRO_STATUS_SUCCESS)
    return ponder_fail (error, PONDER_ERROR_SYSTEM, _ ("Cannot write %s: %s"), path,
                        cairo_status_to_string (status));
  return ponder_file_write (path, contents->str, contents->len, PONDER_WRITE_DURABLE, error);
}
