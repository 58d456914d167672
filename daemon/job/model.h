/* What a trainer makes: named tensors, and settings that are strings. On disk it is a safetensors
 * file (see docs/models.md), and opening it is a mapping. One that was just trained and one that
 * was opened are used alike. */
#pragma once

#include "daemon/job/result.h"

#define PONDER_TENSOR_MAX_RANK 4

typedef enum
{
  PONDER_TENSOR_U8,
  PONDER_TENSOR_I8,
  PONDER_TENSOR_U16,
  PONDER_TENSOR_I16,
  PONDER_TENSOR_U32,
  PONDER_TENSOR_I32,
  PONDER_TENSOR_F32,
  PONDER_TENSOR_U64,
  PONDER_TENSOR_I64,
  PONDER_TENSOR_F64,
} PonderTensorType;

typedef struct
{
  PonderTensorType type;
  gconstpointer data; /* in a file, aligned for its type */
  guint rank;
  gsize shape[PONDER_TENSOR_MAX_RANK];
} PonderTensor;

typedef struct _PonderModel PonderModel;

/* `kind` is the module's name, and `version` that of its tensors' layout. */
PonderModel *ponder_model_new (const char *kind, guint version);
void ponder_model_free (PonderModel *self);

void ponder_model_set (PonderModel *self, const char *key, const char *value);

/* The data is not copied. `release` frees it with the model; with NULL it must outlive the model.
 */
void ponder_model_add (PonderModel *self, const char *name, PonderTensor tensor,
                       GDestroyNotify release);

/* A setting, or NULL. */
const char *ponder_model_get (const PonderModel *self, const char *key);

/* A setting as a number, or NAN. */
double ponder_model_get_number (const PonderModel *self, const char *key);

guint ponder_model_version (const PonderModel *self);

/* The file of one that was opened, or NULL. */
const char *ponder_model_path (const PonderModel *self);

/* The number of items in a tensor, or 0 where there is none. */
gsize ponder_model_count (const PonderModel *self, const char *name);

/* A tensor's data, if it has that type and `count` items, or else NULL. */
gconstpointer ponder_model_data (const PonderModel *self, const char *name, PonderTensorType type,
                                 gsize count);

/* Refuses, by its name, a model whose contents do not fit together. It is FALSE. */
gboolean ponder_model_fail_damaged (const PonderModel *self, GError **error);

/* Writes a new file and renames it to `path`, so whoever has the old one mapped is undisturbed. */
gboolean ponder_model_save (const PonderModel *self, const char *path, GError **error);

/* The same for a job's answer: the worker is not killed meanwhile, and the result names the file.
 */
gboolean ponder_model_deliver (const PonderModel *self, PonderResult *result, const char *path,
                               GError **error);

/* A worker that was cancelled is not killed between these two, as while it scores its model. They
 * nest. */
void ponder_model_begin_saving (void);
void ponder_model_end_saving (void);

/* Maps a file, read-only. `version` is the newest that the caller reads. A file that is damaged,
 * newer or of another kind is an input error that names it, and is left alone. */
PonderModel *ponder_model_open (const char *path, const char *kind, guint version, GError **error);

/* The same for the job's input `option`, which should be PONDER_OPTION_IN_PLACE. */
PonderModel *ponder_model_open_input (PonderJob *job, const char *option, const char *kind,
                                      guint version, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderModel, ponder_model_free)
