/* Local search for queens: min-conflicts, and Sosič and Gu's swaps. */
#pragma once

#include "common/problems/queens/description.h"
#include "daemon/modules/queens/board.h"

typedef enum
{
  PONDER_REPAIR_LAID,     /* a fresh board */
  PONDER_REPAIR_WEIGHING, /* the queen of `column` is off the board, and about to move */
  PONDER_REPAIR_MOVED,
  PONDER_REPAIR_SWAPPED,
} PonderRepairEvent;

typedef struct
{
  PonderRepairEvent event;
  int column, from, to;
  int before, after; /* the attackers of a queen that moved */
  int partner;       /* the other column of a swap */
} PonderRepairStep;

typedef struct _PonderRepair PonderRepair;

/* Set the first group of members, and leave the rest zeros. */
struct _PonderRepair
{
  PonderQueensAlgorithm algorithm;
  PonderQueensStart start;
  const int *given; /* the first board, or NULL */
  PonderRandom random;
  void (*observe) (const PonderRepair *self, const PonderRepairStep *step); /* may be NULL */
  gpointer data;

  PonderQueensBoard board;
  gboolean has_board; /* FALSE while one is being laid out */
  guint64 steps, restarts;
};

/* The size must have a solution. Streams `steps` and `conflicts`. Clear the board afterwards. */
PonderOutcome ponder_queens_repair (PonderRepair *self, int size, PonderMonitor *monitor);
