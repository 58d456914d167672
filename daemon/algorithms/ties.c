/* A hidden layer has one run of units for each symmetry, and a symmetry moves whole runs as it
 * multiplies the symmetries. Outputs move one by one. */
#include "daemon/algorithms/ties.h"

#include "daemon/algorithms/matrix.h"
#include "daemon/algorithms/memory.h"

#define UNTIED G_MAXUINT32

static gsize
count_runs (const PonderLayer *layer, const PonderTiedLayer *tied)
{
  return ((gsize) layer->n_inputs + 1) * layer->n_outputs / tied->run;
}

/* Where a symmetry takes a row of a layer's weights. The last row is the biases, and stays. */
static gsize
map_row (const PonderNetwork *self, guint index, const PonderGroupAction *group, gsize symmetry,
         guint row)
{
  guint n_inputs = self->layers[index].n_inputs, run = n_inputs / group->order;

  if (row == n_inputs)
    return row;
  if (index == 0)
    return group->inputs[symmetry * n_inputs + row];
  return group->products[symmetry * group->order + row / run] * run + row % run;
}

static void
tie_layer (const PonderNetwork *self, guint index, const PonderGroupAction *group,
           PonderTiedLayer *tied)
{
  const PonderLayer *layer = &self->layers[index];
  const guint16 *columns = index + 1 < self->n_layers ? group->products : group->outputs;
  gsize width = layer->n_outputs / tied->run;

  memset (tied->sources, 0xff, count_runs (layer, tied) * sizeof (guint32));
  tied->end = tied->weights;
  for (guint row = 0; row <= layer->n_inputs; row++)
    {
      tied->biases = tied->end;
      for (gsize column = 0; column < width; column++)
        if (tied->sources[row * width + column] == UNTIED)
          {
            for (gsize symmetry = 0; symmetry < group->order; symmetry++)
              tied->sources[map_row (self, index, group, symmetry, row) * width
                            + columns[symmetry * width + column]] = (guint32) tied->end;
            tied->end += tied->run;
          }
    }
}

gboolean
ponder_network_tie (PonderNetwork *self, const PonderGroupAction *group, PonderMonitor *monitor)
{
  gsize n_free = 0;

  self->ties = g_new0 (PonderTies, 1);
  self->ties->order = group->order;
  for (guint i = 0; i < self->n_layers; i++)
    {
      PonderTiedLayer *tied = &self->ties->layers[i];
      tied->weights = n_free;
      tied->run = i + 1 < self->n_layers ? self->layers[i].n_outputs / group->order : 1;
      tied->sources = ponder_new (monitor, guint32, count_runs (&self->layers[i], tied));
      if (tied->sources == NULL)
        return FALSE;
      tie_layer (self, i, group, tied);
      n_free = tied->end;
    }

  ponder_memory_free (self->weights);
  self->n_weights = n_free;
  self->weights = ponder_new (monitor, float, n_free);
  return self->weights != NULL;
}

PonderNetwork *
ponder_network_untie (const PonderNetwork *self, PonderMonitor *monitor)
{
  PonderNetwork *copy = ponder_network_new (&self->shape, monitor);

  if (copy != NULL && self->ties != NULL)
    ponder_network_spread (self, self->weights, copy->weights);
  else if (copy != NULL)
    memcpy (copy->weights, self->weights, self->n_weights * sizeof (float));
  return copy;
}

void
ponder_ties_free (PonderTies *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->layers); i++)
    ponder_memory_free (self->layers[i].sources);
  g_free (self);
}

/* Spreads `from` into `to`, or folds it. */
static inline __attribute__ ((always_inline)) void
move_runs (const guint32 *sources, gsize n_runs, gsize run, gboolean folds,
           const float *restrict from, float *restrict to)
{
  for (gsize index = 0; index < n_runs; index++)
    for (gsize i = 0, first = sources[index]; i < run; i++)
      if (folds)
        to[first + i] += from[index * run + i];
      else
        to[index * run + i] = from[first + i];
}

/* A run of a length that is known here takes one instruction, and no loop. */
static PONDER_VECTORISED void
move_layer (const PonderTiedLayer *tied, gsize n_runs, gboolean folds, const float *from, float *to)
{
  if (tied->run == 16)
    move_runs (tied->sources, n_runs, 16, folds, from, to);
  else if (tied->run == 8)
    move_runs (tied->sources, n_runs, 8, folds, from, to);
  else if (tied->run == 4)
    move_runs (tied->sources, n_runs, 4, folds, from, to);
  else if (tied->run == 2)
    move_runs (tied->sources, n_runs, 2, folds, from, to);
  else if (tied->run == 1)
    move_runs (tied->sources, n_runs, 1, folds, from, to);
  else
    move_runs (tied->sources, n_runs, tied->run, folds, from, to);
}

void
ponder_network_spread (const PonderNetwork *self, const float *weights, float *connections)
{
  for (guint i = 0; i < self->n_layers; i++)
    move_layer (&self->ties->layers[i], count_runs (&self->layers[i], &self->ties->layers[i]),
                FALSE, weights, connections + self->layers[i].weights);
}

void
ponder_network_fold (const PonderNetwork *self, float *by_connection, float *gradient)
{
  for (guint i = 0; i < self->n_layers; i++)
    move_layer (&self->ties->layers[i], count_runs (&self->layers[i], &self->ties->layers[i]), TRUE,
                by_connection + self->layers[i].weights, gradient);
  memset (by_connection, 0, self->n_connections * sizeof (float));
}
