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
add_differences (PonderCsp *csp, const PonderSudoku *puzzle)
{
  guint32 n_parts = ponder_sudoku_n_parts (puzzle);
  int peers[PONDER_SUDOKU_MAX_PEERS];

  for (int cell = 0; cell < puzzle->size * puzzle->size; cell++)
    for (int i = 0, count = ponder_sudoku_later_peers (puzzle, cell, peers); i < count; i++)
      if (!ponder_csp_add (csp, (PonderConstraint){
                                    &ponder_relation_different,
                                    { n_parts * (guint32) cell, n_parts * (guint32) peers[i] } }))
        return FALSE;
  return TRUE;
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
  guint32 size = (guint32) puzzle->size, n_parts = ponder_sudoku_n_parts (puzzle);
  guint32 n_variables = n_parts * size * size;
  g_autofree guint32 *sizes = g_new (guint32, n_variables);

  for (guint32 variable = 0; variable < n_variables; variable++)
    sizes[variable] = variable % n_parts == 0 ? size : (guint32) ponder_sudoku_n_colours (puzzle);

  /* Lines come first, so that forward checking has their pruning when it compares neighbours. */
  g_autoptr (PonderCsp) csp = ponder_csp_new (n_variables, sizes, monitor);
  if (csp == NULL || !add_differences (csp, puzzle) || (n_parts > 1 && !add_neighbours (csp, size))
      || !ponder_csp_index (csp))
    return NULL;

  for (guint32 variable = 0; variable < n_variables; variable++)
    {
      PonderSudokuEntry entry = puzzle->entries[variable / n_parts];
      guint32 clue = variable % n_parts == 0 ? entry.number : entry.colour;
      if (clue > 0)
        ponder_csp_assign (csp, variable, clue - 1);
    }
  return g_steal_pointer (&csp);
}
