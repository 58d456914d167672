#include "daemon/modules/gridworld/endings.h"

#include "daemon/algorithms/memory.h"

typedef struct
{
  const PonderGrid *grid;
  const PonderGridRules *rules;
  guint8 *actions;
} Search;

/* The chance that an action leads to a cell that is marked. */
static double
chance_of_mark (const Search *self, PonderCell cell, PonderHeading action)
{
  double chance = 0;

  for (guint slip = 0; slip < PONDER_GRID_N_SLIPS; slip++)
    {
      PonderCell to = ponder_grid_move (self->grid, cell, ponder_grid_slip (action, slip));
      if (self->actions[ponder_grid_index (self->grid, to)] & PONDER_GRID_CAN_END)
        chance += self->rules->noise[slip];
    }
  return chance;
}

/* Marks outward from the terminals and the cells already marked, breadth first. Whenever a
 * neighbour of an open cell has been marked, `revise` gives that cell's new actions, with the mark
 * or without. */
static gboolean
spread_marks (const Search *self, guint (*revise) (const Search *self, PonderCell cell, guint set),
              PonderMonitor *monitor)
{
  const PonderGrid *grid = self->grid;
  ponder_autofree guint32 *queue = ponder_new (monitor, guint32, ponder_grid_size (grid));
  gsize length = 0;

  for (guint32 at = 0; queue != NULL && at < ponder_grid_size (grid); at++)
    {
      if (grid->kinds[at] == PONDER_GRID_TERMINAL)
        self->actions[at] = PONDER_GRID_CAN_END;
      if (self->actions[at] & PONDER_GRID_CAN_END)
        queue[length++] = at;
    }
  for (gsize next = 0; next < length && !ponder_monitor_stopped (monitor); next++)
    for (PonderHeading heading = 0; heading < PONDER_N_HEADINGS; heading++)
      {
        PonderCell cell = ponder_grid_move (grid, ponder_grid_cell (grid, queue[next]), heading);
        gsize at = ponder_grid_index (grid, cell);

        if (self->actions[at] & PONDER_GRID_CAN_END)
          continue;
        self->actions[at] = (guint8) revise (self, cell, self->actions[at]);
        if (self->actions[at] & PONDER_GRID_CAN_END)
          queue[length++] = (guint32) at;
      }
  return !ponder_monitor_stopped (monitor);
}

/* Here the mark means that every policy can end. */
static guint
drop_risky_actions (const Search *self, PonderCell cell, guint set)
{
  for (PonderHeading action = 0; action < PONDER_N_HEADINGS; action++)
    if (chance_of_mark (self, cell, action) > 0)
      set &= ~(1U << action);
  return set != 0 ? set : PONDER_GRID_CAN_END;
}

gboolean
ponder_grid_find_havens (const PonderGrid *grid, const PonderGridRules *rules, guint8 *actions,
                         PonderMonitor *monitor)
{
  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    actions[at] = grid->kinds[at] == PONDER_GRID_OPEN ? PONDER_GRID_ALL_ACTIONS : 0;
  if (!spread_marks (&(Search){ grid, rules, actions }, drop_risky_actions, monitor))
    return FALSE;
  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    actions[at] &= PONDER_GRID_ALL_ACTIONS;
  return TRUE;
}

static guint
keep_surest_action (const Search *self, PonderCell cell, guint set)
{
  guint kept = set;
  double best = 0;

  for (PonderHeading action = 0; action < PONDER_N_HEADINGS; action++)
    {
      double chance = set >> action & 1 ? chance_of_mark (self, cell, action) : 0;
      if (chance > best * (1 + PONDER_GRID_ROUNDING))
        {
          best = chance;
          kept = 1U << action | PONDER_GRID_CAN_END;
        }
    }
  return kept;
}

gboolean
ponder_grid_find_exits (const PonderGrid *grid, const PonderGridRules *rules, guint8 *actions,
                        PonderMonitor *monitor)
{
  return spread_marks (&(Search){ grid, rules, actions }, keep_surest_action, monitor);
}
