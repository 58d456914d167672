#include "common/problems/sudoku/steps.h"

#include "common/protocol/backtracking.h"

/* "the number of (2, 3)", from a member that has the cell and one that has the part. */
static char *
name_variable (PonderStep step, const char *cell_key, const char *part_key)
{
  PonderDigits cell = ponder_cell_name (ponder_step_cell (step, cell_key));

  return g_str_equal (ponder_step_string (step, part_key), "number")
             ? g_strdup_printf (_ ("the number of %s"), cell.text)
             : g_strdup_printf (_ ("the colour of %s"), cell.text);
}

static void
word_inference (PonderStep step, GString *words)
{
  g_autofree char *emptied = name_variable (step, "emptied", "emptied_part");
  guint n_pruned;

  ponder_step_strings (step, "pruned", &n_pruned);
  if (n_pruned > 0)
    g_string_append_printf (
        words, ngettext (" That prunes %u candidate.", " That prunes %u candidates.", n_pruned),
        n_pruned);
  if (ponder_step_cell (step, "emptied").row >= 0)
    g_string_append_printf (words, _ (" Nothing is left for %s: a dead end."), emptied);
}

void
ponder_sudoku_word_step (PonderStep step, GString *words)
{
  g_autofree char *variable = name_variable (step, "cell", "part");
  PonderDigits cell = ponder_cell_name (ponder_step_cell (step, "cell"));
  const char *value = ponder_step_string (step, "value");

  ponder_backtracking_word_choice (step, variable, words);
  if (ponder_step_is (step, "start"))
    g_string_append (words, _ ("Start from the clues."));
  else if (ponder_step_is (step, "assign"))
    g_string_append_printf (words, _ ("Give %s the value %s."), cell.text, value);
  else if (ponder_step_is (step, "reject"))
    g_string_append_printf (words, _ ("%s at %s would break a rule with %s."), value, cell.text,
                            ponder_cell_name (ponder_step_cell (step, "clash")).text);
  else if (ponder_step_is (step, "backtrack"))
    g_string_append_printf (words, _ ("Backtrack: take %s back from %s."), value, cell.text);
  else
    g_string_append (words, _ ("Every cell is filled: this is a solution."));
  word_inference (step, words);
}

/* One entry for each run of values that one cell lost: "(0, 1): 2 3; (1, 0): r". */
void
ponder_sudoku_show_step (PonderStep step, GString *lines)
{
  guint n_values, n_numbers;
  const char *const *values = ponder_step_strings (step, "pruned", &n_values);
  const double *cells = ponder_step_numbers (step, "pruned_cells", &n_numbers);
  PonderCell last = PONDER_NO_CELL;

  for (gsize i = 0; i < MIN (n_values, n_numbers / 2); i++)
    {
      PonderCell cell = { (int) cells[2 * i], (int) cells[2 * i + 1] };
      if (i == 0)
        g_string_append_printf (lines, "    %s", _ ("Pruned"));
      if (!ponder_cell_equal (cell, last))
        g_string_append_printf (lines, "%s %s:", i > 0 ? ";" : "", ponder_cell_name (cell).text);
      g_string_append_printf (lines, " %s", values[i]);
      last = cell;
    }
  if (last.row >= 0)
    g_string_append_c (lines, '\n');
}
