/* A network together with how a table's columns become its inputs, and its outputs become answers.
 * This is what a model file holds. */
#pragma once

#include "common/problems/network/sheet.h"
#include "daemon/job/network-model.h"

/* A unit holds (value − shift) / scale. */
typedef struct
{
  guint count;
  double *shifts, *scales;
} PonderScaling;

typedef struct
{
  PonderSheet *columns; /* with no rows */
  PonderScaling inputs, outputs;
  PonderNetwork *network;
} PonderPredictor;

/* For a sheet's columns, with no scaling and no network yet. */
PonderPredictor *ponder_predictor_new (const PonderSheet *sheet);
void ponder_predictor_free (PonderPredictor *self);

/* Its inputs and its one head, with no hidden layers. */
PonderNetworkShape ponder_predictor_shape (const PonderPredictor *self);

/* Scales each column of numbers to mean 0 and deviation 1 over the rows listed. One of 0 and 1 is
 * left as it is, and an input of −1 and 1 becomes such a one. */
void ponder_predictor_standardise (PonderPredictor *self, const PonderSheet *sheet,
                                   const guint32 *rows, gsize count);

/* The rows of a sheet with its columns, in that `order` or with NULL in their own. FALSE if the
 * monitor stopped. */
gboolean ponder_predictor_encode (const PonderPredictor *self, const PonderSheet *sheet,
                                  const guint32 *order, PonderSamples *samples,
                                  PonderMonitor *monitor);

/* From a row of the network's outputs, which it spoils: probabilities, or targets in their units.
 */
void ponder_predictor_decode (const PonderPredictor *self, float *outputs, double *answers);

/* `layers`, `activation` and `parameters`, and a line of the text. */
void ponder_predictor_report_layers (const PonderPredictor *self, PonderResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderPredictor, ponder_predictor_free)
