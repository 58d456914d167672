/* `ponder-workbench --job ID --export FILE`, which opens no display. */
#pragma once

#include "common/base/error.h"

typedef struct
{
  gint64 id;
  const char *path;
  const char *chart; /* in place of the picture, or NULL */
  gint64 step;       /* from 1, or 0 for the end */
} PonderExportWish;

/* Starts a daemon where none answers. A live job is exported as it stands. */
gboolean ponder_export_job (const PonderExportWish *wish, GError **error);
