/* Runs a search for queens within a job, which gets its trace and its views. */
#pragma once

#include "common/problems/queens/queens.h"
#include "daemon/job/job.h"

typedef struct
{
  int size;
  int *rows; /* the last board, with -1 for no queen, or NULL. Free it with ponder_memory_free() */
  guint64 steps, restarts, backtracks;
  gint64 conflicts;
} PonderQueensAnswer;

/* By the job's options. `answer` starts as zeros, but for its size. */
PonderOutcome ponder_queens_watch_repair (PonderJob *job, const PonderQueens *start,
                                          PonderQueensAnswer *answer);
PonderOutcome ponder_queens_watch_backtracking (PonderJob *job, PonderQueensAnswer *answer);

/* The members of a view. */
void ponder_queens_write_sample (PonderWriter *writer, const int *rows, int size);
