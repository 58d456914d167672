#include "daemon/modules/sudoku/model.h"

static gboolean
are_in_order (const PonderConstraint *constraint, const guint32 *values)
{
  return (values[0] < values[2] && values[1] < values[3])
         || (values[0] > values[2] && values[1] > values[3]);
}

/* A value is supported if it can be above its counterpart while the cell's other part is too, or
 * can be below while that is. So what goes is a range in the middle, or at an end. */
static void
prune (const PonderConstraint *constraint, PonderDomains *domains, guint place)
{
  guint32 counterpart = constraint->scope[place ^ 2];
  guint32 own = constraint->scope[place ^ 1], its = constraint->scope[place ^ 3];
  gboolean can_be_above =
      ponder_domains_last (domains, own) > ponder_domains_next (domains, its, 0);
  gboolean can_be_below =
      ponder_domains_next (domains, own, 0) < ponder_domains_last (domains, its);

  ponder_domains_remove_range (domains, constraint->scope[place],
                               can_be_below ? ponder_domains_last (domains, counterpart) : 0,
                               can_be_above ? ponder_domains_next (domains, counterpart, 0) + 1
                                            : PONDER_NO_VALUE);
}

const PonderRelation ponder_relation_neighbours = { 4, are_in_order, prune };

static gboolean
add_lines (PonderCsp *csp, guint32 size)
{
  gboolean has_room = TRUE;

  for (guint32 cell = 0; has_room && cell < size * size; cell++)
    {
      for (guint32 other = cell + 1; other % size > 0; other++)
        has_room &= ponder_csp_add (
            csp, (PonderConstraint){ &ponder_relation_different, { 2 * cell, 2 * other } });
      for (guint32 other = cell + size; other < size * size; other += size)
        has_room &= ponder_csp_add (
            csp, (PonderConstraint){ &ponder_relation_different, { 2 * cell, 2 * other } });
    }
  return has_room;
}

static gboolean
add_pair (PonderCsp *csp, guint32 cell, guint32 other)
{
  return ponder_csp_add (
      csp, (PonderConstraint){ &ponder_relation_neighbours,
                               { 2 * cell, 2 * cell + 1, 2 * other, 2 * other + 1 } });
}

static gboolean
add_neighbours (PonderCsp *csp, guint32 size)
{
  for (guint32 row = 0, cell = 0; row < size; row++)
    for (guint32 column = 0; column < size; column++, cell++)
      if ((column + 1 < size && !add_pair (csp, cell, cell + 1))
          || (row + 1 < size && !add_pair (csp, cell, cell + size)))
        return FALSE;
  return TRUE;
}

PonderCsp *
ponder_sudoku_csp_new (const PonderSudoku *puzzle, PonderMonitor *monitor)
{
  guint32 size = (guint32) puzzle->size, n_variables = 2 * size * size;
  g_autofree guint32 *sizes = g_new (guint32, n_variables);

  for (guint32 variable = 0; variable < n_variables; variable++)
    sizes[variable] = variable % 2 == 0 ? size : (guint32) ponder_sudoku_n_colours (puzzle);

  /* Lines come first, so that forward checking has their pruning when it compares neighbours. */
  g_autoptr (PonderCsp) csp = ponder_csp_new (n_variables, sizes, monitor);
  if (csp == NULL || !add_lines (csp, size) || !add_neighbours (csp, size)
      || !ponder_csp_index (csp))
    return NULL;

  for (guint32 variable = 0; variable < n_variables; variable++)
    {
      PonderSudokuEntry entry = puzzle->entries[variable / 2];
      guint32 clue = variable % 2 == 0 ? entry.number : entry.colour;
      if (clue > 0)
        ponder_csp_assign (csp, variable, clue - 1);
    }
  return g_steal_pointer (&csp);
}
