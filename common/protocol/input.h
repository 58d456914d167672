/* Reading a job's input, wherever it now is.
 *
 * A client sends {"path"} or {"text"}, with an optional "name". At submission the daemon puts a
 * "copy" (a path within the job's folder) in place of the text, or beside the path. Of a file that
 * it does not copy it notes the "size" and when it was "modified". */
#pragma once

#include "common/base/reader.h"
#include "common/protocol/json.h"

#define PONDER_INPUT_MAX_COPIED (16 * PONDER_MIB)
#define PONDER_INPUT_MAX_SIZE (1024 * PONDER_MIB)

/* What messages call the input: its path, or else its name. */
const char *ponder_input_title (JsonObject *input);

/* The file or folder to read, given the job's `folder` (or NULL). NULL for text. */
char *ponder_input_locate (JsonObject *input, const char *folder);

/* The size and the latest change, in microseconds, of a file or of the files in a folder. */
gboolean ponder_input_measure (const char *path, gint64 *size, gint64 *modified, GError **error);

/* Fails if an input that was not copied has changed since its job was submitted. */
gboolean ponder_input_check_unchanged (JsonObject *input, GError **error);

/* `encoding` applies to files alone: text was decoded by its sender. */
PonderReader *ponder_input_open (JsonObject *input, const char *folder, const char *encoding,
                                 GError **error);
