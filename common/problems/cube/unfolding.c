#include "common/problems/cube/unfolding.h"

#include "common/base/words.h"

PonderCell
ponder_cube_net_place (int face)
{
  static const PonderCell places[] = { { 0, 1 }, { 1, 2 }, { 1, 1 }, { 2, 1 }, { 1, 0 }, { 1, 3 } };

  return places[face];
}

static void
append_row (const PonderCube *self, int face, int row, GString *text)
{
  static const int backgrounds[] = { 231, 203, 41, 226, 214, 75 };

  for (int column = 0; column < self->size; column++)
    {
      int colour = self->facelets[ponder_cube_facelet (self->size, face, row, column)];

      g_string_append_printf (text, "\033[38;5;16;48;5;%dm %c", backgrounds[colour],
                              self->letters[colour]);
    }
  g_string_append (text, "\033[0m");
}

void
ponder_cube_append_net (const PonderCube *self, GString *text)
{
  static const char *const bands[] = { " U", "LFRB", " D" };

  for (guint band = 0; band < G_N_ELEMENTS (bands); band++)
    for (int row = 0; row < self->size; row++)
      for (const char *face = bands[band]; *face != '\0'; face++)
        {
          if (*face == ' ')
            ponder_append_padded (text, "", 2 * self->size);
          else
            append_row (self, (int) strcspn (PONDER_CUBE_FACE_LETTERS, (char[]){ *face, '\0' }),
                        row, text);
          g_string_append_c (text, face[1] == '\0' ? '\n' : ' ');
        }
}
