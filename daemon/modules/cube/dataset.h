/* Tables of cubes, each with the move that begins its solution. See docs/cube-learning.md. */
#pragma once

#include "common/base/reader.h"
#include "daemon/algorithms/samples.h"
#include "daemon/modules/cube/places.h"

#define PONDER_CUBE_DATASET_MAX_ROWS 500000

typedef struct
{
  PonderPlaces cube;
  guint turn;
} PonderLesson;

/* A header, and a row for each of an array of lessons. */
void ponder_cube_dataset_write (guint size, const GArray *lessons, GString *text);

/* Reads such a table, or the course's. It must be of cubes of `*size`, and 0 there becomes the
 * table's own size. It is TRUE too if the monitor stops, and the samples are then of no use. */
gboolean ponder_cube_dataset_read (PonderReader *reader, guint *size, PonderSamples *samples,
                                   PonderMonitor *monitor, GError **error);
