#include "daemon/modules/gridworld/generator.h"

#include "daemon/algorithms/memory.h"
#include "daemon/modules/gridworld/endings.h"

#define LARGEST_REWARD 10

/* Knuth's selection sampling: each cell draws from what is left, so the numbers are exact. */
static void
scatter (PonderGrid *grid, PonderGridRecipe recipe, PonderRandom *random)
{
  guint32 n_cells = (guint32) ponder_grid_size (grid);
  guint32 goals = MAX (1, (guint32) lround (recipe.goals * n_cells));
  guint32 pits = MIN (n_cells - goals, (guint32) lround (recipe.pits * n_cells));
  guint32 walls = MIN (n_cells - goals - pits, (guint32) lround (recipe.walls * n_cells));

  for (guint32 at = 0; at < n_cells; at++)
    {
      guint32 drawn = ponder_random_below (random, n_cells - at);

      if (drawn < goals + pits)
        {
          gboolean is_goal = drawn < goals;
          double size = 1 + ponder_random_below (random, LARGEST_REWARD);
          grid->kinds[at] = PONDER_GRID_TERMINAL;
          grid->rewards[at] = is_goal ? size : -size;
          --*(is_goal ? &goals : &pits);
        }
      else if (drawn < goals + pits + walls)
        {
          grid->kinds[at] = PONDER_GRID_WALL;
          walls--;
        }
    }
}

gboolean
ponder_grid_generate (PonderGrid *grid, PonderGridRecipe recipe, guint64 seed,
                      PonderMonitor *monitor)
{
  PonderRandom random = ponder_random_new (seed, 0);
  ponder_autofree guint8 *exits = ponder_new (monitor, guint8, ponder_grid_size (grid));

  if (exits == NULL)
    return FALSE;
  scatter (grid, recipe, &random);
  memset (exits, PONDER_GRID_ALL_ACTIONS, ponder_grid_size (grid));
  if (!ponder_grid_find_exits (grid, &(PonderGridRules){ .noise = { 1 } }, exits, monitor))
    return FALSE;
  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    if (!(exits[at] & PONDER_GRID_CAN_END))
      grid->kinds[at] = PONDER_GRID_WALL;
  return TRUE;
}
