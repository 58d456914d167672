#include "common/problems/graph/steps.h"

#include "common/base/numbers.h"
#include "common/base/words.h"
#include "common/problems/graph/description.h"

#define MOST_NAMED 12

PonderGraphWaiting
ponder_graph_step_frontier (PonderStep step)
{
  PonderGraphWaiting waiting = { .n_waiting = ponder_step_integer (step, "waiting") };
  guint n_nodes, n_parents, n_costs;

  waiting.nodes = ponder_step_strings (step, "frontier", &n_nodes);
  waiting.parents = ponder_step_strings (step, "parents", &n_parents);
  waiting.costs = ponder_step_numbers (step, "costs", &n_costs);
  waiting.n_listed = MIN (MIN (n_nodes, n_parents), n_costs / 3);
  return waiting;
}

static const char *
word_reason (const char *algorithm)
{
  static const char *const reasons[] = {
    [PONDER_GRAPH_DFS] = N_ ("the last one pushed"),
    [PONDER_GRAPH_BFS] = N_ ("the first in the queue"),
    [PONDER_GRAPH_UCS] = N_ ("the lowest g"),
    [PONDER_GRAPH_GREEDY] = N_ ("the lowest h"),
    [PONDER_GRAPH_ASTAR] = N_ ("the lowest f"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (g_str_equal (algorithm, ponder_graph_algorithms[i].name))
      return _ (reasons[i]);
  return _ (reasons[PONDER_GRAPH_DFS]);
}

static char *
word_choice (PonderStep step)
{
  return g_strdup_printf ("g %s, h %s, f %s, %s",
                          ponder_number_brief (ponder_step_number (step, "g")).text,
                          ponder_number_brief (ponder_step_number (step, "h")).text,
                          ponder_number_brief (ponder_step_number (step, "f")).text,
                          word_reason (ponder_step_string (step, "algorithm")));
}

static void
word_expansion (PonderStep step, const char *choice, GString *words)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint count;
  const char *const *pushed = ponder_step_strings (step, "pushed", &count);

  for (guint i = 0; i < MIN (count, MOST_NAMED); i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", pushed[i]);
  if (count > MOST_NAMED)
    g_string_append_printf (list, _ (" and %u more"), count - MOST_NAMED);
  if (count == 0)
    g_string_append_printf (words, _ ("Expand %s: %s. It has no successor."),
                            ponder_step_string (step, "node"), choice);
  else
    g_string_append_printf (words, _ ("Expand %s: %s. Push %s."), ponder_step_string (step, "node"),
                            choice, list->str);
}

void
ponder_graph_word_step (PonderStep step, GString *words)
{
  g_autofree char *choice = word_choice (step);
  const char *node = ponder_step_string (step, "node");
  int limit = (int) ponder_step_integer (step, "limit");
  gboolean deepens = g_str_equal (ponder_step_string (step, "algorithm"), "ids");

  if (ponder_step_is (step, "start") && deepens)
    g_string_append_printf (words, _ ("Start afresh from %s, with a depth limit of %d."), node,
                            limit);
  else if (ponder_step_is (step, "start"))
    g_string_append_printf (words, _ ("Start with %s in the frontier."), node);
  else if (ponder_step_is (step, "expand"))
    word_expansion (step, choice, words);
  else if (ponder_step_is (step, "drop"))
    g_string_append_printf (words,
                            deepens
                                ? _ ("Drop %s: this round has expanded it, at no greater depth.")
                                : _ ("Drop %s: it has been expanded."),
                            node);
  else if (ponder_step_is (step, "cut"))
    g_string_append_printf (words, _ ("Take %s: it is no goal, and lies at the limit of %d."), node,
                            limit);
  else if (ponder_step_is (step, "goal"))
    g_string_append_printf (words, _ ("Take %s: %s. It is a goal."), node, choice);
  else
    g_string_append (words, deepens ? _ ("This round reached no new node, so there is no path.")
                                    : _ ("The frontier is empty, so there is no path."));
}

void
ponder_graph_show_step (PonderStep step, GString *lines)
{
  PonderGraphWaiting waiting = ponder_graph_step_frontier (step);
  int width = 0;

  for (guint i = 0; i < waiting.n_listed; i++)
    width = MAX (width, (int) g_utf8_strlen (waiting.nodes[i], -1));
  for (guint i = 0; i < waiting.n_listed; i++)
    {
      ponder_append_padded (g_string_append (lines, "    "), waiting.nodes[i], -width);
      for (guint k = 0; k < 3; k++)
        g_string_append_printf (lines, "  %c %-5s", "ghf"[k],
                                ponder_number_brief (waiting.costs[3 * i + k]).text);
      if (*waiting.parents[i] != '\0')
        g_string_append_printf (lines, _ ("  from %s"), waiting.parents[i]);
      while (lines->str[lines->len - 1] == ' ')
        g_string_truncate (lines, lines->len - 1);
      g_string_append_c (lines, '\n');
    }
  if (waiting.n_waiting > waiting.n_listed)
    g_string_append_printf (lines, _ ("    and %s more\n"),
                            ponder_number_grouped (waiting.n_waiting - waiting.n_listed).text);
}
