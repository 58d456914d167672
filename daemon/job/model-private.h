/* What model.c, which keeps a model in memory, shares with model-file.c, which stores it. */
#pragma once

#include "daemon/job/model.h"

typedef struct
{
  char *name;
  PonderTensor tensor;
  gsize count;
  GDestroyNotify release;
} PonderModelEntry;

struct _PonderModel
{
  JsonObject *settings;
  GArray *entries;
  char *path; /* these two are NULL unless it was opened */
  GMappedFile *file;
};
