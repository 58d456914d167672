/* What each cell may still be, narrowed by the rules, with undo. This is the tuned twin of the
 * generic engine's domains: it also sees a number that has one place left in a house: a row, a
 * column, or where there are no colours a box. */
#pragma once

#include "common/problems/sudoku/sudoku.h"
#include "daemon/algorithms/monitor.h"

/* Bounds are enough for colours: the rules only ever ask that one be above another. So once the
 * numbers are fixed, giving every cell its `low` is a solution. */
typedef struct
{
  guint64 numbers; /* bit 0 is the number 1 */
  guint16 low, high;
} PonderCandidate;

typedef struct _PonderCandidateChange PonderCandidateChange;

typedef struct
{
  int size, n_colours, n_houses;
  PonderCandidate *cells;
  gsize trail_length; /* names a state to return to */

  /*< private >*/
  int *houses;
  PonderCandidateChange *trail;
  int *waiting, n_waiting; /* cells whose change has not been followed up */
  guint8 *is_waiting;
  guint64 changed_rows, changed_columns, changed_boxes;
} PonderCandidates;

/* NULL where memory has run out. */
PonderCandidates *ponder_candidates_new (int size, int n_colours, PonderMonitor *monitor);
void ponder_candidates_free (PonderCandidates *self);

/* Starts afresh from some clues. Like the next, it draws all the consequences, and is FALSE where
 * it meets a contradiction. */
gboolean ponder_candidates_start (PonderCandidates *self, const PonderSudokuEntry *clues);

/* Keeps of a cell only what is also in `allowed`. */
gboolean ponder_candidates_restrict (PonderCandidates *self, int cell, PonderCandidate allowed);

void ponder_candidates_restore (PonderCandidates *self, gsize trail_length);

/* The `size` cells of a house. Rows come first, then columns, and then any boxes. */
static inline const int *
ponder_candidates_house (const PonderCandidates *self, int house)
{
  return self->houses + (gsize) house * (gsize) self->size;
}

static inline PonderCandidate
ponder_candidate_numbers (guint64 numbers)
{
  return (PonderCandidate){ numbers, 0, G_MAXUINT16 };
}

static inline PonderCandidate
ponder_candidate_colours (int low, int high)
{
  return (PonderCandidate){ G_MAXUINT64, (guint16) low, (guint16) high };
}

static inline guint64
ponder_number_bit (int number)
{
  return (guint64) 1 << (number - 1);
}

/* Of a set that is not empty. */
static inline int
ponder_least_number (guint64 numbers)
{
  return __builtin_ctzll (numbers) + 1;
}

static inline gboolean
ponder_is_one_number (guint64 numbers)
{
  return (numbers & (numbers - 1)) == 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderCandidates, ponder_candidates_free)
