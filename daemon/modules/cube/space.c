#include "daemon/modules/cube/space.h"

PonderCubeSpace *
ponder_cube_space_new (int size, PonderCubeMetric metric, PonderCubeHeuristic heuristic,
                       PonderMonitor *monitor)
{
  return (size <= 3 ? ponder_piece_space_new : ponder_sticker_space_new) (
      size, ponder_twists_list (size, metric), metric, heuristic, monitor);
}

void
ponder_cube_space_free (PonderCubeSpace *self)
{
  self->finalize (self);
  g_array_unref (self->twists);
  g_free (self);
}

void
ponder_cube_space_read_path (const PonderCubeSpace *self, const guint64 *path, guint depth,
                             GArray *moves)
{
  guint n_words = self->states.n_words;
  g_autofree guint64 *children = g_new (guint64, (gsize) self->states.max_children * n_words);
  g_autofree PonderTwist *twists = g_new (PonderTwist, depth);

  for (guint step = 0; step < depth; step++, path += n_words)
    {
      gsize child = 0;
      self->states.successors (path, children, self->states.data);
      while (!ponder_state_equal (children + child * n_words, path + n_words, n_words))
        child++;
      twists[step] = g_array_index (self->twists, PonderTwist, child);
    }
  ponder_twists_to_moves (self->size, twists, depth, moves);
}
