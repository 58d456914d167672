#include "daemon/modules/queens/placing.h"

#include "common/problems/queens/queens.h"

/* A queen attacks this many squares of another column. */
#define ATTACKED 3

static gboolean
are_safe (const PonderConstraint *constraint, const guint32 *rows)
{
  return !ponder_queens_attack ((PonderCell){ (int) rows[0], (int) constraint->scope[0] },
                                (PonderCell){ (int) rows[1], (int) constraint->scope[1] });
}

/* A row goes if every row left to the other column attacks it, and so if the first one does. */
static void
prune (const PonderConstraint *constraint, PonderDomains *domains, guint place)
{
  guint32 column = constraint->scope[place], other = constraint->scope[1 - place];

  if (domains->sizes[other] > ATTACKED)
    return;

  int first = (int) ponder_domains_next (domains, other, 0);
  int distance = ABS ((int) column - (int) other);
  for (int row = first - distance; row <= first + distance; row += distance)
    {
      guint32 n_attackers = 1;
      for (int its = row - distance; domains->sizes[other] > 1 && its <= row + distance;
           its += distance)
        n_attackers += its > first && ponder_domains_has (domains, other, (guint32) its);
      if (row >= 0 && n_attackers == domains->sizes[other])
        ponder_domains_remove (domains, column, (guint32) row);
    }
}

PonderCsp *
ponder_queens_csp_new (int size, PonderMonitor *monitor)
{
  static const PonderRelation safe = { 2, are_safe, prune };
  guint32 n_columns = (guint32) size;
  g_autofree guint32 *sizes = g_new (guint32, n_columns);

  for (guint32 column = 0; column < n_columns; column++)
    sizes[column] = n_columns;

  g_autoptr (PonderCsp) csp = ponder_csp_new (n_columns, sizes, monitor);
  for (guint32 column = 0; csp != NULL && column < n_columns; column++)
    for (guint32 other = column + 1; other < n_columns; other++)
      if (!ponder_csp_add (csp, (PonderConstraint){ &safe, { column, other } }))
        return NULL;
  return csp != NULL && ponder_csp_index (csp) ? g_steal_pointer (&csp) : NULL;
}
