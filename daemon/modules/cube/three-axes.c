#include "daemon/modules/cube/three-axes.h"

typedef struct
{
  PonderPhaseState axes[3];
  guint16 corners;
} Node;

typedef struct
{
  const PonderPhaseTables *tables;
  const PonderCubie *cube;
  const guint8 *images[3]; /* of the turns, for each axis */
  gboolean in_quarters;
  PonderMonitor *monitor;
  PonderTurnList path;
  guint64 expanded;
} Search;

static gboolean
is_solution (const Search *self)
{
  PonderCubie cube = *self->cube;

  for (int i = 0; i < self->path.length; i++)
    ponder_cubie_turn (&cube, self->path.turns[i]);
  return ponder_cubie_is_solved (&cube);
}

static gboolean
descend (Search *self, const Node *node, guint32 turns, int left)
{
  const PonderPhaseTables *tables = self->tables;

  if (tables->corner_distances[node->corners] > left || ponder_monitor_stopped (self->monitor))
    return FALSE;
  if (left == 0)
    return is_solution (self);

  for (guint axis = 0; axis < 3; axis++)
    {
      PonderGuidePlaces places = ponder_phase_locate (PONDER_PHASE_1, tables, node->axes[axis]);

      turns &= ponder_guide_restore (tables, ponder_cubie_stand_on (axis),
                                     ponder_phase_advise (PONDER_PHASE_1, tables, &places, left));
    }
  self->expanded += turns != 0;
  while (turns != 0)
    {
      guint turn = ponder_turns_take (&turns);
      Node child = { .corners = tables->corner_turns[node->corners][turn] };

      for (guint axis = 0; axis < 3; axis++)
        child.axes[axis] =
            ponder_phase_turn (PONDER_PHASE_1, tables, node->axes[axis], self->images[axis][turn]);
      self->path.turns[self->path.length++] = turn;
      if (descend (self, &child, ponder_turns_after (turn),
                   left - 1 - (self->in_quarters && turn % 3 == 1)))
        return TRUE;
      self->path.length--;
    }
  return FALSE;
}

PonderOutcome
ponder_three_axes_solve (const PonderPhaseTables *tables, const PonderCubie *cube, int reach,
                         gboolean in_quarters, PonderMonitor *monitor, PonderTurnList *solution,
                         guint64 *expanded)
{
  Search search = { tables, cube, .in_quarters = in_quarters, .monitor = monitor };
  Node root = { .corners = ponder_coordinate_corners.read (cube) };
  gboolean is_found = FALSE;

  for (guint axis = 0; axis < 3; axis++)
    {
      PonderCubie image = ponder_cubie_image (cube, ponder_cubie_stand_on (axis));

      root.axes[axis] = ponder_phase_read (PONDER_PHASE_1, &image);
      search.images[axis] = ponder_cubie_symmetry (ponder_cubie_stand_on (axis))->images;
    }

  /* Every quarter turn changes the corners' parity. */
  int bound = in_quarters ? (int) ponder_cubie_parity (cube->corners, PONDER_CUBIE_CORNERS) : 0;
  for (; bound <= reach && !is_found; bound += in_quarters ? 2 : 1)
    is_found = descend (&search, &root, PONDER_TURNS_ALL, bound);

  *expanded += search.expanded;
  *solution = search.path;
  if (is_found)
    return PONDER_SOLVED;
  return ponder_monitor_stopped (monitor) ? PONDER_STOPPED : PONDER_IMPOSSIBLE;
}
