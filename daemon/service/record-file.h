/* A job's record.json: one JSON object on two lines, each with a checksum. The second holds the
 * result, so that a list of jobs reads only first lines, and a result is relayed unparsed. */
#pragma once

#include <stdio.h>

#include "common/protocol/record.h"

/* `record` and `result` are JSON. */
char *ponder_record_file_print (const char *record, const char *result);

/* With `result` NULL it reads the first line alone. NULL for a file that is damaged, or that
 * `is_newer` than this version. */
JsonObject *ponder_record_file_read (FILE *stream, char **result, gboolean *is_newer);
