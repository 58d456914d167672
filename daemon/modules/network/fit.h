/* How well a predictor's answers fit their targets. */
#pragma once

#include "daemon/modules/network/predictor.h"

typedef struct
{
  gsize n_samples;
  double loss;      /* the mean cross-entropy, or the mean squared error in the targets' units */
  double accuracy;  /* for classes, or targets that are all 0 and 1 or −1 and 1; else NAN */
  double r_squared; /* for numbers: the share of their variance that is explained; else NAN */
  gsize *confusion; /* for few enough classes, a row for each true one; else NULL */
} PonderFit;

/* Scores the samples. FALSE if that had to stop, which is half a second after the monitor does. */
gboolean ponder_fit_measure (PonderFit *self, const PonderPredictor *predictor,
                             const PonderSamples *samples, PonderMonitor *monitor);
void ponder_fit_clear (PonderFit *self);

/* The fields, each name after `prefix`, and a line of the text that starts with `label`. */
void ponder_fit_report (const PonderFit *self, PonderResult *result, const char *prefix,
                        const char *label);

/* `labels` and `confusion`, if there are classes. */
void ponder_fit_report_classes (const PonderFit *self, const PonderPredictor *predictor,
                                PonderResult *result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderFit, ponder_fit_clear)
