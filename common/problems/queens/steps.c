#include "common/problems/queens/steps.h"

#include "common/protocol/backtracking.h"
#include "common/protocol/learning.h"

static int
member (PonderStep step, const char *key)
{
  return (int) ponder_step_integer (step, key);
}

static void
word_board (PonderStep step, GString *words)
{
  const char *start = ponder_step_string (step, "start");

  if (member (step, "restarts") > 0)
    g_string_append (words, _ ("The search is stuck, so it restarts. "));
  g_string_append (words, g_str_equal (start, "file")     ? _ ("Start from the given board.")
                          : g_str_equal (start, "greedy") ? _ ("Lay out a board greedily.")
                                                          : _ ("Lay out a random board."));
}

static void
word_move (PonderStep step, GString *words)
{
  g_string_append_printf (words,
                          ngettext ("The queen of column %d has %d attacker. ",
                                    "The queen of column %d has %d attackers. ",
                                    (gulong) member (step, "before")),
                          member (step, "column"), member (step, "before"));
  if (member (step, "from") == member (step, "to"))
    g_string_append_printf (words, _ ("No row has fewer, and it stays in row %d."),
                            member (step, "to"));
  else
    g_string_append_printf (words, _ ("Move it from row %d to row %d, which has the fewest: %d."),
                            member (step, "from"), member (step, "to"), member (step, "after"));
}

static void
word_repair (PonderStep step, GString *words)
{
  gint64 conflicts = ponder_step_integer (step, "conflicts");

  if (ponder_step_is (step, "board"))
    word_board (step, words);
  else if (ponder_step_is (step, "move"))
    word_move (step, words);
  else
    g_string_append_printf (words,
                            _ ("Swap rows %d and %d between the queens of columns %d and %d."),
                            member (step, "from"), member (step, "to"), member (step, "column"),
                            member (step, "partner"));

  g_string_append_c (words, ' ');
  if (conflicts == 0)
    g_string_append (words, _ ("No queen attacks another."));
  else
    g_string_append_printf (
        words,
        ngettext ("That leaves %s conflict.", "That leaves %s conflicts.", (gulong) conflicts),
        ponder_number_grouped (conflicts).text);
}

static void
word_assignment (PonderStep step, GString *words)
{
  guint n_emptied;

  g_string_append_printf (words, _ ("Place a queen in row %d of column %d."), member (step, "row"),
                          member (step, "column"));
  if (member (step, "pruned") > 0)
    g_string_append_printf (words,
                            ngettext (" That prunes %d square.", " That prunes %d squares.",
                                      (gulong) member (step, "pruned")),
                            member (step, "pruned"));
  ponder_step_numbers (step, "emptied", &n_emptied);
  if (n_emptied > 0)
    g_string_append_printf (words, _ (" Column %d has no row left: a dead end."),
                            member (step, "emptied"));
}

static void
word_generation (PonderStep step, GString *words)
{
  ponder_word_generation (step, words);
  g_string_append_c (words, ' ');
  g_string_append (words, member (step, "best") == 0
                              ? _ ("On the best board, no queen attacks another.")
                              : _ ("A board’s fitness is its conflicts."));
}

void
ponder_queens_word_step (PonderStep step, GString *words)
{
  g_autofree char *column = g_strdup_printf (_ ("column %d"), member (step, "column"));

  ponder_backtracking_word_choice (step, column, words);
  if (ponder_step_is (step, "start"))
    g_string_append (words, _ ("Start from an empty board."));
  else if (ponder_step_is (step, "assign"))
    word_assignment (step, words);
  else if (ponder_step_is (step, "reject"))
    g_string_append_printf (words, _ ("Row %d of column %d is attacked from column %d."),
                            member (step, "row"), member (step, "column"),
                            member (step, "attacker"));
  else if (ponder_step_is (step, "backtrack"))
    g_string_append_printf (words, _ ("Backtrack: take the queen off row %d of column %d."),
                            member (step, "row"), member (step, "column"));
  else if (ponder_step_is (step, "solution"))
    g_string_append (words, _ ("Every column has a queen, and none attacks another."));
  else if (ponder_step_is (step, "generation"))
    word_generation (step, words);
  else
    word_repair (step, words);
}

static void
show_numbers (PonderStep step, const char *key, const char *label, GString *lines)
{
  guint count;
  const double *numbers = ponder_step_numbers (step, key, &count);

  if (count == 0)
    return;
  g_string_append_printf (lines, "    %s", label);
  for (guint i = 0; i < count; i++)
    ponder_append_integer (g_string_append_c (lines, ' '), (gint64) numbers[i]);
  g_string_append_c (lines, '\n');
}

void
ponder_queens_show_step (PonderStep step, GString *lines)
{
  show_numbers (step, "rows", _ ("Each column’s row:"), lines);
  show_numbers (step, "attacks", _ ("Attacks on each row:"), lines);
}
