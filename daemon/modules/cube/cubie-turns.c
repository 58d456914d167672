#include "daemon/modules/cube/cubie-turns.h"

void
ponder_turn_list_add (PonderTurnList *self, guint turn)
{
  guint face = turn / 3;

  for (int at = self->length - 1; at >= 0 && self->turns[at] / 3 % 3 == face % 3; at--)
    if (self->turns[at] / 3 == face)
      {
        guint quarters = (self->turns[at] % 3 + turn % 3 + 2) % 4;

        self->turns[at] = quarters > 0 ? 3 * face + quarters - 1 : self->turns[--self->length];
        return;
      }
  self->turns[self->length++] = turn;
}

int
ponder_turn_list_cost (const PonderTurnList *self, gboolean in_quarters)
{
  int cost = self->length;

  for (int i = 0; in_quarters && i < self->length; i++)
    cost += self->turns[i] % 3 == 1;
  return cost;
}

void
ponder_turn_list_write (const PonderTurnList *self, GArray *moves)
{
  for (int i = 0; i < self->length; i++)
    {
      PonderCubeMove move = ponder_cube_face_move (3, self->turns[i] / 3, self->turns[i] % 3 + 1);
      g_array_append_val (moves, move);
    }
}

gboolean
ponder_cubie_check_size (const PonderCubeSettings *settings, const char *algorithm, GError **error)
{
  return settings->size == 3
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("--algorithm %s solves only size 3, and this cube’s size is %d. Use "
                            "auto or reduction"),
                         algorithm, settings->size);
}
