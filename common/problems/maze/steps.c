#include "common/problems/maze/steps.h"

#include <math.h>

static char *
list_cells (PonderStep step, const char *key)
{
  GString *list = g_string_new (NULL);
  guint count;
  const double *numbers = ponder_step_numbers (step, key, &count);

  for (guint i = 0; i + 1 < count; i += 2)
    g_string_append_printf (
        list, "%s%s", i > 0 ? ", " : "",
        ponder_cell_name ((PonderCell){ (int) numbers[i], (int) numbers[i + 1] }).text);
  return g_string_free (list, FALSE);
}

char *
ponder_maze_word_costs (PonderMazeAlgorithm algorithm, double weight, double g, double h)
{
  GString *words = g_string_new (NULL);

  g_string_printf (words, "g %s", ponder_number_brief (g).text);
  if (ponder_maze_is_informed (algorithm))
    g_string_append_printf (words, ", h %s", ponder_number_brief (h).text);
  if (algorithm == PONDER_MAZE_ASTAR || algorithm == PONDER_MAZE_JPS)
    g_string_append_printf (
        words, ", f %s", ponder_number_brief (ponder_maze_priority (algorithm, weight, g, h)).text);
  if (weight != 1)
    g_string_append_printf (words, " = g + %s × h", ponder_number (weight).text);
  return g_string_free (words, FALSE);
}

static char *
word_choice (PonderStep step, PonderMazeAlgorithm algorithm)
{
  static const char *const reasons[] = {
    [PONDER_MAZE_DFS] = N_ ("the last one pushed"),
    [PONDER_MAZE_BFS] = N_ ("the first in the queue"),
    [PONDER_MAZE_ASTAR] = N_ ("the lowest f"),
    [PONDER_MAZE_DIJKSTRA] = N_ ("the lowest g"),
    [PONDER_MAZE_GREEDY] = N_ ("the lowest h"),
    [PONDER_MAZE_JPS] = N_ ("the lowest f"),
    [PONDER_MAZE_IDS] = N_ ("the last one pushed"),
  };
  g_autofree char *costs =
      ponder_maze_word_costs (algorithm, fmax (1, ponder_step_number (step, "weight")),
                              ponder_step_number (step, "g"), ponder_step_number (step, "h"));

  return g_strconcat (costs, ", ", _ (reasons[algorithm]), NULL);
}

void
ponder_maze_word_step (PonderStep step, GString *words)
{
  PonderMazeAlgorithm algorithm =
      ponder_maze_algorithm_from_name (ponder_step_string (step, "algorithm"));
  g_autofree char *dropped = list_cells (step, "dropped");
  g_autofree char *pushed = list_cells (step, "pushed");
  g_autofree char *choice = word_choice (step, algorithm);
  PonderDigits cell = ponder_cell_name (ponder_step_cell (step, "cell"));
  gboolean jumps = algorithm == PONDER_MAZE_JPS;

  if (*dropped != '\0')
    g_string_append_printf (words, _ ("Drop %s, already expanded. "), dropped);
  if (ponder_step_is (step, "round"))
    g_string_append_printf (words, _ ("Start afresh from %s, with a depth limit of %s."), cell.text,
                            ponder_number_grouped (ponder_step_integer (step, "limit")).text);
  else if (ponder_step_is (step, "cut_off"))
    g_string_append_printf (words, _ ("Take %s: %s. It is at the limit, and is not expanded."),
                            cell.text, choice);
  else if (ponder_step_is (step, "exhausted") && algorithm == PONDER_MAZE_IDS)
    g_string_append (words, _ ("This round reached no new cell, so there is no path."));
  else if (ponder_step_is (step, "exhausted"))
    g_string_append (words, _ ("The frontier is empty, so there is no path."));
  else if (ponder_step_is (step, "goal"))
    g_string_append_printf (words, _ ("Take %s: %s. It is the goal."), cell.text, choice);
  else if (*pushed == '\0')
    g_string_append_printf (words,
                            jumps ? _ ("Expand %s: %s. No line from it meets a jump point.")
                                  : _ ("Expand %s: %s. It has no neighbour to push."),
                            cell.text, choice);
  else
    g_string_append_printf (
        words, jumps ? _ ("Expand %s: %s. Jump, and push %s.") : _ ("Expand %s: %s. Push %s."),
        cell.text, choice, pushed);
}
