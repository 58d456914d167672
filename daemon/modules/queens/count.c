/* Rows are filled from the top, with a bit for each column.
 *
 * Symmetry saves three quarters of the work. Each edge has one queen, at some distance from either
 * end: eight distances, which the board's eight symmetries bring in turn to the top left. Only
 * solutions whose top left distance is the least are sought, and one in which `ties` of the eight
 * are that small stands for 8 / ties solutions. A queen in the corner always ties with itself, so
 * there the mirror in the diagonal is ruled out instead. */
#include "daemon/modules/queens/count.h"

#include "common/problems/queens/queens.h"
#include "daemon/algorithms/parallel.h"

#define FIXED_ROWS 3 /* a task is one placing of these */
#define BATCH 128
#define MAX_TIES 4
#define TIES_SHIFT 28

G_STATIC_ASSERT (PONDER_QUEENS_MAX_COUNTED <= TIES_SHIFT);

/* Some rows filled, and what they leave for the next. */
typedef struct
{
  guint32 columns; /* those taken; and from TIES_SHIFT up, the ties besides the top row's */
  guint32 left, right;
  guint32 untried;
} Partial;

typedef struct
{
  int size;
  PonderMonitor *monitor;
  _Atomic guint64 by_ties[MAX_TIES];
} Census;

typedef struct
{
  Census *census;
  guint32 allowed[PONDER_QUEENS_MAX_COUNTED];
  guint32 tying[PONDER_QUEENS_MAX_COUNTED];  /* where a queen is as near a corner as the top one */
  guint32 needed[PONDER_QUEENS_MAX_COUNTED]; /* columns that must be taken once a row is filled */
  guint64 by_ties[MAX_TIES];
} Task;

/* Depth-first search mispredicts a branch at nearly every node. So this takes a batch of partial
 * boards a queen further in a loop with no branch: it always writes, and moves on only past what is
 * worth keeping. `partials` have `row` still to fill, and are used up. */
static void
fill_row (Task *task, int row, Partial *partials, gsize n_partials)
{
  guint32 tying = task->tying[row];

  if (row + 1 == task->census->size)
    {
      for (gsize i = 0; i < n_partials; i++)
        task->by_ties[(partials[i].columns >> TIES_SHIFT) + ((partials[i].untried & tying) != 0)]++;
      return;
    }

  guint32 allowed = task->allowed[row + 1], needed = task->needed[row];
  Partial children[2 * BATCH], *child = children;
  while (n_partials > 0 && !ponder_monitor_stopped (task->census->monitor))
    {
      Partial *end = partials + n_partials, *kept = end - MIN (n_partials, BATCH);

      for (const Partial *next = kept; next < end; next++)
        {
          Partial parent = *next;
          guint32 queen = parent.untried & -parent.untried;
          guint32 columns =
              parent.columns + queen + ((guint32) ((queen & tying) != 0) << TIES_SHIFT);
          guint32 left = (parent.left | queen) << 1, right = (parent.right | queen) >> 1;
          guint32 untried = allowed & ~(columns | left | right);

          *child = (Partial){ columns, left, right, untried };
          child += (untried != 0) & ((columns & needed) == needed);
          parent.untried ^= queen;
          *kept = parent;
          kept += parent.untried != 0;
        }
      n_partials = (gsize) (kept - partials);
      if (child - children >= BATCH || n_partials == 0)
        {
          fill_row (task, row + 1, children, (gsize) (child - children));
          child = children;
        }
    }
}

/* No edge's queen may be nearer a corner than `distance`. */
static void
keep_from_corners (Task *task, int distance)
{
  int last = task->census->size - 1;
  guint32 sides = 1U | 1U << last;

  for (int row = 0; row < distance; row++)
    {
      task->allowed[row] &= ~sides;
      task->allowed[last - row] &= ~sides;
      task->allowed[last] &= ~(1U << row | 1U << (last - row));
    }
  task->tying[distance] = task->tying[last - distance] = task->needed[last - distance] = sides;
  task->tying[last] = 1U << distance | 1U << (last - distance);
}

static void
count_task (gsize item, guint thread, gpointer data)
{
  Task task = { .census = data };
  int size = task.census->size, fixed[FIXED_ROWS];

  for (int row = FIXED_ROWS; row-- > 0; item /= (gsize) size)
    fixed[row] = (int) (item % (gsize) size);
  for (int row = 0; row < size; row++)
    task.allowed[row] = row < FIXED_ROWS ? 1U << fixed[row] : (1U << size) - 1;

  /* With a corner queen, column 1's is to be farther from it than row 1's. */
  if (fixed[0] > 0)
    keep_from_corners (&task, fixed[0]);
  for (int row = 0; fixed[0] == 0 && row <= fixed[1]; row++)
    task.allowed[row] &= ~2U;

  fill_row (&task, 0, &(Partial){ .untried = task.allowed[0] }, 1);
  for (int ties = 0; ties < MAX_TIES; ties++)
    task.census->by_ties[ties] += task.by_ties[ties];
}

static guint64
total (const Census *census)
{
  guint64 count = 0;

  for (guint ties = 1; ties <= MAX_TIES; ties++)
    count += 8 * census->by_ties[ties - 1] / ties;
  return count;
}

static void
measure (PonderMonitor *monitor, gpointer census)
{
  ponder_monitor_metric (monitor, "count", (double) total (census));
}

gboolean
ponder_queens_count (int size, guint n_threads, PonderMonitor *monitor, guint64 *count)
{
  Census census = { size, monitor };
  PonderTasks tasks = { (gsize) (size / 2) * (gsize) size * (gsize) size, count_task, measure,
                        &census };

  /* A lone queen is on every edge at once, and two rows are fewer than a task fixes. */
  if (size < FIXED_ROWS)
    {
      *count = size == 1;
      return TRUE;
    }

  gboolean is_complete = ponder_parallel_run (&tasks, n_threads, monitor);
  *count = total (&census);
  return is_complete;
}
