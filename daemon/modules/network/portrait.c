#include "daemon/modules/network/portrait.h"

#include "common/problems/network/description.h"

#define MOST_WEIGHTS_SHOWN 2000 /* which keeps a view within its 64 KiB */
#define MOST_WEIGHTS_SURVEYED 200000
#define MOST_CLASSES_SURVEYED 256

struct _PonderPortrait
{
  const PonderPredictor *predictor;
  guint most_shown; /* units of a layer */
  double span[6];
  guint n_spans;
  PonderSamples grid;
  PonderPass *pass; /* NULL where there is no grid */
};

static gsize
count_shown_weights (const PonderNetwork *network, guint most)
{
  gsize count = 0;

  for (guint i = 0; i < network->n_layers; i++)
    count +=
        (gsize) MIN (network->layers[i].n_inputs, most) * MIN (network->layers[i].n_outputs, most);
  return count;
}

static gboolean
has_grid (const PonderPredictor *predictor)
{
  return ponder_sheet_count_dimensions (predictor->columns) > 0
         && predictor->network->n_weights <= MOST_WEIGHTS_SURVEYED
         && predictor->outputs.count <= MOST_CLASSES_SURVEYED;
}

static void
lay_grid (PonderPortrait *self, const PonderSheet *sheet, PonderMonitor *monitor)
{
  const PonderScaling *scaling = &self->predictor->inputs;
  const gsize side = PONDER_NETWORK_GRID, n_inputs = scaling->count;

  self->n_spans = scaling->count + (ponder_sheet_classes (sheet) == NULL);
  for (gsize i = 0; i < self->n_spans; i++)
    ponder_sheet_find_span (sheet, (guint) i, &self->span[2 * i]);
  self->grid = (PonderSamples){ scaling->count, .count = n_inputs == 2 ? side * side : side };
  if (!ponder_samples_allocate (&self->grid, monitor))
    return;
  for (gsize point = 0; point < self->grid.count; point++)
    for (gsize i = 0; i < n_inputs; i++)
      {
        double share = ((double) (i == 0 ? point % side : point / side) + 0.5) / (double) side;
        double value = self->span[2 * i] + share * (self->span[2 * i + 1] - self->span[2 * i]);
        self->grid.inputs[point * n_inputs + i] =
            (float) ((value - scaling->shifts[i]) / scaling->scales[i]);
      }
  self->pass = ponder_pass_new (self->predictor->network, self->grid.count, 0, monitor);
}

PonderPortrait *
ponder_portrait_new (const PonderPredictor *predictor, const PonderSheet *sheet,
                     PonderMonitor *monitor)
{
  PonderPortrait *self = g_new (PonderPortrait, 1);

  *self = (PonderPortrait){ predictor, PONDER_NETWORK_MOST_SHOWN };
  while (count_shown_weights (predictor->network, self->most_shown) > MOST_WEIGHTS_SHOWN)
    self->most_shown--;
  if (has_grid (predictor))
    lay_grid (self, sheet, monitor);
  return self;
}

void
ponder_portrait_free (PonderPortrait *self)
{
  g_clear_pointer (&self->pass, ponder_pass_free);
  ponder_samples_clear (&self->grid);
  g_free (self);
}

static void
write_widths (PonderWriter *writer, const char *key, const PonderNetwork *network, guint most)
{
  ponder_write_begin_array (writer, key);
  ponder_write_integer (writer, NULL, MIN (network->shape.n_inputs, most));
  for (guint i = 0; i < network->n_layers; i++)
    ponder_write_integer (writer, NULL, MIN (network->layers[i].n_outputs, most));
  ponder_write_end (writer);
}

static void
write_weights (PonderWriter *writer, const PonderNetwork *network, guint most)
{
  ponder_write_begin_array (writer, "weights");
  for (const PonderLayer *layer = network->layers; layer < network->layers + network->n_layers;
       layer++)
    for (gsize from = 0; from < MIN (layer->n_inputs, most); from++)
      for (gsize to = 0; to < MIN (layer->n_outputs, most); to++)
        ponder_write_rounded (writer, NULL,
                              network->weights[layer->weights + from * layer->n_outputs + to], 3);
  ponder_write_end (writer);
}

/* From 0 to 1, as `levels` has it. */
static double
find_level (const PonderPortrait *self, const double *answers, guint best)
{
  const PonderPredictor *predictor = self->predictor;
  const double *span = self->span + 2 * (gsize) predictor->inputs.count;
  double next = 0;

  if (ponder_sheet_classes (predictor->columns) == NULL)
    return (answers[0] - span[0]) / (span[1] - span[0]);
  for (guint i = 0; i < predictor->outputs.count; i++)
    next = i != best ? MAX (next, answers[i]) : next;
  return answers[best] - next;
}

static void
write_bytes (PonderWriter *writer, const char *key, const guint8 *bytes, gsize count)
{
  g_autofree char *text = g_base64_encode (bytes, count);

  ponder_write_string (writer, key, text);
}

static void
write_surface (PonderWriter *writer, const PonderPortrait *self)
{
  const PonderNetwork *network = self->predictor->network;
  guint8 levels[PONDER_NETWORK_GRID * PONDER_NETWORK_GRID], regions[sizeof levels];
  double answers[MOST_CLASSES_SURVEYED];

  for (gsize point = 0; point < self->grid.count;)
    {
      PonderSamples some =
          ponder_samples_slice (&self->grid, point, ponder_pass_capacity (self->pass));
      float *outputs = ponder_pass_forward (self->pass, network->weights, &some);

      for (gsize end = point + some.count; point < end; point++, outputs += network->n_outputs)
        {
          regions[point] = (guint8) ponder_outputs_argmax (outputs, network->n_outputs);
          ponder_predictor_decode (self->predictor, outputs, answers);
          levels[point] =
              (guint8) round (255 * fmin (fmax (find_level (self, answers, regions[point]), 0), 1));
        }
    }
  ponder_write_numbers (writer, "span", self->span, 2 * (gsize) self->n_spans);
  write_bytes (writer, "levels", levels, self->grid.count);
  if (ponder_sheet_classes (self->predictor->columns) != NULL)
    write_bytes (writer, "regions", regions, self->grid.count);
}

void
ponder_portrait_write (PonderWriter *writer, gpointer data)
{
  const PonderPortrait *self = data;
  const PonderNetwork *network = self->predictor->network;

  write_widths (writer, "layers", network, G_MAXUINT);
  write_widths (writer, "shown", network, self->most_shown);
  write_weights (writer, network, self->most_shown);
  if (self->pass != NULL)
    write_surface (writer, self);
}
