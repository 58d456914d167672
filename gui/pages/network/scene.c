#include "gui/pages/network/scene.h"

#include "common/problems/network/description.h"

static GArray *
new_numbers (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

static void
plan_layer (PonderNetworkScene *self, double width, double most_shown)
{
  double shown = MIN (width, most_shown);

  g_array_append_vals (self->layers, &width, width > 0);
  g_array_append_vals (self->shown, &shown, width > 0);
}

PonderNetworkScene *
ponder_network_scene_new (const PonderSheet *sheet, const GArray *hidden)
{
  PonderNetworkScene *self = g_new (PonderNetworkScene, 1);
  guint n_dimensions = ponder_sheet_count_dimensions (sheet);
  double most_shown = hidden->len > 2 ? PONDER_NETWORK_MOST_SHOWN / 2.0 : PONDER_NETWORK_MOST_SHOWN;

  *self = (PonderNetworkScene){ sheet,
                                ponder_sheet_name_units (sheet, FALSE),
                                ponder_sheet_name_units (sheet, TRUE),
                                new_numbers (),
                                new_numbers (),
                                new_numbers (),
                                new_numbers (),
                                g_byte_array_new (),
                                g_byte_array_new (),
                                new_numbers () };
  plan_layer (self, self->input_names->len, most_shown);
  for (guint i = 0; i < hidden->len; i++)
    plan_layer (self, ponder_item (hidden, i), most_shown);
  plan_layer (self, self->output_names->len, most_shown);
  for (guint i = 0; n_dimensions > 0 && i < n_dimensions + (ponder_sheet_classes (sheet) == NULL);
       i++)
    {
      double span[2];
      ponder_sheet_find_span (sheet, i, span);
      g_array_append_vals (self->span, span, 2);
    }
  return self;
}

void
ponder_network_scene_free (PonderNetworkScene *self)
{
  g_ptr_array_unref (self->input_names);
  g_ptr_array_unref (self->output_names);
  g_array_unref (self->layers);
  g_array_unref (self->shown);
  g_array_unref (self->weights);
  g_array_unref (self->span);
  g_array_unref (self->confusion);
  g_byte_array_unref (self->levels);
  g_byte_array_unref (self->regions);
  g_free (self);
}

static void
take_grid (const PonderNetworkScene *self, GByteArray *grid, const char *text)
{
  gsize length, side = PONDER_NETWORK_GRID;
  g_autofree guint8 *bytes = g_base64_decode (text, &length);

  g_byte_array_set_size (grid, 0);
  if (self->span->len > 0
      && length == (ponder_sheet_count_dimensions (self->sheet) == 2 ? side * side : side))
    g_byte_array_append (grid, bytes, (guint) length);
}

static void
take_member (GArray *numbers, JsonObject *object, const char *key)
{
  g_array_set_size (numbers, 0);
  if (ponder_json_array (object, key) != NULL)
    ponder_json_flatten (ponder_json_member (object, key), numbers);
}

void
ponder_network_scene_show_view (PonderNetworkScene *self, JsonObject *view)
{
  if (ponder_json_length (ponder_json_array (view, "layers")) < 2)
    return;
  take_member (self->layers, view, "layers");
  take_member (self->shown, view, "shown");
  take_member (self->weights, view, "weights");
  take_grid (self, self->levels, ponder_json_string (view, "levels", ""));
  take_grid (self, self->regions, ponder_json_string (view, "regions", ""));
}

void
ponder_network_scene_show_result (PonderNetworkScene *self, JsonObject *result)
{
  ponder_network_scene_show_view (self, ponder_json_object (result, "picture"));
  take_member (self->confusion, result, "confusion");
  if (self->confusion->len != self->output_names->len * self->output_names->len)
    g_array_set_size (self->confusion, 0);
  self->confuses_held_out = ponder_json_member (result, "validation_samples") != NULL;
}

static void
take_step_member (GArray *numbers, PonderStep step, const char *key)
{
  guint count;
  const double *values = ponder_step_numbers (step, key, &count);

  g_array_append_vals (g_array_set_size (numbers, 0), values, count);
}

void
ponder_network_scene_show_step (PonderNetworkScene *self, PonderStep step)
{
  take_step_member (self->layers, step, "layers");
  take_step_member (self->shown, step, "shown");
  take_step_member (self->weights, step, "weights");
  take_grid (self, self->levels, ponder_step_string (step, "levels"));
  take_grid (self, self->regions, ponder_step_string (step, "regions"));
}
