/* What the Sudoku page shows: the grid being edited, or a run at one of its steps. */
#pragma once

#include "common/problems/sudoku/sudoku.h"
#include "gui/shell/run.h"

typedef enum
{
  PONDER_CANDIDATE_OPEN,
  PONDER_CANDIDATE_GONE,
  PONDER_CANDIDATE_JUST_PRUNED,
} PonderCandidateMark;

typedef struct
{
  PonderSudoku *clues;
  PonderSudoku *grid; /* with what the run has filled in */
  GArray *clashes;    /* within the grid */
  GArray *culprits;   /* cells that a run has blamed */

  /* While stepping: see ponder_sudoku_scene_marks(). Otherwise NULL. */
  guint8 *marks;
  PonderCell current, emptied, clash;
  PonderSudokuEntry withdrawn; /* from the current cell: rejected, or taken back */

  /*< private >*/
  const PonderTrace *trace;
  guint *bases;
} PonderSudokuScene;

/* `run` may be NULL, and must outlive the scene. */
PonderSudokuScene *ponder_sudoku_scene_new (const PonderSudoku *puzzle, PonderRun *run);
void ponder_sudoku_scene_free (PonderSudokuScene *self);

void ponder_sudoku_scene_show_view (PonderSudokuScene *self, JsonObject *view);
void ponder_sudoku_scene_show_step (PonderSudokuScene *self, PonderStep step);

/* A cell's PonderCandidateMark for each number from 1, and then for each colour from the lowest. */
static inline guint8 *
ponder_sudoku_scene_marks (const PonderSudokuScene *self, PonderCell cell)
{
  int size = self->grid->size;

  return self->marks
         + (gsize) (cell.row * size + cell.column)
               * (gsize) (size + ponder_sudoku_n_colours (self->grid));
}

/* The first rule that the grid breaks, or that it is solved, in words. NULL for neither. */
char *ponder_sudoku_scene_judge (const PonderSudokuScene *self);

/* A cell's contents, its candidates and the rules that it breaks, in words. */
char *ponder_sudoku_scene_describe (const PonderSudokuScene *self, PonderCell cell);
