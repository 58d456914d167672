/* A ledger's means of one column, for each value of a second and of a third. */
#pragma once

#include "common/problems/lab/ledger.h"
#include "common/problems/lab/spread.h"

/* Values past these are left out. */
#define PONDER_PIVOT_MAX_PLACES 1000
#define PONDER_PIVOT_MAX_SERIES 60

typedef struct
{
  const char *name;  /* the ledger's; NULL for no column */
  GPtrArray *labels; /* likewise: in rising order if they are numbers, and else as they come */
  double *numbers;   /* NULL unless they are */
} PonderPivotAxis;

typedef struct
{
  PonderPivotAxis x, series;
  const char *y_name;
  PonderSpread *spreads; /* series by series */
  gboolean is_cut;       /* some values were left out */
  guint n_unfinished;    /* runs that were left out, since they failed or met a limit */
  char *conditions;      /* such as "size = 8", for the rows that count; or "" */
} PonderPivot;

typedef struct
{
  guint x, y;
  int series; /* or -1, for one series */

  guint n_varied;          /* the first columns */
  const char *const *only; /* for each of them the one value that counts, or NULL; may be NULL */
} PonderPivotChoice;

/* Of a sweep's table, only the rows that are done count. The ledger must outlive the pivot. */
PonderPivot *ponder_pivot_new (const PonderLedger *ledger, const PonderPivotChoice *choice);
void ponder_pivot_free (PonderPivot *self);

static inline const PonderSpread *
ponder_pivot_at (const PonderPivot *self, guint series, guint place)
{
  return &self->spreads[series * self->x.labels->len + place];
}

/* A line for each point, with its mean, interval and count. */
char *ponder_pivot_to_csv (const PonderPivot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderPivot, ponder_pivot_free)
