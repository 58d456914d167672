/* The work of `classify`: a prediction for each line or file, as fields, text, CSV and steps. */
#pragma once

#include "daemon/modules/authors/classifier.h"

/* If the monitor stops it, the predictions so far are given. */
gboolean ponder_predictions_report (PonderClassifier *classifier, PonderJob *job,
                                    PonderResult *result, GError **error);
