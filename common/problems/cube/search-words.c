#include "common/problems/cube/search-words.h"

#include "common/base/error.h"

static void
word_expansion (PonderStep step, gboolean is_informed, GString *words)
{
  const char *path = ponder_step_string (step, "path");
  int g = (int) ponder_step_integer (step, "g"), h = (int) ponder_step_integer (step, "h");
  guint n_children = (guint) ponder_step_integer (step, "children");

  if (g == 0 && is_informed)
    g_string_append_printf (words, _ ("Expand the scrambled cube: g 0, h %d, f %d."), h, h);
  else if (g == 0)
    g_string_append (words, _ ("Expand the scrambled cube."));
  else if (is_informed)
    g_string_append_printf (words,
                            _ ("Expand the cube after %s, with the lowest f: g %d, h %d, f %d."),
                            path, g, h, g + h);
  else
    g_string_append_printf (
        words, _ ("Expand the cube after %s, the first in the queue, at depth %d."), path, g);
  g_string_append_printf (
      g_string_append_c (words, ' '),
      ngettext ("%u move leads on from it.", "%u moves lead on from it.", n_children), n_children);
  if (ponder_step_integer (step, "last") != 0)
    g_string_append (g_string_append_c (words, ' '), _ ("Later expansions are not recorded."));
}

static void
word_goal (PonderStep step, gboolean is_informed, GString *words)
{
  const char *path = ponder_step_string (step, "path");

  if (*path == '\0')
    g_string_append (words, _ ("The cube is solved already."));
  else if (is_informed)
    g_string_append_printf (words, _ ("The cube after %s has the lowest f, %d, and is solved."),
                            path, (int) ponder_step_integer (step, "g"));
  else
    g_string_append_printf (words, _ ("One of the new cubes, that after %s, is solved."), path);
}

gboolean
ponder_cube_word_search_step (PonderStep step, GString *words)
{
  gboolean is_informed = g_str_equal (ponder_step_string (step, "algorithm"), "astar");

  if (ponder_step_is (step, "expand"))
    word_expansion (step, is_informed, words);
  else if (ponder_step_is (step, "goal"))
    word_goal (step, is_informed, words);
  else
    return FALSE;
  return TRUE;
}
