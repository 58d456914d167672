/* What the Queens page shows: the board being edited, or a run at one of its steps. */
#pragma once

#include "common/problems/queens/queens.h"
#include "gui/shell/run.h"

typedef struct
{
  int size;
  int stride;     /* above 1 where only a sample of a huge board is known */
  GArray *rows;   /* an int for every `stride`-th column, with -1 for no queen */
  PonderRun *run; /* or NULL */

  int chosen;       /* the column whose attacks are numbered, or -1 */
  PonderCell moved; /* a queen that has just moved, and from where */
  PonderCell partner;
  int moved_from, partner_from;

  gboolean shades_attacked; /* while backtracking */
  PonderCell withdrawn;     /* a square just rejected or given up */
  int emptied;              /* a column with no row left, or -1 */

  /*< private >*/
  const PonderTrace *trace;
  guint *bases;
} PonderQueensScene;

/* `run` may be NULL, and must outlive the scene. */
PonderQueensScene *ponder_queens_scene_new (const PonderQueens *board, PonderRun *run);
void ponder_queens_scene_free (PonderQueensScene *self);

void ponder_queens_scene_show_view (PonderQueensScene *self, JsonObject *view);
void ponder_queens_scene_show_step (PonderQueensScene *self, PonderStep step);

/* -1 where the column has no queen, or is not in the sample. */
static inline int
ponder_queens_scene_row (const PonderQueensScene *self, int column)
{
  return column % self->stride == 0 && (guint) (column / self->stride) < self->rows->len
             ? g_array_index (self->rows, int, column / self->stride)
             : -1;
}

/* The queens of other columns that attack a square. */
int ponder_queens_scene_attacks (const PonderQueensScene *self, PonderCell square);
