/* The decimal marks of a table's numbers, each of which may be a point or a comma. */
#pragma once

#include "common/base/reader.h"

/* It starts as zeros. The point comes first in each pair. */
typedef struct
{
  gboolean is_decimal[2];  /* some number can only be read with it as the decimal mark */
  PonderToken doubtful[2]; /* the first number in which it might set off thousands */
} PonderMarks;

/* Reads a cell that stands between that `separator`, and notes its mark. */
gboolean ponder_marks_read (PonderMarks *self, PonderToken cell, char separator, double *value);

/* Fails if a number such as "1,000" was read, and no other tells whether it means one or a
 * thousand. */
gboolean ponder_marks_check (const PonderMarks *self, PonderReader *reader, GError **error);
