/* What `train` and `evolve` share: from the options to samples and a network, and from its weights
 * to the model and the answer. */
#pragma once

#include "daemon/modules/network/portrait.h"

typedef struct
{
  PonderJob *job;
  PonderPredictor *predictor;
  PonderSamples training, validation; /* in a random order */

  /* The network learns standardised targets. This takes its loss back to their units. */
  double loss_unit;

  /*< private >*/
  PonderSamples samples;
  PonderPortrait *portrait;
  guint64 next_traced;
} PonderLesson;

/* `self` starts as zeros. FALSE with no error if the monitor stopped. */
gboolean ponder_lesson_open (PonderLesson *self, PonderJob *job, GError **error);
void ponder_lesson_clear (PonderLesson *self);

/* Opens a step of the trace with a picture of the network, or gives NULL where none is wanted.
 * `count` is the updates or generations so far: steps grow rarer, as the network changes less. */
PonderWriter *ponder_lesson_begin_step (PonderLesson *self, const char *kind, guint64 count);

/* Writes the model, and adds its layers, its fit and its picture to the result. */
gboolean ponder_lesson_conclude (PonderLesson *self, PonderResult *result, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderLesson, ponder_lesson_clear)
