/* A position as the prover sees it: the runs with which each side could still win, as sets of the
 * empty cells that matter. Side 0 is the one to move. */
#pragma once

#include "common/problems/tictactoe/board.h"

#define PROVER_MAX_CELLS 64
#define PROVER_MAX_SYMMETRIES 8

/* A hash of something, as each symmetry of the board shows it. */
typedef struct
{
  guint64 views[PROVER_MAX_SYMMETRIES];
} ProverKey;

typedef struct
{
  guint64 cells;    /* that it lacks */
  guint64 spoilers; /* under the exact rule, the cells at its ends, which its owner must leave */
  ProverKey key;
} ProverRun;

typedef struct
{
  GArray *runs[2];
  int n_cells; /* past PROVER_MAX_CELLS, the runs mean nothing */
  int n_idle;  /* the other empty cells */
  PonderCell cells[PROVER_MAX_CELLS], idle_cell;
  ProverKey keys[PROVER_MAX_CELLS];
  gboolean has_spoilers;

  /* Each side's sum of 2 to the minus number of marks that a run lacks, and the cell that has the
   * greatest part in side 1's. These hold for any number of cells. */
  double potential[2];
  PonderCell heaviest;
} ProverRuns;

void prover_runs_init (ProverRuns *self, const PonderTictactoe *board);
void prover_runs_clear (ProverRuns *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ProverRuns, prover_runs_clear)
