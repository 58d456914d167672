#include "common/protocol/path-search.h"

const PonderChoice ponder_path_algorithms[] = {
  [PONDER_PATH_BFS] = { "bfs", N_ ("Breadth first"),
                        N_ ("Breadth-first search tries every position one move away, then two, "
                            "and so on. It keeps them all in memory.") },
  [PONDER_PATH_IDS] = { "ids", N_ ("Iterative deepening"),
                        N_ ("Iterative deepening searches depth first, to a limit that grows by "
                            "one move each round.") },
  [PONDER_PATH_ASTAR] = { "astar", N_ ("A*"),
                          N_ ("A* takes the position with the lowest f = g + h: the moves so far, "
                              "plus an estimate of the moves left that is never too high."),
                          "a*" },
  [PONDER_PATH_IDASTAR] = { "idastar", N_ ("IDA*"),
                            N_ ("IDA* searches depth first, under a bound on f = g + h that grows "
                                "each round."),
                            "ida*" },
  { 0 },
};

const PonderChoice ponder_path_steps[] = {
  [PONDER_PATH_ALL_STEPS] = { "all", N_ ("Search and solution"),
                              N_ ("Each position expanded, and then the solution’s moves.") },
  [PONDER_PATH_MOVES_ONLY] = { "moves", N_ ("Solution"), N_ ("Only the solution’s moves.") },
  { 0 },
};

static void
word_expansion (PonderStep step, GString *words)
{
  const char *algorithm = ponder_step_string (step, "algorithm");
  guint g = (guint) ponder_step_integer (step, "g"), h = (guint) ponder_step_integer (step, "h"),
        bound = (guint) ponder_step_integer (step, "bound");
  guint n_children = (guint) ponder_step_integer (step, "children");

  if (g_str_equal (algorithm, "bfs"))
    g_string_append_printf (words, _ ("Expand the first position in the queue, at depth %u."), g);
  else if (g_str_equal (algorithm, "ids"))
    g_string_append_printf (words, _ ("Expand a position at depth %u, under the limit of %u."), g,
                            bound);
  else if (g_str_equal (algorithm, "astar"))
    g_string_append_printf (words, _ ("Expand the position with the lowest f: g %u, h %u, f %u."),
                            g, h, g + h);
  else
    g_string_append_printf (words,
                            _ ("Expand a position within the bound of %u: g %u, h %u, f %u."),
                            bound, g, h, g + h);
  g_string_append_printf (
      g_string_append_c (words, ' '),
      ngettext ("%u move leads on from it.", "%u moves lead on from it.", n_children), n_children);
}

gboolean
ponder_path_word_step (PonderStep step, GString *words)
{
  if (ponder_step_is (step, "expand"))
    word_expansion (step, words);
  else if (ponder_step_is (step, "round"))
    g_string_append_printf (words,
                            g_str_equal (ponder_step_string (step, "algorithm"), "ids")
                                ? _ ("Start a round afresh, with a depth limit of %u.")
                                : _ ("Start a round afresh, with a bound of %u on f."),
                            (guint) ponder_step_integer (step, "bound"));
  else if (ponder_step_is (step, "goal"))
    g_string_append_printf (words, _ ("This position, at depth %u, is a goal."),
                            (guint) ponder_step_integer (step, "g"));
  else
    return FALSE;
  return TRUE;
}
