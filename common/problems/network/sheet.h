/* A table of data: columns of numbers or of words, of which the last are the targets. */
#pragma once

#include "common/base/reader.h"

#define PONDER_SHEET_MAX_CELLS 100000000
#define PONDER_SHEET_MAX_COLUMNS 65535

/* A cell whose word the known columns do not have. */
#define PONDER_UNKNOWN_WORD (-1)

typedef struct
{
  char *name;       /* from the header, or NULL */
  GPtrArray *words; /* in order, or NULL for a column of numbers */
} PonderColumn;

typedef struct
{
  guint n_columns, n_targets;
  PonderColumn *columns;
  gsize n_rows;
  double *cells; /* row after row. A word is its place among its column's words */

  /*< private >*/
  GDestroyNotify release;
} PonderSheet;

/* In the order of the choices of --header. */
typedef enum
{
  PONDER_HEADER_AUTO,
  PONDER_HEADER_YES,
  PONDER_HEADER_NO,
} PonderHeader;

typedef struct
{
  PonderHeader header;
  guint n_targets;      /* 0 for those after a "|", or else 1 */
  gboolean has_classes; /* the last column is of words, even where they look like numbers */

  /* The columns that a model was trained on, or NULL. The file has those, or only the inputs. */
  const PonderSheet *known;

  /* For a job: where the cells come from, and whether to give up. All three may be NULL. */
  gpointer (*allocate) (gsize count, gsize size, gpointer data);
  GDestroyNotify release;
  gboolean (*is_stopped) (gpointer data);
  gpointer data;
} PonderSheetFormat;

/* With nameless columns of numbers, and no rows. */
PonderSheet *ponder_sheet_new (guint n_columns);
void ponder_sheet_free (PonderSheet *self);

/* NULL with no error where `allocate` failed, or it gave up. */
PonderSheet *ponder_sheet_read (PonderReader *reader, const PonderSheetFormat *format,
                                GError **error);

static inline double *
ponder_sheet_row (const PonderSheet *self, gsize row)
{
  return self->cells + row * self->n_columns;
}

static inline guint
ponder_sheet_count_inputs (const PonderSheet *self)
{
  return self->n_columns - self->n_targets;
}

/* The names of the classes, or NULL where the targets are numbers. */
static inline GPtrArray *
ponder_sheet_classes (const PonderSheet *self)
{
  return self->n_targets > 0 ? self->columns[self->n_columns - 1].words : NULL;
}

/* The inputs, if they are one or two columns of numbers and so can be plotted; otherwise 0. */
guint ponder_sheet_count_dimensions (const PonderSheet *self);

/* Appends a cell of CSV, in quotes if it needs them. */
void ponder_sheet_append_cell (GString *text, const char *cell);

/* A column's name from the header, or else such as "x2" for an input and "y1" for a target. */
char *ponder_sheet_name_column (const PonderSheet *self, guint column);

/* A name for each unit that the inputs make, or the targets: a column of numbers makes one, and a
 * column of words one for each word. */
GPtrArray *ponder_sheet_name_units (const PonderSheet *self, gboolean of_targets);

/* The least and the most in a column, each moved out by a tenth of their difference. */
void ponder_sheet_find_span (const PonderSheet *self, guint column, double span[2]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderSheet, ponder_sheet_free)
