/* The parts of an answer that several actions give. */
#pragma once

#include "daemon/job/result.h"
#include "daemon/modules/hmm/inputs.h"
#include "daemon/modules/hmm/trellis.h"

/* As the field `model`, as tables in the text, and as the file for --output. */
void ponder_hmm_report_model (PonderResult *result, const PonderHmm *model);

/* Moves `contents`, which may be huge, to the result's file, if it has one. Calling this only when
 * all is done means that a job which stops early leaves an earlier file alone. */
void ponder_hmm_report_file (PonderResult *result, const char *name, GString *contents);

/* Says no, with the sequence and the position. */
void ponder_hmm_report_dead_end (PonderResult *result, const PonderHmmInputs *inputs,
                                 PonderHmmDeadEnd dead_end);

/* An array of the names of these states or symbols. */
void ponder_hmm_write_names (PonderWriter *writer, const char *key, GStrv names,
                             const PonderHmmIndex *indices, gsize count);

/* The characters in the longest of the names, but at least `least`. */
int ponder_hmm_width_of (GStrv names, int least);
