#include "gui/pages/lab/guess.h"

#include <math.h>

/* Values that span this factor start on a logarithmic axis. */
#define WIDE_X 30
#define WIDE_Y 300

guint
ponder_lab_count_varied (const PonderLedger *ledger)
{
  int seed = ponder_ledger_find (ledger, "seed");

  return seed >= 0 && ponder_ledger_find (ledger, "state") == seed + 1 ? (guint) seed : 0;
}

/* Effort is what most experiments are about, and otherwise the action's first headline. */
const char *
ponder_lab_guess_measure (const PonderAction *action)
{
  const char *chosen = NULL;

  for (guint i = 0; i < ponder_figures_count (action->scalars); i++)
    if (g_str_equal (action->scalars[i].name, "expanded")
        || g_str_equal (action->scalars[i].name, "nodes")
        || (chosen == NULL && (action->scalars[i].flags & PONDER_FIGURE_COMPARED)))
      chosen = action->scalars[i].name;
  return chosen;
}

/* The first from `first` on, or -1. One that is all the same is taken only for want of another. */
static int
find_numbers (const PonderLedger *ledger, guint first)
{
  int found = -1;

  for (guint column = first; column < ledger->n_columns; column++)
    {
      if (!ponder_ledger_is_numeric (ledger, column))
        continue;
      for (guint row = 1; row < ledger->n_rows; row++)
        if (!g_str_equal (ponder_ledger_text (ledger, row, column),
                          ponder_ledger_text (ledger, 0, column)))
          return (int) column;
      found = found < 0 ? (int) column : found;
    }
  return found;
}

/* Of what was varied, the last that is numbers goes along the axis. In a table from elsewhere,
 * words followed by two columns of numbers are taken for a series, an x and a y. */
PonderPivotChoice
ponder_lab_guess_columns (const PonderLedger *ledger, const char *y_name)
{
  guint n_varied = ponder_lab_count_varied (ledger), after = n_varied + 1;
  int y = ponder_ledger_find (ledger, y_name);

  if (n_varied == 0)
    after = n_varied = !ponder_ledger_is_numeric (ledger, 0) && find_numbers (ledger, 1) == 1
                               && find_numbers (ledger, 2) > 0
                           ? 2
                           : 1;

  guint x = n_varied - 1;
  for (guint i = 0; i < n_varied; i++)
    x = ponder_ledger_is_numeric (ledger, i) ? i : x;
  if (y < 0 || !ponder_ledger_is_numeric (ledger, (guint) y))
    y = find_numbers (ledger, after);
  return (PonderPivotChoice){ x, (guint) MAX (y, 0),
                              n_varied < 2 ? -1
                              : x > 0      ? (int) x - 1
                                           : 1,
                              ponder_lab_count_varied (ledger) };
}

/* Steps that grow, as in 1, 3, 10, 30; and not an even range, however long. */
static gboolean
is_geometric (const PonderPivotAxis *axis)
{
  const double *x = axis->numbers;
  guint last = axis->labels->len - 1;

  return x != NULL && axis->labels->len > 2 && x[0] > 0 && x[last] >= WIDE_X * x[0]
         && x[last] - x[last - 1] > 2 * (x[1] - x[0]);
}

PonderLabPicture
ponder_lab_guess_picture (const PonderPivot *pivot)
{
  double least = INFINITY, greatest = 0;

  for (guint i = 0; i < pivot->x.labels->len * pivot->series.labels->len; i++)
    if (pivot->spreads[i].count > 0)
      {
        least = fmin (least, pivot->spreads[i].mean);
        greatest = fmax (greatest, pivot->spreads[i].mean);
      }
  return (PonderLabPicture){ pivot,
                             pivot->x.numbers != NULL ? PONDER_CHART_LINES : PONDER_CHART_BARS,
                             is_geometric (&pivot->x), least > 0 && greatest > WIDE_Y * least };
}
