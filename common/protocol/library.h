/* The library of models: those of a module that were trained without --output, as far as their
 * headers tell. It is for choosing one and for listing them; daemon/job/model.h opens one. */
#pragma once

#include "common/protocol/json.h"

#define PONDER_MODEL_EXTENSION ".safetensors"

typedef struct
{
  char *path;
  char *name;           /* the file's, less the extension */
  JsonObject *settings; /* its metadata, all strings; NULL for a file that is damaged or no model */
  double score;         /* NAN where it has none */
} PonderLibraryEntry;

/* The models of the module `kind`, as PonderLibraryEntry: the highest score first, and of equals
 * the later name; then those with no score; then the files with no settings. Unless `key` is NULL,
 * a model whose setting of that name is not `value` is left out. No checksum is verified. */
GPtrArray *ponder_library_list (const char *kind, const char *key, const char *value);

/* The JSON header of a safetensors file, or NULL. `start` becomes the offset of its first tensor.
 */
JsonObject *ponder_model_header_read (GMappedFile *file, gsize *start);
