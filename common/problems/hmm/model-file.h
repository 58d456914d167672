/* A model as JSON. */
#pragma once

#include "common/base/reader.h"
#include "common/problems/hmm/model.h"
#include "common/protocol/json.h"

#define PONDER_HMM_FORMAT 1

/* `source` is where `object` stands in the text of `reader`, which gives each fault its place. */
PonderHmm *ponder_hmm_from_json (JsonObject *object, PonderReader *reader, PonderToken source,
                                 GError **error);

/* An object with the fields of the model's file, less `format`. */
void ponder_hmm_write (const PonderHmm *self, PonderWriter *writer, const char *key);

/* The file, a row of a table to a line. Any `observations` go in it too, a line to a string. */
char *ponder_hmm_print (const PonderHmm *self, const char *observations);

/* The same with no observations, on one line. */
char *ponder_hmm_print_line (const PonderHmm *self);

/* A number from 0 to 1, or a fraction such as "1/6". */
gboolean ponder_hmm_parse_chance (const char *text, double *chance);
