/* One author's word model as an ARPA file. */
#pragma once

#include "daemon/modules/authors/classifier.h"

/* Appends every word of the shared vocabulary, and the longer n-grams that the author used.
 * `n_grams` becomes their number. */
gboolean ponder_arpa_write (const PonderClassifier *classifier, guint author, GString *text,
                            gsize *n_grams, GError **error);
